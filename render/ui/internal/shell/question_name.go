package shell

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// NameField is the text field of a question that asks for a name. Set its Check, and start it with Edit.
type NameField struct{ widget.Field }

// Draw draws the field under a title. Under it goes what is wrong with the name, or a hint while it is empty.
// It reports whether Enter was pressed in the field. Esc closes the question.
func (f *NameField) Draw(ctx *Context, column *widget.Column, title, hint string) (entered bool) {
	k := ctx.Kit
	column.Space(widget.GapHair)
	column.Text(title, k.PanelTitle())
	column.Space(widget.GapSmall)
	if f.Editing() && !k.InputBlocked {
		entered = k.In.JustPressed(input.AcceptText)
		if k.In.JustPressed(input.CancelText) {
			ctx.Popup.Close()
		}
	}
	if !ctx.Popup.IsOpen() {
		f.Finish()
	}
	place := column.CutTop(widget.ButtonHeight)
	k.Box(place, widget.FieldCorner, k.PaperShade, 1)
	k.Field("question.name", place, &f.Field, f.Text(), k.Lead())
	column.Space(widget.GapTight)
	column.AtLeast(2*k.Small().Line(), func() {
		if f.Text() == "" {
			column.Text(hint, k.Small())
		} else if err := f.Problem(); err != nil {
			column.Text(assets.Complaint(err), k.Warning())
		}
	})
	return entered
}

// Name is the tidied name, and whether it will do.
func (f *NameField) Name() (name string, good bool) {
	name, err := f.Check(f.Text())
	return name, err == nil
}

// DoneButton is the button that accepts the name.
func (f *NameField) DoneButton(label string) widget.Button {
	return widget.Button{ID: "question.done", Label: label, Tip: label, Action: input.Confirm, On: true, Disabled: f.Problem() != nil}
}
