package menu

import (
	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Remedy is the player's answer when a garden that they are leaving cannot be saved.
type Remedy int

// The remedies.
const (
	TryAgain Remedy = iota
	SaveElsewhere
	LeaveUnsaved
)

// AskAboutUnsaved asks what to do with a garden that cannot be saved. answer is not called if the player stays.
func AskAboutUnsaved(ctx *shell.Context, why string, answer func(Remedy)) {
	if _, asking := ctx.Sheets.Top().(*unsavedSheet); asking {
		ctx.Sheets.Close()
	}
	ctx.Sheets.Push(&unsavedSheet{why: why, answer: answer})
}

type unsavedSheet struct {
	why    string
	answer func(Remedy)
	scroll widget.Scroll
}

// The buttons of the sheet.
const (
	leaveButton = iota
	stayButton
	againButton
	elsewhereButton
)

func unsavedButtons() []widget.Button {
	return []widget.Button{
		leaveButton:     {ID: "unsaved.leave", Label: assets.Say("menu.unsaved_garden.leave")},
		stayButton:      {ID: "unsaved.stay", Label: assets.Say("menu.unsaved_garden.stay"), Quiet: true},
		againButton:     {ID: "unsaved.again", Label: assets.Say("menu.unsaved_garden.again")},
		elsewhereButton: {ID: "unsaved.elsewhere", Label: assets.Say("menu.unsaved_garden.elsewhere"), On: true},
	}
}

func (*unsavedSheet) Title() string { return assets.Say("menu.unsaved_garden.title") }

func (s *unsavedSheet) Size(ctx *shell.Context) (w, h float32) {
	const leastWidth, leastHeight = 600, 160
	k := ctx.Kit
	w = ctx.Sheets.Width(max(leastWidth, k.AnswersWidth(widget.LargeHeight, unsavedButtons()...)+widget.GapWide))
	return w, max(leastHeight, k.Measure(w, func(column *widget.Column) {
		s.drawWords(k, column)
		s.drawButtons(ctx, column)
	}))
}

func (s *unsavedSheet) Draw(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	k.Footer(&r, func(column *widget.Column) { s.drawButtons(ctx, column) })
	k.Scrolled("unsaved.words", r, &s.scroll, func(column *widget.Column) { s.drawWords(k, column) })
}

func (s *unsavedSheet) drawWords(k *widget.Kit, column *widget.Column) {
	column.Text(assets.Say("menu.unsaved_garden.why", s.why), k.Body().In(k.Seal))
	column.Space(widget.Gap)
	column.Text(assets.Say("menu.unsaved_garden.advice"), k.Body())
}

func (s *unsavedSheet) drawButtons(ctx *shell.Context, column *widget.Column) {
	column.Space(widget.GapLarge)
	pressed := column.Answers(widget.LargeHeight, 1, unsavedButtons()...)
	if pressed >= 0 {
		ctx.Sheets.Close()
	}
	switch pressed {
	case leaveButton:
		s.answer(LeaveUnsaved)
	case againButton:
		s.answer(TryAgain)
	case elsewhereButton:
		s.answer(SaveElsewhere)
	}
}
