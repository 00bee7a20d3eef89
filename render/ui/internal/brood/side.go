package brood

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// drawSide shows the chosen fry over the buttons that decide on it.
func (s *Sheet) drawSide(r widget.Rect) {
	k := s.Kit
	buttons := r.CutBottom(k.Measure(r.W, s.drawButtons))
	r.CutBottom(widget.Gap)
	if s.chosen == none {
		s.drawSummary(r)
	} else {
		s.drawChosen(r, s.fry[s.chosen])
	}
	s.drawButtons(k.Column(buttons))
}

func (s *Sheet) drawChosen(r widget.Rect, f *fry) {
	const leastPicture, badge = 56, 28
	k := s.Kit
	who, ready := f.sitter(s.Context)
	if !ready {
		return
	}
	s.remarks.On(f.genes)
	if k.Take(input.NextFryRemark) {
		s.remarks.Step(1)
	}
	promise := f.promise(s.Context, who)
	withParts := promise.Exact()
	growing := ""
	if !f.carded && !f.leaving {
		growing = koi.AdultIn(float64(s.State.Breeding.AdultAge - f.ageS))
	}
	words := func(column *widget.Column) {
		column.Space(widget.Gap)
		row := column.Row(badge, widget.Gap)
		koi.DrawPoints(k, row.Right(koi.PointsWidth(badge, promise)), promise)
		k.TextOrTip(row.Rect, f.name, k.Shrunk(f.name, row.W, 0.7, k.NameTitle()))
		column.LineWithNote(who.Skin.Phenotype.Called(), k.Body(), growing, k.Small())
		if withParts {
			column.Space(widget.GapTight)
			koi.DrawParts(k, column, who.Skin.Score, koi.PartHeight)
		}
		column.Rule(widget.GapLarge)
		s.remarks.Draw(k, column, "brood.remark", k.Cell())
	}
	withParts = withParts && k.Measure(r.W, words) <= r.H-leastPicture
	// The picture keeps its size from fry to fry, unless the words need its room.
	picture := r.CutTop(max(min(r.H-k.Measure(r.W, words), r.H-200, 1.15*r.W), leastPicture))
	words(k.Column(r))
	facing := float32(koi.FacingRight)
	if picture.H > 0.62*picture.W {
		facing = 0.72 * picture.H / picture.W
	}
	koi.DrawMarkedPortrait(s.Context, picture, who, facing, s.remarks.Marks())
	picture = picture.Inset(widget.GapSmall, widget.GapSmall)
	inspect := widget.Button{
		ID:     "brood.inspect",
		Icon:   widget.Lens,
		Tip:    assets.Say("brood.inspect_tip"),
		Action: input.InspectFry,
		Quiet:  true,
	}
	if k.Button(widget.Rect{X: picture.Right() - badge, Y: picture.Bottom() - badge, W: badge, H: badge}, inspect) {
		s.links.Inspect(f.Koi)
	}
	drawMarks(k, picture.CutTop(chipHeight), f.marks())
}

func (s *Sheet) drawSummary(r widget.Rect) {
	k := s.Kit
	released := 0
	for _, f := range s.fry {
		if f.leaving {
			released++
		}
	}
	k.Middle(r, func(column *widget.Column) {
		k.Icon(widget.Tick, column.CutTop(64).Middle(), 48, k.Gold)
		column.Text(assets.Say("brood.decided"), k.Heading().Centred())
		column.Text(assets.Count("brood.count.kept", len(s.fry)-released), k.Faint().Centred())
		column.Text(assets.Count("brood.count.released", released), k.Faint().Centred())
	})
}

// fateButtons are in the order of the fates.
func (s *Sheet) fateButtons() []widget.Button {
	buttons := []widget.Button{
		c.KeepFry: {
			ID: "brood.keep", Icon: widget.Tick, Label: assets.Say("brood.keep"), Tip: assets.Say("brood.keep_tip"), Action: input.Confirm, On: true,
		},
		c.ReleaseFry: {
			ID: "brood.release", Icon: widget.Stream, Label: assets.Say("brood.release"), Tip: assets.Say("brood.release_tip"),
			Action: input.ReleaseFry,
		},
		c.CardFry: {
			ID: "brood.card", Icon: widget.Card, Label: assets.Say("brood.card"), Tip: assets.Say("brood.card_tip"), Action: input.CardFry,
		},
		c.MoveFry: {
			ID: "brood.move", Icon: widget.Pond, Label: assets.Say("brood.move"), Tip: assets.Say("brood.move_tip"), Action: input.MoveFry,
		},
	}
	if pond, known := s.destination(); known {
		buttons[c.MoveFry].Tip = assets.Say("brood.move_to_tip", pond.Name)
	}
	return buttons
}

func restButton(count int) widget.Button {
	b := widget.Button{
		ID:     "brood.rest",
		Label:  assets.Say("brood.rest"),
		Tip:    assets.Count("brood.rest_tip", count),
		Action: input.ReleaseRest,
	}
	if count == 0 {
		b.Refuse(assets.Say("brood.no_rest"))
	}
	return b
}

func (s *Sheet) drawButtons(column *widget.Column) {
	const height, gap = widget.ButtonHeight, widget.GapSmall
	k := s.Kit
	if s.chosen != none {
		s.drawFateButtons(column)
	} else {
		s.drawOnward(column)
		done := widget.Button{
			ID:     "brood.done",
			Label:  assets.Say("brood.done"),
			Tip:    assets.Say("brood.done_tip"),
			Action: input.Confirm,
			On:     true,
		}
		if column.Buttons(height, gap, done) == 0 {
			s.Sheets.CloseAll()
		}
	}
	column.Rule(widget.Padding)
	row := column.Row(height, gap)
	undo := widget.Button{ID: "brood.undo", Icon: widget.Undo, Tip: assets.Say("brood.undo_tip"), Action: input.Undo}
	if len(s.steps) == 0 {
		undo.Refuse(assets.Say("brood.nothing_to_undo"))
	}
	rest := s.undecided()
	if row.ButtonRight(undo) {
		s.undo()
	}
	release := restButton(len(rest))
	if release.Disabled && s.chosen == none { // the summary says why, and a tip would cover the button above
		release.Tip = ""
	}
	if k.Button(row.Rect, release) {
		s.decide(c.Cull{Koi: rest, Fate: c.ReleaseFry})
	}
}

// drawOnward leads to a brood that is not yet decided, whose fry would otherwise fill the pond unseen.
func (s *Sheet) drawOnward(column *widget.Column) {
	if s.unfinished.Number == 0 {
		return
	}
	onward := widget.Button{
		ID: "brood.onward", Icon: widget.Eggs, Label: assets.Say("brood.onward", strconv.Itoa(s.unfinished.Number)),
		Tip: assets.Say("brood.onward_tip"),
	}
	if column.Buttons(widget.ButtonHeight, widget.GapSmall, onward) == 0 {
		s.turnToBrood(s.unfinished)
	}
	column.Space(widget.GapSmall)
}

func (s *Sheet) drawFateButtons(column *widget.Column) {
	const height, gap = widget.ButtonHeight, widget.GapSmall
	k, f := s.Kit, s.fry[s.chosen]
	upper := column.CutTop(height)
	column.Space(gap)
	lower := column.Row(height, gap)
	pond := widget.Button{ID: "brood.pond", Icon: widget.Unfold, Tip: assets.Say("brood.pond_tip"), Action: input.MoveFryElsewhere}
	pondPlace := lower.Right(height)
	places := [...]widget.Rect{upper.Part(0, 2, gap), upper.Part(1, 2, gap), lower.Part(0, 2, gap), lower.Part(1, 2, gap)}
	for n, button := range s.fateButtons() {
		if k.LeastButtonWidth(button, height) > places[n].W {
			button.Icon = ""
		}
		switch fate := c.Fate(n); {
		case !k.Button(places[n], button):
		case fate == c.MoveFry:
			s.move(f, places[n])
		default:
			s.decide(c.Cull{Koi: []c.ID{f.Koi}, Fate: fate})
		}
	}
	if k.Button(pondPlace, pond) {
		s.askPond(f, pondPlace)
	}
}
