package ui

import (
	"nishiki/assets"
	"nishiki/render/internal/widget"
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
func (i *Interface) AskAboutUnsaved(why string, answer func(Remedy)) {
	if _, asking := i.sheets.open.(*unsavedQuestion); asking {
		i.sheets.close(i)
	}
	i.sheets.push(i, &unsavedQuestion{why, answer})
}

type unsavedQuestion struct {
	why    string
	answer func(Remedy)
}

func (*unsavedQuestion) frame() (title string, w, h float32) {
	return assets.Say("menu.unsaved_garden.title"), 600, 160
}

func (q *unsavedQuestion) draw(i *Interface, r widget.Rect) {
	k, buttons := i.kit, r.CutBottom(36)
	k.Paragraph(&r, assets.Say("menu.unsaved_garden.why", q.why), k.Body().In(k.Seal))
	r.CutTop(8)
	k.Paragraph(&r, assets.Say("menu.unsaved_garden.advice"), k.Body())
	choose := func(remedy Remedy) {
		i.sheets.close(i)
		q.answer(remedy)
	}
	if _, pressed := rowButton(k, &buttons, widget.Button{Label: assets.Say("menu.unsaved_garden.elsewhere"), On: true}); pressed {
		choose(SaveElsewhere)
	}
	if _, pressed := rowButton(k, &buttons, widget.Button{Label: assets.Say("menu.unsaved_garden.again")}); pressed {
		choose(TryAgain)
	}
	if _, pressed := rowButton(k, &buttons, widget.Button{Label: assets.Say("menu.unsaved_garden.stay"), Quiet: true}); pressed {
		i.sheets.close(i)
	}
	leave := widget.Button{Label: assets.Say("menu.unsaved_garden.leave")}
	if k.Button(buttons.CutLeft(k.ButtonWidth(leave, buttons.H)), leave) {
		choose(LeaveUnsaved)
	}
}
