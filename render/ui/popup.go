package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// question is a small panel that opens beside a control, and has the player's input until it is answered.
type question interface {
	size(i *Interface) (w, h float32)
	draw(i *Interface, r widget.Rect)
}

// popup shows one question at a time, over everything else.
type popup struct {
	open, last question
	beside     widget.Rect
}

func (p *popup) show(i *Interface, beside widget.Rect, q question) {
	p.open, p.last, p.beside = q, q, beside
	i.kit.In.Left, i.kit.In.Pressed, i.kit.In.Typed = Button{}, nil, "" // what opened it does not answer it too
	i.sound("click")
}

// close reports whether there was a question.
func (p *popup) close() bool {
	was := p.open != nil
	p.open = nil
	return was
}

func (p *popup) draw(i *Interface) {
	const pad, gap = 12, 6
	k := i.kit
	k.Faded("popup", p.open != nil, func(shown float32) {
		w, h := p.last.size(i)
		r := widget.Around(p.beside.Middle(), w+2*pad, h+2*pad)
		if r.Y = p.beside.Bottom() + gap*shown; r.Bottom() > k.Safe().Bottom() {
			r.Y = p.beside.Y - r.H - gap*shown
		}
		r = r.Within(k.Safe())
		k.Shadow(r, k.Corner, 14)
		k.Panel(r, k.Corner)
		if k.Cover(k.Screen); !k.Deaf && !k.Hot(r) && k.In.Left.Pressed {
			p.close()
		}
		p.last.draw(i, r.Inset(pad, pad))
	})
}

var enterKeys = input.Keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter)

// menu is a question with a list of answers.
type menu struct {
	title  string
	lines  []menuLine
	lit    int
	scroll widget.Scroll
}

type menuLine struct {
	icon   widget.Icon
	color  assets.Color
	label  string
	indent float32
	do     func()
}

const menuTitle, menuRow = 26, 28

func (m *menu) size(*Interface) (w, h float32) {
	return 230, menuTitle + menuRow*min(float32(len(m.lines)), 12.5)
}

func (m *menu) draw(i *Interface, r widget.Rect) {
	k := i.kit
	k.Text(r.CutTop(menuTitle).Inset(8, 0).Moved(0, -2), m.title, k.Small())
	answer := func(line menuLine) {
		i.popup.close()
		line.do()
	}
	for key, way := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1} {
		if !k.Deaf && k.In.Struck(input.Chord{Key: key}) {
			m.lit = (m.lit + way + len(m.lines)) % len(m.lines)
			m.scroll.Show(m.lit, r.H/menuRow)
		}
	}
	if float32(len(m.lines))*menuRow <= r.H+1 {
		r.W, r.H = r.W+widget.ScrollBarWidth, r.H+1
	}
	k.List(r, &m.scroll, len(m.lines), menuRow, func(n int, row widget.Rect) {
		line := m.lines[n]
		if k.Name(line.label, row); k.Hot(row) && i.moved != (mgl32.Vec2{}) {
			m.lit = n
		}
		if n == m.lit {
			k.Box(row, 8, k.Gold, 0.24)
		}
		if k.Clicked("menu "+line.label, row) {
			answer(line)
		}
		row.CutLeft(4 + line.indent)
		if place := row.CutLeft(26); line.icon != "" {
			k.Icon(line.icon, place.Middle(), 17, line.color)
		}
		k.Text(row, line.label, k.Body())
	})
	if !k.Deaf && k.In.Struck(enterKeys...) {
		answer(m.lines[m.lit])
	}
}

// confirmation asks before something that cannot be undone. Enter does not answer it.
type confirmation struct {
	title, words, yes string
	do                func()
}

const confirmationWidth = 280

func (q *confirmation) size(i *Interface) (w, h float32) {
	return confirmationWidth, 78 + float32(len(i.kit.Wrap(q.words, confirmationWidth-8, i.kit.Body())))*i.kit.Body().Line()
}

func (q *confirmation) draw(i *Interface, r widget.Rect) {
	k := i.kit
	r = r.Inset(4, 2)
	k.Text(r.CutTop(28), q.title, k.Heading().In(k.Seal))
	k.Paragraph(&r, q.words, k.Body())
	r = r.CutBottom(32)
	if k.Button(r.Column(0, 2, 8), widget.Button{Label: q.yes, Quiet: true}) {
		i.popup.close()
		q.do()
	}
	if k.Button(r.Column(1, 2, 8), widget.Button{Label: assets.Say("deck.cancel"), Tip: assets.Say("deck.cancel"), Key: "Esc", On: true}) {
		i.popup.close()
	}
}
