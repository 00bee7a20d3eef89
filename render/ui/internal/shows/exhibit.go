package shows

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// exhibit is a koi, generated to swim in a vat.
type exhibit struct {
	face    *c.Face
	subject *render.Subject
	remarks []appraisal.Remark // in the order of their parts
	staging render.Staging     // as it was last drawn
}

// newExhibit is a job for a worker.
func newExhibit(koi c.Thing, life *c.Breeding) *exhibit {
	sitter := render.NewAlteredSitter(koi.Genes, koi.GeneLook())
	sitter.Youth = life.Youth(float32(koi.AgeS))
	remarks := appraisal.Of(koi.Genes).Remarks
	slices.SortStableFunc(remarks, func(a, b appraisal.Remark) int { return cmp.Compare(a.Part, b.Part) })
	face := grow.KnownFace(koi, sitter.Skin.Phenotype, sitter.Skin.Measures, life)
	return &exhibit{face: face, subject: &render.Subject{Sitter: sitter}, remarks: remarks}
}

// swim draws the koi circling in a vat that fills a square. At a scale of 1 it is as long as the vat allows.
func (e *exhibit) swim(ctx *shell.Context, vat widget.Rect, scale float32) {
	const longest, orbit, lapS = 0.79, 0.085, 40
	k, seed := ctx.Kit, int(e.face.Genes.Seed%1024)
	seconds := 61 * scalar.Hash(seed, 0, 0) // no two swim in step
	if !k.ReducedMotion {
		seconds += k.LoopedSeconds()
	}
	way := float32(1 - 2*(seed%2)) // 1 is anticlockwise
	surge := scalar.Tau * seconds / 9
	around := way*(scalar.Tau*seconds/lapS+0.09*scalar.Sin(surge)) + scalar.Tau*scalar.Hash(seed, 1, 0)
	sin, cos := scalar.Sincos(around)
	out := vat.W * (orbit + 0.3*(1-scale))
	e.staging = render.Staging{
		Middle: vat.Middle().Add(mgl32.Vec2{cos, -sin}.Mul(out)).Mul(k.PerPt), SpanPx: longest * scale * vat.W * k.PerPt, ShadowM: 0.07,
		Sitting: render.Sitting{
			Beats: k.PortraitBeat * (seconds + 0.7*scalar.Sin(surge)), Curl: way * (0.55 + 0.15*scalar.Sin(surge-1)),
			TurnRad: around + way*scalar.Tau/4, Fade: 1 - k.Alpha,
		},
	}
	k.Vat(vat, seconds)
	ctx.Garden.DrawSubject(k.Canvas(k.Screen), e.subject, e.staging)
	k.VatBubbles(vat, seconds, seed)
}

// mark rings the places of a remark on the koi, where swim last drew it.
func (e *exhibit) mark(ctx *shell.Context, vat widget.Rect, marks card.Marks) {
	if marks.Shown <= 0 {
		return
	}
	corner := ctx.Kit.Pixels(vat).Min
	staging := e.staging
	staging.Middle = staging.Middle.Sub(mgl32.Vec2{float32(corner.X), float32(corner.Y)})
	marks.Draw(ctx.Kit, vat, e.subject.Spots(staging, ctx.State.Tuning, marks.Places))
}
