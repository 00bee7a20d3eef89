package shell

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// Control is something that the player can do from a bar. Its button, its key and its line in the help sheet all
// follow from it.
type Control struct {
	Action input.Action // gives the key, and the id of the button
	Bar    Bar
	Icon   widget.Icon
	// Label and Tip are keys of phrases. Label may be empty.
	Label, Tip string
	Do         func()
	// Style changes the button to show the present state. It may be nil.
	Style func(*widget.Button)

	Quiet    bool // it has a sound of its own
	Held     bool // other code reads its key for as long as that is held
	Unlisted bool // the help sheet leaves it out
	Hidden   bool // its button is elsewhere, and not in the bar
}

// Bar is one of the groups of buttons around the window.
type Bar uint8

// The bars.
const (
	ScreenBar Bar = iota // upper right: screens, each with a label
	GameBar              // upper right corner
	ToolBar              // upper left corner
	UndoBar              // beside the tools
	ModBar               // down the left side
	CardBar              // lower left corner
	CameraBar            // lower right corner
	barCount
)

// Button is the control's button as it looks now.
func (control *Control) Button() widget.Button {
	b := widget.Button{
		ID: string(control.Action), Icon: control.Icon,
		Tip: assets.Say(control.Tip), Hint: control.Action, Plain: true, Quiet: control.Quiet,
	}
	if control.Label != "" {
		b.Label = assets.Say(control.Label)
	}
	if control.Style != nil {
		return styled(b, control.Style)
	}
	return b
}

// styled is a function of its own so that only a button with a style is moved to the heap.
func styled(b widget.Button, style func(*widget.Button)) widget.Button {
	style(&b)
	return b
}

// Screen is a sheet that the player opens from a bar, and closes with the same button or key.
type Screen struct {
	// Control describes the button. Its Do is filled in.
	Control
	// Key is for a screen whose Action has no row in the table of bindings. It is named as in keys.toml.
	Key   string
	Sheet Sheet
}

// AddScreen gives a screen its button, its key and its line in the help sheet.
func (ctx *Context) AddScreen(screen Screen) {
	if keys := &ctx.In.Keymap; !keys.Has(screen.Action) {
		if err := keys.AddUnused(screen.Action, input.Everywhere, screen.Key); err != nil {
			panic(fmt.Sprintf("shell: the Key of the screen %q %v", screen.Action, err))
		}
	}
	screen.Quiet = true
	screen.Do = func() { ctx.Sheets.Toggle(screen.Sheet) }
	ctx.Bars.Add(screen.Control)
	ctx.Bars.LeadTo(string(screen.Action), screen.Sheet)
}

// LeadTo has the notices with some Screen open a sheet, unless another sheet has that name.
func (b *Bars) LeadTo(screen string, sheet Sheet) {
	if b.screens == nil {
		b.screens = map[input.Action]Sheet{}
	}
	if b.screens[input.Action(screen)] == nil {
		b.screens[input.Action(screen)] = sheet
	}
}

// LeadToPage is LeadTo for one page of a sheet. turn is called once the sheet is open.
func (b *Bars) LeadToPage(screen string, sheet Sheet, turn func()) {
	b.LeadTo(screen, sheet)
	if b.pageTurns == nil {
		b.pageTurns = map[string]func(){}
	}
	b.pageTurns[screen] = turn
}

// OpensScreen reports whether an action is that of a screen.
func (b *Bars) OpensScreen(action input.Action) bool { return b.screens[action] != nil }

// GameControls are speed, undo, redo, pause and fullscreen.
func (ctx *Context) GameControls() []Control {
	return append(ctx.speedControls(), []Control{{
		Action: input.Undo, Bar: UndoBar, Icon: widget.Undo, Tip: "garden.bar.undo",
		Do: ctx.undoOrRedo,
	}, {
		Action: input.Redo, Bar: UndoBar, Icon: widget.Redo, Tip: "building.redo",
		Do: func() { ctx.Send(c.Redo{}) },
	}, {
		Action: input.Pause, Bar: GameBar, Icon: widget.Pause, Tip: "garden.bar.pause",
		Do: func() { ctx.Send(c.Pause{On: !ctx.State.Clock.Paused}) },
		Style: func(b *widget.Button) {
			if ctx.State.Clock.Paused {
				b.Icon = widget.Play
				b.Tip = assets.Say("garden.bar.resume")
				b.On = true
			}
		},
	}, {
		Action: input.Fullscreen, Bar: GameBar, Icon: widget.Expand, Tip: "garden.bar.fullscreen",
		Do: func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) },
	}}...)
}

// undoOrRedo redoes while Shift is held, as other programs do.
func (ctx *Context) undoOrRedo() {
	if ctx.In.Shift() {
		ctx.Send(c.Redo{})
	} else {
		ctx.Notices.Undo(c.Undo{})
	}
}
