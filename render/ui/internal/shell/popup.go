package shell

import "nishiki/render/internal/widget"

// Question is a small panel that opens beside a control, and has the player's input until it is answered.
// It is as high as what it draws, so Draw is called once to measure it and once to draw it.
type Question interface {
	Width(ctx *Context) float32
	Draw(ctx *Context, column *widget.Column)
}

// Popup shows one question at a time.
type Popup struct {
	ctx      *Context
	open     bool
	question Question // it stays while it fades out
	beside   widget.Rect
	focus    *widget.Focus
}

// Show asks a question beside a place.
func (p *Popup) Show(beside widget.Rect, question Question) {
	*p = Popup{ctx: p.ctx, open: true, question: question, beside: beside, focus: &widget.Focus{InQuestion: true}}
	// The click or key that opened it must not answer it too.
	p.ctx.In.TakePrimary()
	p.ctx.In.TakeKeys()
	p.ctx.Sound("click")
}

// Replace asks another question in the place of the one that is open.
func (p *Popup) Replace(question Question) { p.Show(p.beside, question) }

// IsOpen reports whether a question waits for its answer.
func (p *Popup) IsOpen() bool { return p.open }

// Close reports whether there was a question.
func (p *Popup) Close() bool {
	was := p.open
	p.open = false
	return was
}

// Layer draws the question.
func (p *Popup) Layer() Layer { return Layer{Draw: p.draw, Cancel: p.Close, Blocks: p.IsOpen} }

func (p *Popup) draw() {
	const pad = widget.GapLarge
	k := p.ctx.Kit
	k.Faded("popup", p.open, func(shown float32) {
		question := p.question
		fill := func(column *widget.Column) { question.Draw(p.ctx, column) }
		width := question.Width(p.ctx)
		r := p.beside.Centred(width+2*pad, k.Measure(width, fill)+2*pad)
		r.Y = p.beside.Bottom() + widget.GapSmall*shown
		if r.Bottom() > k.Safe().Bottom() {
			r.Y = p.beside.Y - r.H - widget.GapSmall*shown
		}
		r = r.Within(k.Safe())
		k.Cover(k.Screen)
		k.Shadow(r, k.Corner, 14)
		k.Panel(r, k.Corner)
		if k.Hot(k.Screen) && !k.Hot(r) && k.In.Primary().Pressed {
			p.Close()
		}
		fill(k.Column(r.Inset(pad, pad)))
	})
}
