package card

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
)

// Easel draws what is in a card's window.
type Easel interface {
	SubjectReady(s *render.Subject, spanPx float32) bool
	DrawSubject(onto *ebiten.Image, s *render.Subject, how render.Staging)
}

// Painter draws cards. A face is printed flat on a sheet, which is then laid over the card's mesh.
// A live card is printed in each frame, and any other once, into the atlas.
type Painter struct {
	*Look
	kit    *widget.Kit
	easel  Easel
	tuning *assets.Tuning

	frame, pond, land, veil, prop, face, slab, pane *paint.Shader
	batch                                           paint.Batch

	subjects       subjects
	atlas          *atlas
	stills         *ebiten.Image
	diorama, sheet *ebiten.Image // scratch

	budgetPx  int // left for stills in this frame
	live      int // cards so far in this frame
	unsettled bool
}

// NewPainter compiles the shaders. Subjects are generated on the worker.
func NewPainter(files assets.Files, kit *widget.Kit, easel Easel, worker *procgen.Worker) (*Painter, error) {
	p := &Painter{kit: kit, easel: easel, subjects: newSubjects(worker)}
	var errs [8]error
	p.frame, errs[0] = paint.NewShader(files, "card_frame", "card_shapes")
	p.pond, errs[1] = paint.NewShader(files, "card_pond", "card_shapes")
	p.land, errs[2] = paint.NewShader(files, "card_land", "card_shapes")
	p.veil, errs[7] = paint.NewShader(files, "card_veil", "card_shapes")
	p.face, errs[3] = paint.NewShader(files, "card_face", "card_shapes")
	p.slab, errs[4] = paint.NewShader(files, "card_slab", "card_shapes")
	p.pane, errs[5] = paint.NewShader(files, "card_pane", "card_shapes")
	p.prop, errs[6] = paint.NewShader(files, "card_prop", "card_shapes", "foliage")
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	p.frame.Blend = ebiten.BlendCopy
	p.pond.Blend = ebiten.BlendCopy
	p.land.Blend = ebiten.BlendCopy
	p.veil.Blend = keepingFoil
	p.BeginFrame(assets.Defaults())
	return p, nil
}

// BeginFrame takes up the tuning and the subjects that have been generated. Call it once before a frame's drawing.
func (p *Painter) BeginFrame(tuning *assets.Tuning) {
	if tuning != p.tuning {
		p.tuning, p.Look = tuning, Tuning.Of(tuning)
		for _, s := range [...]*paint.Shader{p.frame, p.pond, p.land, p.veil, p.prop, p.face} {
			paint.Bind(s, p.Look)
		}
		clear(p.subjects.known)
		if p.atlas != nil {
			p.atlas.outdate()
		}
	}
	p.subjects.beginFrame()
	if p.atlas != nil {
		p.atlas.frame++
	}
	p.budgetPx = int(p.StillsPerFrame * 1e6)
	p.live = 0
	p.unsettled = false
}

// Settled reports whether every card since BeginFrame had its finished art.
func (p *Painter) Settled() bool { return !p.unsettled }

// Draw draws a card over what the kit has drawn so far.
func (p *Painter) Draw(face *c.Face, pose Pose) {
	k := p.kit
	onto := k.Canvas(k.Screen)
	body := p.hold(pose)
	if body.alpha <= 0 || pose.Height <= 0 || !body.bounds().Overlaps(onto.Bounds()) {
		return
	}
	heightPx := pose.Height * k.PerPt
	finish := p.finish(face.Rarity)
	key := stillKey{
		subject: keyOf(face), name: face.Name, sizeCm: centimetres(face.SizeM), adult: face.Adult, favourite: pose.Favourite,
		points: face.Promise, ribbons: face.Ribbons, youth: uint8(youthSteps * p.youth(face)), largePrint: pose.Height < p.LargePrintBelow,
	}
	var sheet *ebiten.Image
	var at image.Rectangle
	switch {
	case body.backward:
		sheet, at = p.still(nil, stillKey{back: true}, heightPx)
	case pose.Live && p.live < p.MostLive:
		p.live++
		sheet, at = p.alive(face, key, &pose, heightPx)
	default:
		sheet, at = p.still(face, key, heightPx)
	}
	p.drawBody(onto, &body, finish, sheet == nil)
	if sheet != nil {
		p.drawFace(onto, &body, sheet, at)
	}
}

// alive prints a card for this frame alone. Until its subject is at hand, its still stands in.
func (p *Painter) alive(face *c.Face, key stillKey, pose *Pose, heightPx float32) (*ebiten.Image, image.Rectangle) {
	subject := p.subjects.of(face, p.tuning)
	if subject == nil {
		p.unsettled = true
		return p.still(face, key, heightPx)
	}
	size := sheetSize(classFor(heightPx))
	p.unsettled = p.unsettled || !p.ready(face, subject, size) || !p.kit.Lettered(face.Name)
	p.print(face, subject, size, key, p.viewpoint(face, pose))
	return p.sheet, image.Rectangle{Max: size}
}

// scratch returns the corner of a target, which grows to the power of two that holds it.
func scratch(target **ebiten.Image, size image.Point) *ebiten.Image {
	room := image.Pt(256, 256)
	if *target != nil {
		room = (*target).Bounds().Size()
	}
	for room.X < size.X {
		room.X *= 2
	}
	for room.Y < size.Y {
		room.Y *= 2
	}
	*target = paint.Fit(*target, paint.Target("card sheets"), room.X, room.Y)
	return (*target).SubImage(image.Rectangle{Max: size}).(*ebiten.Image)
}
