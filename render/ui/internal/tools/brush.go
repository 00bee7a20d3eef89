package tools

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/input"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// shaping is what a brush does to the land's height.
type shaping int

const (
	paints shaping = iota
	raises
	lowers
	levels
)

// swatch is one thing that the brush can do. Its label and its tip are keys of phrases.
type swatch struct {
	label, tip string
	icon       widget.Icon
	cover      terrain.Cover
	shaping    shaping
}

var swatches = [...]swatch{
	{"brush.moss", "brush.tip.moss", widget.Cushions, terrain.Moss, paints},
	{"brush.grass", "brush.tip.grass", widget.Blades, terrain.Grass, paints},
	{"brush.wild", "brush.tip.wild", widget.WildFlower, terrain.NoCover, paints},
	{"brush.sand", "brush.tip.sand", widget.Grains, terrain.Sand, paints},
	{"brush.pebbles", "brush.tip.pebbles", widget.Pebbles, terrain.Pebbles, paints},
	{"brush.gravel", "brush.tip.gravel", widget.Rings, terrain.Gravel, paints},
	{"brush.raise", "brush.tip.raise", widget.RisingHill, terrain.NoCover, raises},
	{"brush.lower", "brush.tip.lower", widget.SinkingHill, terrain.NoCover, lowers},
	{"brush.level", "brush.tip.level", widget.Terrace, terrain.NoCover, levels},
}

const (
	// A brush that is held still goes on shaping, by riseMps and in steps of shapingS.
	riseMps, shapingS = 0.4, 0.08
	// dragRise is how high a bank one pass of the brush leaves, for each metre of its radius.
	dragRise = 0.12
)

// brush paints the land, or raises, lowers or levels it.
type brush struct {
	strokeTool
	chosen  int     // an index into swatches
	heldS   float32 // since the last piece of the stroke
	heightM float32 // where the stroke began
}

func newBrush() *brush { return &brush{strokeTool: strokeTool{size: new(3)}} }

func (*brush) control() shell.Control {
	return shell.Control{Action: input.BrushTool, Icon: widget.Rake, Tip: "brush.tool"}
}

func (b *brush) use(t *Tools) {
	s := swatches[b.chosen]
	b.heldS += t.Kit.Dt
	piece, drawn := b.follow(t, s.shaping != paints && b.heldS >= shapingS)
	if !drawn {
		return
	}
	if !piece.Continues {
		b.heldS, b.heightM = shapingS, max(t.Garden.Shore().Height(piece.From), 0)
	}
	byM := riseMps*min(b.heldS, 0.5) + dragRise*min(piece.To.Sub(piece.From).Len(), piece.RadiusM)
	b.heldS = 0
	switch s.shaping {
	case paints:
		t.Send(c.PaintLand{Stroke: piece, Cover: s.cover})
	case raises:
		t.Send(c.RaiseLand{Stroke: piece, ByM: byM})
	case lowers:
		t.Send(c.RaiseLand{Stroke: piece, ByM: -byM})
	case levels:
		t.Send(c.LevelLand{Stroke: piece, HeightM: b.heightM})
	}
}

func (b *brush) drawOptions(t *Tools) {
	const across, height = 3, 34
	title := "brush.title.shape"
	if swatches[b.chosen].shaping == paints {
		title = "brush.title.paint"
	}
	t.drawOptionsPanel(1, func(column *widget.Column) {
		b.drawSize(t.Kit, column, title)
		for first := 0; first < len(swatches); first += across {
			column.Space(widget.GapSmall)
			column.Split(across, widget.GapTight, func(n int, part *widget.Column) { b.drawSwatch(t, part.CutTop(height), first+n) })
		}
	})
}

// drawSwatch draws a button with a sample of the ground in place of an icon.
func (b *brush) drawSwatch(t *Tools, r widget.Rect, index int) {
	k, s := t.Kit, swatches[index]
	label, chosen := assets.Say(s.label), index == b.chosen
	if k.Button(r, widget.Button{ID: s.label, Tip: assets.Say(s.tip), On: chosen}) {
		b.chosen = index
	}
	k.Name(label, r)
	sample := r.CutLeft(r.H).Inset(3, 3)
	color := k.Paper
	if s.shaping == paints {
		color = landscape.GroundTuning.Of(t.State.Tuning).Swatch(s.cover)
	}
	k.Box(sample, widget.Round, color, 1)
	k.Icon(s.icon, sample.Middle(), 0.72*sample.H, k.Ink.Mix(color, 0.2))
	words := k.Small().In(k.Ink)
	if chosen {
		words = words.In(k.PaleGold)
	}
	r.CutRight(widget.GapTight)
	row := k.Row(r, 0)
	row.Fill(label, words)
}
