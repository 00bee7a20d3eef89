package devui

import (
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// dock is where the panel lies.
type dock int

const (
	docksLarge dock = iota
	docksLeft
	docksBelow
	docksSmall
)

const (
	windowIcon   widget.Icon = "M 3.5 5 L 20.5 5 L 20.5 19 L 3.5 19 L 3.5 5 "
	stepIcon     widget.Icon = "M 6 6 L 15 12 L 6 18 L 6 6 F M 18.5 6 L 18.5 18"
	profilesIcon widget.Icon = "A 12 13.5 7.5 0 360 M 12 13.5 L 15.5 9.5 M 9.5 3 L 14.5 3"
)

var docks = [...]struct {
	name string
	icon widget.Icon
}{
	docksLarge: {"large", windowIcon + "M 3.5 5 L 16 5 L 16 15 L 3.5 15 L 3.5 5 F"},
	docksLeft:  {"left", windowIcon + "M 3.5 5 L 9 5 L 9 19 L 3.5 19 L 3.5 5 F"},
	docksBelow: {"below", windowIcon + "M 3.5 15 L 20.5 15 L 20.5 19 L 3.5 19 L 3.5 15 F"},
	docksSmall: {"small", windowIcon + "M 3.5 5 L 9.5 5 L 9.5 9 L 3.5 9 L 3.5 5 F"},
}

func (d dock) place(safe widget.Rect) widget.Rect {
	switch d {
	case docksLeft:
		return safe.CutLeft(min(500, safe.W))
	case docksBelow:
		return safe.CutBottom(min(290, safe.H))
	case docksSmall:
		safe.W, safe.H = min(420, safe.W), min(140, safe.H)
	default:
		safe.W, safe.H = min(900, safe.W), min(590, safe.H)
	}
	return safe
}

// A panel is narrow if it lies at the left, and wide if it lies below.
func isNarrow(r widget.Rect) bool { return r.W < 640 }
func isWide(r widget.Rect) bool   { return r.W > 960 }

// showing is the open tab, or the summary that takes its place in a small panel.
func (p *Panels) showing() tab {
	if p.dock == docksSmall {
		return &p.summary
	}
	return p.open
}

func (p *Panels) drawPanel(r widget.Rect) {
	const messageFor = 12 * time.Second
	k, was, showing := p.kit, p.open, p.showing()
	k.Box(r, k.Corner, k.Paper, 1)
	k.Outline(r, k.Corner, 1, k.Ink, 0.35)
	r = r.Inset(14, 8)
	next := p.drawHeader(&r)
	k.Rule(r.CutTop(10))
	if time.Since(p.messageAt) < messageFor {
		k.Footer(&r, func(column *widget.Column) { column.Text(p.message, figures(k).In(p.look.GainColor)) })
	}
	p.enlarged, p.typing = nil, false
	showing.draw(p, r)
	if p.enlarged != nil {
		size := p.enlarged.Bounds().Size()
		r.W = min(r.W-targetWidth-6, r.H*float32(size.X)/float32(size.Y))
		k.Picture(r.CutTop(r.W*float32(size.Y)/float32(size.X)), p.enlarged)
	}
	if next != was {
		p.show(next)
	}
}

// drawHeader returns the tab to show next, or nil to close.
func (p *Panels) drawHeader(r *widget.Rect) (next tab) {
	k, bar := p.kit, r.CutTop(28)
	next = p.open
	if p.tool(&bar, widget.Button{ID: "panels.close", Icon: widget.Close, Tip: assets.Say("panels.close"), Hint: input.DeveloperPanels}) {
		next = nil
	}
	if p.dock == docksSmall {
		p.drawTools(bar)
		return next
	}
	for _, t := range p.tabs {
		b := widget.Button{ID: "panels.tab." + t.name(), Label: assets.Say("panels.tab." + t.name()), On: t == p.open, Plain: true}
		if k.Button(bar.CutLeft(k.LeastButtonWidth(b, bar.H)+4), b) {
			next = t
		}
	}
	if isNarrow(*r) {
		bar = r.CutTop(28)
	}
	p.drawTools(bar)
	return next
}

func (p *Panels) drawTools(bar widget.Rect) {
	for d := docksSmall; d >= docksLarge; d-- {
		id := "panels.dock." + docks[d].name
		if !p.tool(&bar, widget.Button{ID: id, Icon: docks[d].icon, Tip: assets.Say(id), On: d == p.dock}) {
			continue
		}
		p.dock = d
		p.refreshed = time.Time{}
		if d == docksSmall {
			p.show(p.open)
		}
	}
	bar.CutRight(8)
	if p.tool(&bar, widget.Button{ID: "panels.profiles", Icon: profilesIcon, Tip: assets.Say("panels.profiles"), Hint: input.SaveProfiles}) {
		p.game.SaveProfiles()
	}
	if p.tool(&bar, widget.Button{ID: "panels.trace", Icon: widget.Inward, Tip: assets.Say("panels.trace"), Hint: input.SaveTrace}) {
		p.saveTrace()
	}
	if p.tool(&bar, widget.Button{ID: "panels.step", Icon: stepIcon, Tip: assets.Say("panels.step")}) {
		p.game.Send(c.Step{})
	}
	k, status := p.kit, assets.Say("panels.tick", whole(p.tick))
	if both := status + " · " + p.cost; k.Fits(both, bar.W-8, k.Fine()) {
		status = both
	}
	k.Text(bar.Inset(4, 0), status, k.Fine().Flush())
}

// tool takes the last place in a bar.
func (p *Panels) tool(bar *widget.Rect, b widget.Button) bool {
	b.Plain = true
	return p.kit.Button(bar.CutRight(bar.H), b)
}

// button takes the next place in a bar.
func (p *Panels) button(bar *widget.Rect, b widget.Button) bool {
	defer bar.CutLeft(5)
	return p.kit.Button(bar.CutLeft(p.kit.ButtonWidth(b, bar.H)), b)
}

// action is a button whose label and tip are the phrases KEY and KEY_tip.
func (p *Panels) action(bar *widget.Rect, phrase string, on bool) bool {
	return p.button(bar, widget.Button{ID: phrase, Label: assets.Say(phrase), Tip: assets.Say(phrase + "_tip"), On: on})
}

// toggle is an action that turns something on and off.
func (p *Panels) toggle(bar *widget.Rect, on *bool, phrase string) {
	if p.action(bar, phrase, *on) {
		*on = !*on
	}
}

// field is Kit.Field, and keeps the panel drawing while it has the keyboard.
func (p *Panels) field(id string, r widget.Rect, f *widget.Field, value string) (text string, accepted bool) {
	p.kit.Name(id, r)
	text, accepted = p.kit.Field(id, r, f, value, figures(p.kit))
	p.typing = p.typing || f.Editing()
	return text, accepted
}

func anyText(typed string) (string, error) { return typed, nil }

// note sets a remark at the foot of a panel, and cuts off the room that it takes.
func note(k *widget.Kit, r *widget.Rect, words string, style widget.Style) {
	k.Footer(r, func(column *widget.Column) { column.Text(words, style) })
}
