package shows

import (
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/inspect"
	"nishiki/render/ui/internal/koi"
)

// drawPanel is the judge's sheet for the chosen vat.
func (h *hall) drawPanel(r widget.Rect) {
	const partHeight = 18
	k, now, vat := h.Kit, h.round(), h.chosen
	one := &now.koi[vat]
	h.remarks.List = now.remarks(vat)
	if _, judging := now.vat(); judging {
		h.remarks.Keep(len(h.remarks.List) - 1)
	}
	k.Scrolled("hall.panel", r, &h.scroll, func(column *widget.Column) {
		k.TextOrTip(column.CutTop(k.NameTitle().Line()), one.Name, k.NameTitle())
		column.Line(assets.SayLength("shows.hall.facts", variety.Called(one.Variety), assets.Centimetres(one.LengthCM)), k.Faint())
		if standing := h.standingOf(vat); standing != "" {
			column.Line(standing, k.Subheading())
		}
		column.Rule(widget.GapLarge)
		score := now.score(vat)
		koi.DrawScore(k, column, score, appraisal.Range{Low: score.Points, High: score.Points}, partHeight)
		if one.Allowance+one.Bonus > 0 {
			column.Space(widget.GapTight)
		}
		if one.Allowance > 0 {
			total := int(score.Points) + one.Allowance
			column.Text(assets.Say("shows.hall.allowance", strconv.Itoa(one.Allowance), strconv.Itoa(total)), k.Cell().Strong())
		}
		if one.Bonus > 0 {
			total := int(score.Points) + one.Allowance + one.Bonus
			column.Text(assets.Say("shows.hall.bonus", strconv.Itoa(one.Bonus), strconv.Itoa(total)), k.Cell().Strong())
		}
		column.Space(widget.Gap)
		h.remarks.Draw(k, column, "hall.remarks", k.Cell())
		if !now.over() {
			return
		}
		column.Space(widget.Gap)
		h.drawStudyButtons(column)
		if !h.waiting {
			h.drawPrizes(column)
		}
	})
}

// standingOf says where a vat's koi has come, as far as that is known.
func (h *hall) standingOf(vat int) string {
	now := h.round()
	switch award := now.award(vat); {
	case award > 0:
		return c.Ribbon{Show: h.result.Show, Award: award}.Title()
	case now.final:
		return assets.Say("shows.hall.won_class", h.ladder.ClassCalled(now.koi[vat].Class))
	case now.over():
		return assets.Say("shows.award.none")
	case now.koi[vat].Own:
		return assets.Say("shows.hall.yours")
	default:
		return assets.Say("shows.hall.rival")
	}
}

func (h *hall) drawStudyButtons(column *widget.Column) {
	now, class := h.round(), h.rounds[0]
	buttons := []widget.Button{{
		ID: "hall.inspect", Icon: widget.Lens, Label: assets.Say("shows.hall.inspect"), Tip: assets.Say("shows.hall.inspect_tip"),
		Action: input.Inspect, Quiet: true,
	}}
	if !now.koi[h.chosen].Own {
		buttons = append(buttons, widget.Button{
			ID: "hall.compare", Icon: widget.Cards, Label: assets.Say("shows.hall.compare"), Tip: assets.Say("shows.hall.compare_tip"),
			Action: input.StowOrCompare, Quiet: true,
		})
	}
	switch column.Buttons(widget.RowHeight, widget.GapSmall, buttons...) {
	case 0:
		inspect.StudyVisitors(h.Context, h.faceOf(now, h.chosen))
	case 1:
		inspect.StudyVisitors(h.Context, h.faceOf(class, class.own()), h.faceOf(now, h.chosen))
	}
}

// faceOf is the card of a vat's koi, with the ribbon that it has won so far.
func (h *hall) faceOf(r *round, vat int) *c.Face {
	face := *r.exhibits[vat].face
	award := r.koi[vat].Award
	if !h.over() {
		award = r.award(vat)
	}
	face.Ribbons = face.Ribbons.With(c.Ribbon{Show: h.result.Show, Award: award})
	return &face
}

func (h *hall) drawPrizes(column *widget.Column) {
	const cardHeight = 84
	k, life, standing := h.Kit, h.State.Breeding, h.circuit.At(h.result.Show)
	if standing.Result != h.result || standing.Waiting() || len(standing.Gifts) == 0 && standing.LandM == 0 {
		return
	}
	column.Rule(widget.GapLarge + widget.GapTight)
	words := func(column *widget.Column) {
		column.Line(assets.Say("shows.hall.prizes"), k.Subheading())
		if standing.LandM > 0 {
			column.Text(landWords(standing.LandM), k.Cell())
		}
		for _, next := range h.ladder.Shows {
			if h.opens && next.After == h.result.Show {
				column.Text(assets.Say("shows.hall.opened", next.Called()), k.Cell())
			}
		}
	}
	if len(standing.Gifts) == 0 {
		words(column)
		return
	}
	faces, _ := h.gifts.Get(h.Context, "prizes", func() (faces []*c.Face) {
		for _, gift := range standing.Gifts {
			faces = append(faces, grow.Face(gift, life))
		}
		return faces
	})
	// The cards stand beside the words, so that both show in a low window.
	width := min(float32(len(standing.Gifts))*card.Aspect*cardHeight, 0.4*column.W)
	h.drawGifts(column.Labelled(cardHeight+widget.Gap, width, cardHeight, words), faces)
}

// drawGifts lays cards in a row, over each other if there are many. Each turns over as it comes.
func (h *hall) drawGifts(r widget.Rect, faces []*c.Face) {
	k := h.Kit
	width := card.Aspect * r.H
	pitch := min(width+widget.GapSmall, (r.W-width)/float32(max(len(faces)-1, 1)))
	for n, face := range faces {
		place := widget.Rect{X: r.X + pitch*float32(n), Y: r.Y, W: width, H: r.H}
		turned := k.Fade(fmt.Sprint("prize ", face.Print), true)
		h.Painter.Draw(face, card.Pose{Middle: place.Middle(), Height: place.H, Tilt: mgl32.Vec2{3 * (1 - turned)}, Fade: 1 - k.Alpha})
		if k.Hot(place) {
			k.Tip(place, face.Called())
		}
	}
}
