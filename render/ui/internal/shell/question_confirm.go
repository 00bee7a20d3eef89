package shell

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// Confirmation asks before something that cannot be undone. Enter answers it only after the player has moved the
// focus to a button.
type Confirmation struct {
	Title, Words, Yes string
	Do                func()
}

// Width implements Question.
func (*Confirmation) Width(*Context) float32 { return 280 }

// Draw implements Question.
func (q *Confirmation) Draw(ctx *Context, column *widget.Column) {
	k := ctx.Kit
	column.Rect = column.Inset(widget.GapTight, widget.GapTight)
	column.Text(q.Title, k.Heading().In(k.Seal))
	column.Space(widget.GapHair)
	column.Text(q.Words, k.Body())
	column.Space(widget.Padding)
	cancel := assets.Say("deck.cancel")
	pressed := column.Buttons(widget.ButtonHeight, widget.Gap,
		widget.Button{ID: "confirm.yes", Label: q.Yes, Quiet: true},
		widget.Button{ID: "confirm.no", Label: cancel, Tip: cancel, Hint: input.Cancel, On: true})
	column.Space(widget.GapHair)
	if pressed >= 0 {
		ctx.Popup.Close()
	}
	if pressed == 0 {
		q.Do()
	}
}
