package shows

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// floor is where the vats stand: all in rows, or one in the middle with the others at the sides.
type floor struct {
	placed  bool
	aside   float32                      // 1 once the vats have made way
	forward [show.RivalCount + 1]float32 // 1 once a vat is in the middle
}

const curtainHeight, plateHeight = 22, 24

// drawFloorboards draws the floor under the red and white curtain of a festival, and returns the room on it.
func drawFloorboards(k *widget.Kit, r widget.Rect) widget.Rect {
	const boardHeight, boardLength, stripeWidth, corner = 34, 260, 30, 6
	k.Box(r, corner, k.ShowFloor, 1)
	k.Bars(func(add func(widget.Rect, assets.Color)) {
		seam := k.ShowFloor.Scale(0.9)
		for row := 0; curtainHeight+float32(row+1)*boardHeight < r.H+boardHeight-corner; row++ {
			line := widget.Rect{X: r.X, Y: r.Y + curtainHeight + float32(row)*boardHeight, W: r.W, H: boardHeight}
			line.H = min(line.H, r.Bottom()-corner-line.Y)
			for n := -1; float32(n)*boardLength < r.W; n++ {
				board := line
				board.X += boardLength * (float32(n) + scalar.Hash(row, 0, 1))
				board.W = boardLength
				add(board.Intersect(line), k.ShowFloor.Scale(0.965+0.06*scalar.Hash(row, n, 2)))
				add(widget.Rect{X: board.X, Y: line.Y, W: 1, H: line.H}.Intersect(line), seam)
			}
			add(line.CutTop(1), seam)
		}
	})
	curtain := r.CutTop(curtainHeight)
	k.Shadow(curtain.Inset(widget.Gap, widget.GapTight).Moved(0, widget.GapTight), 0, 3)
	stripes := 2*int(curtain.W/stripeWidth/2) + 1
	for n := range stripes {
		color := k.Seal
		if n%2 == 1 {
			color = k.Paper
		}
		stripe := curtain.Part(n, stripes, 0)
		k.Box(stripe, widget.RowCorner, color, 1)
		k.Box(stripe.CutTop(curtainHeight/2), 0, color, 1)
	}
	k.Box(curtain.CutTop(3), 1, k.Gold, 1)
	return r.Inset(widget.GapLarge, widget.Gap)
}

func (f *floor) draw(h *hall, r widget.Rect) {
	k, now := h.Kit, h.round()
	r = drawFloorboards(k, r)
	_, judging := now.vat()
	f.move(k, judging || now.over() && h.closeUp, h.chosen)
	for vat := range now.koi {
		if now.over() {
			h.offerVat(f.place(r, vat, len(now.koi)), vat)
		}
	}
	for vat := range now.koi {
		if vat != h.chosen {
			f.drawVat(h, r, vat)
		}
	}
	f.drawVat(h, r, h.chosen)
}

func (f *floor) move(k *widget.Kit, closeUp bool, chosen int) {
	const slower = 2.2 // than a button, as a vat is heavy
	ease := scalar.Ease(k.Dt, slower*k.EaseTime)
	if k.ReducedMotion || !f.placed {
		ease = 1
	}
	f.placed = true
	toward := func(value *float32, on bool) {
		goal := float32(0)
		if on {
			goal = 1
		}
		*value = scalar.Mix(*value, goal, ease)
		if scalar.Abs(*value-goal) < 0.002 {
			*value = goal
		}
	}
	toward(&f.aside, closeUp)
	for vat := range f.forward {
		toward(&f.forward[vat], closeUp && vat == chosen)
	}
}

// inRows is the cell of a vat and its plate, in whichever grid makes the vats largest.
func inRows(r widget.Rect, vat, count int) (best widget.Rect) {
	var largest float32
	for rows := 1; rows <= 2; rows++ {
		columns := (count + rows - 1) / rows
		cell := r.Part(vat%columns, columns, widget.Gap)
		cell.H = r.H / float32(rows)
		cell.Y += cell.H * float32(vat/columns)
		if size := vatIn(cell).W; size > largest {
			best, largest = cell, size
		}
	}
	return best
}

// vatIn is the square of a vat in a cell. Its plate hangs over its lower rim.
func vatIn(cell widget.Rect) widget.Rect {
	cell.CutBottom(plateHeight/2 + widget.GapSmall)
	size := min(cell.W, cell.H) - widget.GapTight
	return cell.Centred(size, size)
}

// atSides is the square of a vat that has made way, and of the one in the middle.
func atSides(r widget.Rect, vat, count int) (side, middle widget.Rect) {
	rows := (count + 1) / 2
	size := min(r.H/float32(rows)-widget.Gap, max(0.17*r.W, (r.W-r.H)/2-widget.GapWide))
	left, right := r.CutLeft(size), r.CutRight(size)
	cell := left
	if vat >= rows {
		cell = right
	}
	cell.H /= float32(rows)
	cell.Y += cell.H * float32(vat%rows)
	return cell.Centred(size, size), vatIn(r.Inset(widget.Gap, 0))
}

func between(a, b widget.Rect, share float32) widget.Rect {
	size := scalar.Mix(a.W, b.W, share)
	return widget.Rect{X: scalar.Mix(a.X, b.X, share), Y: scalar.Mix(a.Y, b.Y, share), W: size, H: size}
}

// place is the square of a vat, wherever it is on its way.
func (f *floor) place(r widget.Rect, vat, count int) widget.Rect {
	side, middle := atSides(r, vat, count)
	return between(vatIn(inRows(r, vat, count)), between(side, middle, f.forward[vat]), f.aside)
}

func (h *hall) vatID(vat int) string { return fmt.Sprint("vat ", h.at, " ", vat) }

func (f *floor) drawVat(h *hall, r widget.Rect, vat int) {
	k, now := h.Kit, h.round()
	one, exhibit := &now.koi[vat], now.exhibits[vat]
	id, place := h.vatID(vat), f.place(r, vat, len(now.koi))
	side, _ := atSides(r, vat, len(now.koi))
	k.Outline(side.Inset(widget.GapTight, widget.GapTight), widget.Round, 2, k.Ink, 0.1*f.aside*f.forward[vat])

	longest := 0
	for _, other := range now.koi {
		longest = max(longest, other.LengthCM)
	}
	exhibit.swim(h.Context, place, float32(one.LengthCM)/float32(longest))
	if vat == h.chosen {
		exhibit.mark(h.Context, place, h.remarks.Marks())
	}
	k.Faded(id+" plate", one.Own || f.aside < 0.5 || f.forward[vat] > 0.5, func(float32) { drawPlate(k, place, one, f.isSmall(vat)) })
	h.drawHonours(id, place, vat)
}

func (f *floor) isSmall(vat int) bool { return f.aside >= 0.5 && f.forward[vat] <= 0.5 }

// offerVat lets the player choose a vat, and bring the chosen one forward or put it back.
func (h *hall) offerVat(place widget.Rect, vat int) {
	k, id := h.Kit, h.vatID(vat)
	withPlate := place
	if !h.floor.isSmall(vat) {
		withPlate.H += plateHeight / 2
	}
	if k.Hot(place) {
		h.CursorShape = ebiten.CursorShapePointer
	}
	if k.Pressed(id, h.round().koi[vat].Name, withPlate) {
		h.closeUp = h.closeUp != (vat == h.chosen)
		h.choose(vat)
		h.Sound("click")
	}
	lit := max(k.Lit(id, vat == h.chosen && !h.closeUp), 0.6*k.Hovered(id, k.Hot(place)))
	k.Box(place.Inset(-6, -6), widget.Round, k.PaleGold, lit)
	k.Outline(place.Inset(-6, -6), widget.Round, 1.5, k.Ink, 0.8*lit)
}

// drawPlate hangs a koi's name on its vat. The player's is dark, and has a star.
func drawPlate(k *widget.Kit, vat widget.Rect, one *show.Koi, small bool) {
	const starRoom = 17
	paper, style := k.Paper, k.Body().Strong().Centred()
	name := one.Name
	if small {
		name = ""
	}
	width := k.Width(name, style) + 2*widget.GapLarge
	if one.Own {
		paper, style = k.Ink, style.In(k.PaleGold)
		width += starRoom
	}
	if small {
		width = plateHeight
	}
	plate := widget.Around(mgl32.Vec2{vat.Middle()[0], vat.Bottom()}, min(width, vat.W), plateHeight)
	k.Shadow(plate, widget.Round, 2)
	k.Box(plate, widget.Round, paper, 1)
	if one.Own && k.Hot(plate) {
		k.Tip(plate, assets.Say("shows.hall.yours"))
	}
	if !small {
		plate = plate.Inset(widget.Gap, 0)
	}
	if one.Own {
		star := plate
		if !small {
			star = plate.CutLeft(starRoom)
		}
		k.Icon(widget.SolidStar, star.Middle(), 14, k.PaleGold)
	}
	k.TextOrTip(plate, name, style)
}

// drawHonours pins a vat's points, with any allowance, at its upper left, and its ribbon at its upper right.
func (h *hall) drawHonours(id string, vat widget.Rect, n int) {
	k, now := h.Kit, h.round()
	size := scalar.Clamp(0.19*vat.W, 26, 46)
	k.Faded(id+" points", now.partsSeen(n) >= float32(appraisal.PartCount), func(float32) {
		points := uint8(now.koi[n].Total())
		at := vat.Middle().Add(mgl32.Vec2{-0.36, -0.36}.Mul(vat.W))
		koi.DrawPoints(k, widget.Around(at, size, size), appraisal.Range{Low: points, High: points})
	})
	if award := now.award(n); award > 0 {
		k.Faded(id+" ribbon", true, func(shown float32) {
			height := min(0.36*vat.W, max(0.26*vat.W, 80))
			at := vat.Middle().Add(mgl32.Vec2{0.39, -0.3}.Mul(vat.W)).Sub(mgl32.Vec2{0, widget.GapWide * (1 - shown)})
			height = 8 * float32(scalar.Floor(height/8+0.5)) // each size of an icon is rendered anew
			koi.DrawRosette(h.Context, widget.Around(at, koi.RosetteAspect*height, height), c.Ribbon{Show: h.result.Show, Award: award})
		})
	}
}
