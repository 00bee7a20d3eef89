package shows

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// entryView shows a koi that has been entered, waiting in its vat.
type entryView struct {
	of      *c.Entry
	exhibit shell.AsyncResult[*exhibit]
}

// drawSpeed repeats the bar's button, which the sheet covers.
func (s *Shows) drawSpeed(column *widget.Column) {
	control := s.Bars.Control(input.Faster)
	button := control.Button()
	button.ID = "shows.speed"
	button.Icon = widget.FastForward
	button.Label = assets.Say("shows.page.faster", button.Label)
	button.Plain = false
	column.Space(widget.Gap)
	row := column.Row(widget.LargeHeight, 0)
	if s.Kit.Button(row.Left(max(mainButtonWidth, s.Kit.ButtonWidth(button, row.H))), button) {
		control.Do()
	}
	s.Kit.Suggest(button.ID)
}

func (v *entryView) draw(s *Shows, r widget.Rect, standing c.Standing) {
	k, entry, life := s.Kit, standing.Entry, s.State.Breeding
	if v.of == nil || v.of.Koi != entry.Koi {
		*v = entryView{of: entry}
	}
	one, ready := v.exhibit.Get(s.Context, "entry", func() *exhibit { return newExhibit(entry.Koi, life) })
	vat := r.CutLeft(r.H).Inset(widget.Gap, widget.Gap)
	r.CutLeft(widget.GapWide)
	class := ""
	if ready {
		one.swim(s.Context, vat, 1)
		class = s.classOf(one.face)
	} else {
		k.Vat(vat, 0)
	}

	words := assets.Say("shows.page.judged_in", s.until(entry.HeldS))
	button := widget.Button{ID: "shows.withdraw", Label: assets.Say("shows.page.withdraw"), Tip: assets.Say("shows.page.withdraw_tip")}
	if standing.Waiting() {
		words = assets.Say("shows.page.judges_ready")
		button = widget.Button{
			ID: "shows.watch", Icon: widget.Play, Label: assets.Say("shows.page.watch"), Tip: assets.Say("shows.page.watch_tip"),
			Action: input.Confirm, On: true, Quiet: true,
		}
	} else if standing.Closed(s.State.Clock.Seconds) {
		button.Refuse(assets.Say("shows.refused.closed"))
	}
	pressed := false
	k.Middle(r, func(column *widget.Column) {
		column.Line(assets.Say("shows.page.is_entered", entry.Koi.Name), k.Heading())
		column.AtLeast(k.Subheading().Line()+widget.Gap, func() { column.Line(class, k.Subheading()) })
		column.Text(words, k.Body())
		column.Space(widget.GapLarge)
		row := column.Row(widget.LargeHeight, 0)
		pressed = k.Button(row.Left(max(mainButtonWidth, k.ButtonWidth(button, row.H))), button)
		if !standing.Waiting() {
			s.drawSpeed(column)
		}
	})
	if pressed && standing.Waiting() {
		s.Sheets.Push(newHall(s, standing))
	} else if pressed {
		s.Send(c.WithdrawFromShow{Show: standing.Show})
	}
}
