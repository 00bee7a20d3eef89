// Package inspect has the screens that tell about one koi or card, or a few: the koi's panel, the forecast of a brood,
// and the sheets that inspect and compare.
package inspect

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/modui"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/tools"
)

const (
	panelWidth                          = 296
	portraitHeight, leastPortraitHeight = 140, 56
	// Before the facts scroll, the portrait shrinks only so far that marks can still be seen on it.
	markedPortraitHeight, leastFactsHeight = 104, 96
	// PairButton is the id of the panel's button that starts pairing.
	PairButton    = "panel.pair"
	inspectButton = "panel.inspect"
)

// Panel tells all about one koi, plant or guest of the garden. It implements tools.KoiPanel.
type Panel struct {
	*shell.Context
	tools *tools.Tools
	deck  *cards.Deck

	open    bool
	koi     koi.Profile
	name    widget.Field
	left    bool // it stands at the left, because its koi was at the right
	facts   []fact
	remarks koi.Remarks
	parents koi.Parents
	scroll  widget.Scroll
	plant   plantPanel
	modRows []c.Row
}

// NewPanel makes a closed panel.
func NewPanel(ctx *shell.Context, t *tools.Tools, deck *cards.Deck) *Panel {
	return &Panel{
		Context: ctx, tools: t, deck: deck, name: widget.Field{Check: names.Clean}, remarks: koi.Remarks{Hint: input.NextWidget},
	}
}

// Layer is the panel's place in the stack.
func (p *Panel) Layer() shell.Layer {
	return shell.Layer{Input: p.listen, Read: p.read, Draw: p.draw, Cancel: func() bool {
		was := p.open || p.plant.open
		p.Close()
		return was
	}}
}

// RingLayer marks the panel's plant in the garden.
func (p *Panel) RingLayer() shell.Layer { return shell.Layer{Draw: p.drawPlantRing} }

func (p *Panel) read(scene *snapshot.Scene) {
	p.plant.read(scene)
	p.koi.Read(scene)
	p.readModRows(scene)
	if p.open && p.koi.Present {
		p.parents.Read(scene.World, p.koi.ID, p.koi.Pedigree)
	}
}

// readModRows asks for what mods add to the panel. The last rows stay while it fades out.
func (p *Panel) readModRows(scene *snapshot.Scene) {
	scene.Asked.Panel = p.Koi()
	if p.plant.open {
		scene.Asked.Panel = p.plant.id
	}
	if scene.Asked.Panel != c.Nobody && scene.Shown.Panel == scene.Asked.Panel {
		p.modRows = scene.Shown.PanelRows
	}
}

// drawModRows begins with a rule, if there are any.
func (p *Panel) drawModRows(column *widget.Column) {
	if len(p.modRows) > 0 {
		column.Rule(widget.Padding)
		modui.DrawRows(p.Context, column, modui.InPanel(p.Kit), p.modRows)
	}
}

// Show opens the panel of a koi.
func (p *Panel) Show(id c.ID) {
	p.begin()
	p.koi.Watch(id)
	p.parents = koi.Parents{}
	p.remarks.Keep(-1)
	p.open = true
	p.Pointer.FocusOnPanel(PairButton)
}

// begin closes what shows, and chooses the side that hides less of what was clicked.
func (p *Panel) begin() {
	p.Close()
	p.left = p.Pointer.AimPoint()[0] > p.Kit.Safe().Right()-panelWidth-2*widget.GapWide
	p.scroll.Top()
	p.modRows = nil
}

// Close closes the panel.
func (p *Panel) Close() {
	p.finishName()
	p.open = false
	p.plant.open = false
}

// Koi is the one whose panel is open, or c.Nobody.
func (p *Panel) Koi() c.ID {
	if !p.open {
		return c.Nobody
	}
	return p.koi.ID
}

// finishName gives the keyboard back, and keeps what was typed if it will do.
func (p *Panel) finishName() {
	if name, accepted := p.name.Finish(); accepted {
		p.rename(name)
	}
}

func (p *Panel) rename(name string) {
	if name != p.koi.Name {
		p.Send(c.Rename{Koi: p.koi.ID, Name: name})
	}
}

// showing reports whether the panel is open, and has not made way for something else.
func (p *Panel) showing() bool {
	return p.open && p.tools.HandInUse() && !p.Sheets.AnyOpen() && !p.tools.CarriesKoi()
}

// listen hears the key for renaming before the bars hear any key. In a slow frame, the first letters of the name come
// with that key, and they must not be taken for shortcuts.
func (p *Panel) listen() {
	listening := p.showing() && p.koi.Present && !p.Popup.IsOpen()
	if listening && p.In.Take(input.Rename) {
		p.name.Edit(p.koi.Name)
	}
	if listening && !p.name.Editing() && !p.In.Mouseless() && p.In.Take(input.NextWidget) {
		p.stepRemarks()
	}
	if p.name.Editing() {
		p.In.Capture()
	}
}

// stepRemarks marks the next remark, or with Shift the one before. With a mouse there is no focus, as the arrows move the view.
func (p *Panel) stepRemarks() {
	if p.In.Shift() {
		p.remarks.Step(-1)
	} else {
		p.remarks.Step(1)
	}
}

func (p *Panel) draw() {
	p.drawPlant()
	if p.open && !p.koi.Present {
		p.Close()
	}
	if !p.showing() || p.Dragging() {
		p.finishName()
	}
	if p.koi.Sitter.Figure != nil {
		p.Kit.Faded("panel", p.showing(), p.drawPanel)
	}
}

// drawPanel measures the parts. If they need more room than there is, the portrait shrinks, and then the facts scroll.
func (p *Panel) drawPanel(shown float32) {
	const width = panelWidth - 2*widget.Padding
	k := p.Kit
	p.listFacts()
	words := p.describe()
	drawHead := func(column *widget.Column) { p.drawHead(column, words) }
	p.remarks.On(*p.koi.Sitter.Genes)
	fixed := 2*widget.Padding + k.Measure(width, drawHead) + k.Measure(width, p.drawButtons)
	facts := k.Measure(width, p.drawFacts)
	r := p.room(shown)
	r.H = min(r.H, fixed+portraitHeight+facts)
	spare := r.H - fixed
	portrait := scalar.Clamp(spare-facts, markedPortraitHeight, portraitHeight)
	portrait = max(min(portrait, spare-leastFactsHeight), leastPortraitHeight)
	k.Panel(r, k.Corner)
	if p.left {
		p.Bars.Dock(r)
	}
	column := k.Column(r.Inset(widget.Padding, widget.Padding))
	p.drawPortrait(column.CutTop(portrait))
	drawHead(column)
	k.Footer(&column.Rect, p.drawButtons)
	p.scroll.Measured(facts, column.H)
	k.Scrolled("panel.facts", column.Rect, &p.scroll, p.drawFacts)
}

// room is the most that the panel may take: between the bars, and above the cards of the hand.
func (p *Panel) room(shown float32) widget.Rect {
	k := p.Kit
	r := widget.Rect{X: k.Safe().Right() - panelWidth + 30*(1-shown), Y: p.Bars.PanelTop() - widget.GapSmall, W: panelWidth}
	if p.left {
		r.X = k.Screen.W - r.Right()
		r.Y = p.Bars.PanelTop()
	}
	r.H = k.Safe().Bottom() - shell.BarHeight - widget.GapTight - r.Y
	if hand := p.deck.RestingHand(); hand.Overlaps(r) {
		r.H = hand.Y - widget.Gap - r.Y
	}
	return r
}

func (p *Panel) drawPortrait(r widget.Rect) {
	const rosetteHeight, mostRosettes = 34, 3
	koi.DrawMarkedPortrait(p.Context, r, p.koi.Sitter, koi.FacingLeft, p.remarks.Marks())
	rosettes := widget.Rect{X: r.X + widget.GapTight, Y: r.Y + widget.GapTight, H: rosetteHeight}
	rosettes.W = koi.RosettesWidth(rosetteHeight, mostRosettes)
	koi.DrawRosettes(p.Context, rosettes, p.koi.Ribbons.All())
	p.drawCloseButton(r)
}

// drawCloseButton goes in the corner of a portrait.
func (p *Panel) drawCloseButton(r widget.Rect) {
	const size = 24
	corner := widget.Rect{X: r.Right() - size - widget.GapSmall, Y: r.Y + widget.GapSmall, W: size, H: size}
	if p.Kit.Button(corner, widget.Button{ID: "panel.close", Icon: widget.Close, Tip: assets.Say("garden.close"), Hint: input.Cancel}) {
		p.Close()
	}
}
