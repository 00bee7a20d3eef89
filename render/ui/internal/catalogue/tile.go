package catalogue

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

const captionHeight = 46

// leastShare is how far a caption shrinks to fit.
const leastShare = 0.62

// drawTile draws one species. A tile that is out of view only takes its place in the focus order.
func (s *Catalogue) drawTile(r widget.Rect, e *entry, inView bool) {
	k := s.Kit
	id := "catalogue " + e.species.Kind + " " + e.species.String()
	label := c.SpeciesLabel(e.species)
	whole := r
	caption := r.CutBottom(captionHeight)
	pressable := r
	if e.locked { // the name of what unlocks it is a link
		pressable = whole
	}
	k.Name(label, r)
	focused, entered := k.Focusable(id, pressable)
	k.Suggest(id)
	if !inView {
		return
	}
	if k.Hot(whole) || focused {
		s.pointed = e
	}
	hot := k.Hot(pressable)
	s.drawPicture(r, e, id, hot)
	caption.CutTop(widget.GapTight)
	if e.locked {
		s.drawLockedCaption(caption, e, hot)
	} else {
		s.drawCaption(caption, e, id)
	}
	if hot {
		k.CursorShape = ebiten.CursorShapePointer
		k.Tip(whole, s.tipOf(e))
	}
	clicked := k.Clicked(id, pressable)
	if clicked || entered {
		s.choose(e)
	}
}

func (s *Catalogue) tipOf(e *entry) string {
	switch {
	case e.locked && e.lock.Challenge != "":
		return assets.Say("catalogue.go_to_challenge")
	case e.locked:
		return assets.Say("catalogue.go_to_show")
	case e.isDrawn():
		return assets.Say("catalogue.draw_tip")
	default:
		return assets.Say("catalogue.place_tip")
	}
}

func (s *Catalogue) drawPicture(r widget.Rect, e *entry, id string, hot bool) {
	const veil, badgeSize = 0.42, 22
	k := s.Kit
	lit := k.Hovered(id, hot)
	k.Box(r, widget.LabelCorner, k.PaperShade, 1)
	s.Painter.DrawTile(e.face, r, widget.LabelCorner)
	corner := r.Inset(widget.GapSmall, widget.GapSmall)
	corner = corner.CutTop(badgeSize)
	if e.locked {
		k.Box(r, widget.LabelCorner, k.Paper, veil*(1-lit))
		badge := corner.CutRight(badgeSize)
		k.Box(badge, widget.Round, k.Ink, 0.8)
		k.Icon(widget.Lock, badge.Middle(), 0.62*badgeSize, k.PaleGold)
	}
	if e.fresh {
		badge := corner.CutRight(badgeSize)
		k.Box(badge, widget.Round, k.Seal, 1)
		k.Icon(widget.Sparkle, badge.Middle(), 0.62*badgeSize, k.Paper)
	}
	k.Outline(r, widget.LabelCorner, 1+1.5*lit, k.Gold, 0.4+0.6*lit)
}

func (s *Catalogue) drawCaption(r widget.Rect, e *entry, id string) {
	k := s.Kit
	label := c.SpeciesLabel(e.species)
	drawLine(k, &r, label, k.Body().Strong())
	deal := widget.Button{ID: id + " deal", Icon: widget.Card, Tip: assets.Say("catalogue.deal_tip"), Plain: true, Quiet: true}
	if k.Button(r.CutRight(r.H), deal) {
		s.deal(e)
	}
	title, _ := e.about()
	if e.fresh {
		drawLine(k, &r, assets.Say("catalogue.new"), k.Warning())
	} else if title != label && k.Fits(title, r.W, k.Small()) { // a very long one is left out
		drawLine(k, &r, title, k.Small())
	}
}

func (s *Catalogue) drawLockedCaption(r widget.Rect, e *entry, hot bool) {
	const arrowSize = 11
	k := s.Kit
	drawLine(k, &r, c.SpeciesLabel(e.species), k.Faint().Strong())
	link := k.Subheading().Sized(k.Small().Size)
	link.Bold = false
	if hot {
		link.Color = k.Seal
	}
	arrow := r.CutLeft(arrowSize)
	k.Icon(widget.Forward, arrow.CutTop(link.Line()).Moved(-widget.GapHair, 0).Middle(), arrowSize, link.Color)
	name, _ := s.unlocker(e)
	drawLine(k, &r, name, link)
}

// drawLine sets one line at the top of a place, smaller if it is long, and cuts off its room.
func drawLine(k *widget.Kit, r *widget.Rect, words string, style widget.Style) {
	k.Text(r.CutTop(style.Line()), words, k.Shrunk(words, r.W, leastShare, style))
}
