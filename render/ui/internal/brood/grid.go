package brood

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// The parts of a tile, in points.
const (
	tileGap, tileCorner = widget.Gap, 9
	captionHeight       = 24
	badgeHeight         = 21
	chipHeight          = 19
)

// arrangement is how the tiles lie, and which way the fry face in them.
type arrangement struct {
	columns, rows int
	turnRad       float32
}

// arrange finds the way in which some fry are longest.
func arrange(r widget.Rect, count int) (best arrangement) {
	const long, broad = 1.22, 0.56 // the room that a koi takes, in its lengths
	longest := float32(-1e6)
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		w := r.W/float32(columns) - tileGap
		h := r.H/float32(rows) - tileGap - captionHeight
		for _, turnRad := range [...]float32{koi.FacingRight, 0.35, 0.6, 0.85} {
			sin, cos := scalar.Sincos(turnRad)
			length := min(w/scalar.Hypot(long*cos, broad*sin), h/scalar.Hypot(long*sin, broad*cos))
			if length > longest {
				best, longest = arrangement{columns, rows, turnRad}, length
			}
		}
	}
	return best
}

func (s *Sheet) drawGrid(r widget.Rect) {
	a := arrange(r, len(s.fry))
	s.columns = a.columns
	s.moveChoice(r)
	height := (r.H + tileGap/2) / float32(a.rows)
	for n := range s.fry {
		row := widget.Rect{X: r.X, Y: r.Y + float32(n/a.columns)*height, W: r.W, H: height - tileGap/2}
		s.drawTile(row.Part(n%a.columns, a.columns, tileGap), n, a.turnRad)
	}
}

// moveChoice follows the arrows, unless the focus is on another control. With no mouse, the focus leaves at the edges.
func (s *Sheet) moveChoice(r widget.Rect) {
	k := s.Kit
	focused := false
	if k.In.Mouseless() {
		focused, _ = k.Focusable(gridID, r)
		k.Suggest(gridID)
		k.PassEnter(gridID)
	}
	if k.AnyFocused() && !focused {
		return
	}
	for _, arrow := range [...]struct {
		action input.Action
		by     int
	}{{input.Left, -1}, {input.Right, 1}, {input.Up, -s.columns}, {input.Down, s.columns}} {
		switch next := s.chosen + arrow.by; {
		case focused && s.chosen != none && s.leaves(arrow.action):
		case !k.Take(arrow.action):
		case s.chosen == none:
			s.chosen = 0
		case next >= 0:
			s.chosen = min(next, len(s.fry)-1)
		}
	}
}

// gridID is the one stop for the focus that all the tiles are.
const gridID = "brood.fry"

func (s *Sheet) leaves(way input.Action) bool {
	return way == input.Up && s.chosen < s.columns ||
		way == input.Right && (s.chosen%s.columns == s.columns-1 || s.chosen == len(s.fry)-1)
}

func (s *Sheet) drawTile(r widget.Rect, n int, turnRad float32) {
	k, f := s.Kit, s.fry[n]
	id := "fry " + strconv.Itoa(int(f.Koi))
	k.Name(f.name, r)
	if n == s.chosen {
		k.FocusPart(gridID, r.Inset(-3, -3))
	}
	if k.Clicked(id, r) {
		s.chosen = n
		k.Sound("click")
	}
	if k.Hot(r) {
		k.CursorShape = ebiten.CursorShapePointer
	}
	chosen := k.Lit(id, n == s.chosen)
	faded := k.Fade(id+" gone", f.leaving)
	k.Box(r.Inset(-3, -3), tileCorner+3, k.Gold, 0.3*k.Hovered(id, k.Hot(r)))
	k.Box(r.Inset(-3, -3), tileCorner+3, k.Ink, chosen)
	caption := r.CutBottom(captionHeight)
	water := k.PoolDeep.Mix(k.PoolLight, 0.55).Mix(k.PaperShade, 0.8*faded)
	k.Box(r, tileCorner, water, 1)
	k.Outline(r, tileCorner, 1.5, k.PaleGold, chosen)

	row := k.Row(caption.Inset(widget.GapHair, 0).Moved(0, 1), widget.GapTight)
	who, ready := f.sitter(s.Context)
	if ready {
		s.drawFish(r, who, turnRad, 0.6*faded)
		promise := f.promise(s.Context, who)
		if width := koi.PointsWidth(badgeHeight, promise); width <= row.W {
			koi.DrawPoints(k, row.Right(width).Centred(width, badgeHeight), promise)
		}
	}
	style := k.Tag().In(k.Ink.Mix(k.FaintInk, faded).Mix(k.Paper, chosen))
	if smaller := k.Shrunk(f.name, row.W, 0.75, style); k.Fits(f.name, row.W, smaller) {
		k.Text(row.Rect, f.name, smaller)
	}

	r = r.Inset(widget.GapTight, widget.GapTight)
	drawMarks(k, r.CutTop(chipHeight), f.marks())
	if !ready || r.H < chipHeight {
		return
	}
	line := k.Row(r.CutBottom(chipHeight), widget.GapTight)
	style = k.Fine().In(k.Paper.Mix(k.FaintInk, faded)).Flush()
	looks := &who.Skin.Phenotype
	if fate, decided := f.fate(s.Context, s.nursery()); decided {
		room := line.W - k.Width(variety.Called(looks.Variety), style) - widget.Gap
		drawChip(k, line.Left(chipWidth(k, fate, room)), fate, k.Paper, k.Ink)
	}
	drawFirstThatFits(k, line.Inset(widget.GapHair, 0), style, water, looks.Called(), variety.Called(looks.Variety))
}

// drawFirstThatFits sets words at the right, on some colour, as a white fin may lie there.
func drawFirstThatFits(k *widget.Kit, r widget.Rect, style widget.Style, ground assets.Color, wordings ...string) {
	for _, words := range wordings {
		if smaller := k.Shrunk(words, r.W, 0.8, style); k.Fits(words, r.W, smaller) {
			r = r.CutRight(min(k.Width(words, smaller)+1, r.W))
			k.Box(r.Inset(-3, 2), widget.Round, ground, 0.9)
			k.Text(r, words, smaller)
			return
		}
	}
}

// drawFish holds a fry nearly still and straight, as a judge's bowl does.
func (s *Sheet) drawFish(r widget.Rect, who render.Sitter, turnRad, fade float32) {
	k := s.Kit
	seconds := float32(who.Genes.Seed % 64) // no two swim in step
	if !k.ReducedMotion {
		seconds += k.LoopedSeconds()
	}
	s.Garden.DrawPortrait(k.Canvas(r), who, render.Sitting{
		Beats: seconds * k.PortraitBeat, Curl: 0.12 * scalar.Sin(0.5*seconds), TurnRad: turnRad, TiltRad: 0.12,
		Spare: 0.1, // room for the sweep of its tail
		Fade:  1 - k.Alpha*(1-fade),
	})
}

// drawMarks sets marks side by side. Where room is short they lose their words.
func drawMarks(k *widget.Kit, r widget.Rect, marks []mark) {
	row := k.Row(r, widget.GapHair)
	for n, m := range marks {
		later := float32(len(marks)-1-n) * (chipHeight + widget.GapHair)
		drawChip(k, row.Left(chipWidth(k, m, row.W-later)), m, k.Seal, k.Paper)
	}
}

// chipWidth is that of a mark with its words, or only of its icon if that would be more than some room.
func chipWidth(k *widget.Kit, m mark, room float32) float32 {
	if width := chipHeight + k.Width(m.words, k.Fine()) + widget.Gap; width <= room {
		return width
	}
	return chipHeight
}

func drawChip(k *widget.Kit, r widget.Rect, m mark, paper, ink assets.Color) {
	k.Box(r, widget.Round, paper, 1)
	if k.Hot(r) && m.tip != "" {
		k.Tip(r, m.tip)
	} else if k.Hot(r) && r.W <= chipHeight {
		k.Tip(r, m.words)
	}
	icon := r.CutLeft(chipHeight)
	if r.W > 0 {
		icon.X++
		k.Text(r, m.words, k.Fine().In(ink))
	}
	k.Icon(m.icon, icon.Middle(), 13, ink)
}
