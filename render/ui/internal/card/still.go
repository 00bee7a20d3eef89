package card

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/appraisal"
	"nishiki/render"
	"nishiki/render/internal/paint"
)

// stillKey identifies a still: the picture of a card that does not move, kept in the atlas.
type stillKey struct {
	subject                subjectKey
	name                   string
	sizeCm, class          int
	adult, favourite, back bool
	largePrint             bool
	points                 appraisal.Range
	ribbons                c.Ribbons
	youth                  uint8
	tile                   image.Point // the size of a diorama alone; zero for a card
}

// Sheets come in classes of size, so that a card that grows is seldom printed again and letters come in few sizes.
const (
	classes, classesPerOctave = 17, 4
	smallestSheetPx           = 128
)

// classFor is the class of sheet for a card of some height. Small ones are printed finer, to keep their letters.
func classFor(heightPx float32) int {
	const fineUpToPx, finer = 300, 1.6
	sheetPx := float64(max(heightPx, min(heightPx*finer, fineUpToPx)) * sheetHeight / height)
	return min(max(int(math.Ceil(classesPerOctave*math.Log2(sheetPx/smallestSheetPx))), 0), classes-1)
}

func sheetSize(class int) image.Point {
	px := math.Round(smallestSheetPx * math.Exp2(float64(class)/classesPerOctave))
	return image.Pt(int(math.Ceil(px*sheetWidth/sheetHeight)), int(px))
}

// fitAtlas gives the stills 16 MiB, or 32 on a screen of more than about 1080p.
func (p *Painter) fitAtlas() {
	const side, smallScreenPx = 2048, 2_400_000
	size := image.Pt(side, side)
	screen := p.kit.Pixels(p.kit.Screen).Size()
	if screen.X*screen.Y > smallScreenPx {
		size.X *= 2
	}
	if p.atlas == nil || p.atlas.size.X < size.X {
		p.atlas = newAtlas(size)
		p.stills = paint.Fit(p.stills, paint.Atlas("card stills"), size.X, size.Y)
	}
}

// still returns the best still at hand, or nil, and prints a better one if the frame's budget allows.
// For the back, face is nil.
func (p *Painter) still(face *c.Face, key stillKey, heightPx float32) (*ebiten.Image, image.Rectangle) {
	p.fitAtlas()
	key.class = classFor(heightPx)
	best := p.atlas.find(key)
	if best == nil || !best.final {
		best = p.improve(face, key)
	}
	if best == nil {
		return nil, image.Rectangle{}
	}
	return p.stills, best.at
}

// nearest finds the same card in another size, or with or without its star: a whole one if there is any.
func (p *Painter) nearest(key stillKey) (best *slot) {
	wanted := key.class
	for n := range 4 * classes {
		away := (n/2 + 1) / 2
		key.class = wanted + away*(1-n&2)
		key.favourite = key.favourite != (n > 0)
		if s := p.atlas.index[key]; s != nil && (best == nil || s.whole) {
			best = s
			if s.whole {
				break
			}
		}
	}
	if best != nil {
		best.used = p.atlas.frame
	}
	return best
}

// improve prints a card as soon as its subject is ready. Until then, a card with no picture at all gets one with an
// empty window. If the cards in view fill the atlas, it prints a smaller picture.
func (p *Painter) improve(face *c.Face, key stillKey) *slot {
	standIn := p.nearest(key)
	if standIn == nil {
		otherPrint := key
		otherPrint.largePrint = !key.largePrint
		standIn = p.nearest(otherPrint)
	}
	for ; key.class >= 0; key.class-- {
		size := sheetSize(key.class)
		s := p.atlas.find(key)
		if s != nil && s.final {
			return s
		}
		if s == nil && !p.atlas.fits(size) {
			continue
		}
		var subject *render.Subject
		whole := key.back
		lettered := key.back || p.kit.Lettered(face.Name)
		if !key.back {
			subject = p.subjects.of(face, p.tuning)
			if subject != nil && p.ready(face, subject, size) {
				whole = true
			} else {
				subject = nil
			}
		}
		improves := standIn == nil || whole && (lettered || !standIn.whole)
		if !improves || p.budgetPx <= 0 {
			p.unsettled = true
			return standIn
		}
		if s == nil {
			s = p.atlas.take(key, size)
		}
		s.whole, s.final = whole, whole && lettered
		p.unsettled = p.unsettled || !s.final
		p.keep(face, subject, s)
		return s
	}
	return standIn
}

// fixedCostPx is what the letters and the mesh of a still cost, however small it is.
const fixedCostPx = 40_000

func (p *Painter) keep(face *c.Face, subject *render.Subject, s *slot) {
	size := s.at.Size()
	p.budgetPx -= size.X*size.Y + fixedCostPx
	if s.key.back {
		p.printBack(size)
	} else {
		p.print(face, subject, size, s.key, viewpoint{})
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(s.at.Min.X), float64(s.at.Min.Y))
	paint.Blit(p.stills, scratch(&p.sheet, size), &options)
}
