package wildlife

// shape builds a creature of length 1 that stands at a frame's origin.
type shape interface {
	build(f *figure, in frame, p *pose)
}

// creature is how a kind of visitor looks and moves.
type creature struct {
	shape   shape
	mate    shape // follows it; may be nil
	lengthM float32
	// growth is how much of the enlargement from afar it takes. Large ones need none.
	growth float32
	// framing is how many of its lengths a portrait's height holds.
	framing float32
	gait
}

// creatures has an entry for each of visitor.Kinds.
func creatures(t *palette) map[string]*creature {
	percher := func(b *bird, lengthM, legS float32) *creature {
		flitting := gait{move: flit, legS: legS, mps: 2.4, beatHz: 11, wagHz: 2.6}
		return &creature{shape: b, lengthM: lengthM, growth: 0.8, framing: 0.85 + 0.8*b.tail, gait: flitting}
	}
	butterfly := func(m markings, spanM, beatHz float32) *creature {
		return &creature{shape: &m, lengthM: spanM, growth: 1, framing: 1.25, gait: gait{move: flutter, legS: 9, mps: 0.5, beatHz: beatHz}}
	}
	return map[string]*creature{
		"frog":           {shape: t.frog(), lengthM: 0.07, growth: 1, framing: 1.35, gait: gait{move: hop, legS: 19, mps: 1.1, wagHz: 2.2}},
		"swallowtail":    butterfly(markings{ground: t.PrimroseColor, body: t.BlackColor, inked: 1, tailed: 1}, 0.105, 6),
		"grass_yellow":   butterfly(markings{ground: t.YellowColor, body: t.DarkBrownColor}, 0.06, 8),
		"chestnut_tiger": butterfly(markings{ground: t.PaleBlueColor, body: t.BlackColor, inked: 1, rusty: 1}, 0.1, 3.5),
		"kingfisher": {
			shape: t.kingfisher(), lengthM: 0.16, growth: 0.8, framing: 1.25, gait: gait{move: dive, legS: 13, mps: 4, beatHz: 14, wagHz: 0.7},
		},
		"white_eye": percher(t.whiteEye(), 0.115, 4),
		"sparrow":   percher(t.sparrow(), 0.13, 7),
		"wagtail":   percher(t.wagtail(), 0.14, 5),
		"redstart":  percher(t.redstart(), 0.13, 9),
		"mandarin": {
			shape: t.drake(), mate: t.hen(), lengthM: 0.31, growth: 0.1, framing: 1.05, gait: gait{move: paddle, beatHz: 5, wagHz: 0.5},
		},
	}
}
