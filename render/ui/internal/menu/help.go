package menu

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// HelpScreen is the sheet that lists the controls.
func HelpScreen() shell.Screen {
	return shell.Screen{
		Control: shell.Control{Action: input.OpenHelp, Bar: shell.GameBar, Icon: widget.Help, Tip: "garden.bar.help", Unlisted: true},
		Sheet:   &help{},
	}
}

type help struct {
	lines  [helpColumnCount][]widget.Hint // in this frame
	scroll widget.Scroll
}

// helpEntry is one line about some actions. With no actions, it is a line for each control of a bar.
type helpEntry struct {
	actions []input.Action
	phrase  string
	bar     shell.Bar
}

func about(phrase string, actions ...input.Action) helpEntry {
	return helpEntry{actions: actions, phrase: phrase}
}

const helpColumnCount = 3

type helpColumn struct {
	title   string
	entries []helpEntry
}

var mouseHelp = [helpColumnCount]helpColumn{
	{"help.koi", []helpEntry{
		about("help.carry", input.Carry),
		about("help.stow", input.DragToHand),
		about("help.place", input.PlaceCard),
		about("help.put_back", input.PutBack),
		about("help.follow", input.Watch),
		about("help.startle", input.Startle),
		about("help.look", input.ChooseKoi),
		about("help.pair", input.Pair),
		about("help.card", input.StowOrCompare),
		about("help.inspect", input.Inspect),
		about("help.rename", input.Rename),
		about("help.release", input.ReleaseOrDiscard),
		{bar: shell.CardBar},
		about("controls.play_by_keyboard", input.Confirm),
	}},
	{"help.garden", []helpEntry{
		{bar: shell.ToolBar},
		about("help.size", input.Smaller, input.Larger),
		about("building.help", input.ShrinkThing, input.GrowThing, input.RollThing, input.NextColor),
		{bar: shell.UndoBar},
		{bar: shell.ScreenBar},
		{bar: shell.ModBar},
		about("help.back", input.Cancel),
	}},
	{"help.view", []helpEntry{
		about("help.orbit", input.Orbit),
		about("help.move", input.PanForward, input.PanLeft, input.PanBack, input.PanRight),
		about("help.zoom", input.Scroll),
		{bar: shell.CameraBar},
		{bar: shell.GameBar},
	}},
}

var keyboardHelp = [helpColumnCount]helpColumn{
	{"help.koi", []helpEntry{
		about("controls.help.cursor", input.Left, input.Up, input.Down, input.Right),
		about("controls.help.use", input.Confirm),
		about("controls.help.carry", input.Grab),
		about("controls.help.next", input.Next),
		about("controls.help.cards", input.ToCards),
		about("controls.help.buttons", input.NextWidget),
		about("controls.help.free_cursor", input.FreeCursor),
		about("help.pair", input.Pair),
		about("help.card", input.StowOrCompare),
		about("help.inspect", input.Inspect),
		about("help.rename", input.Rename),
		about("help.release", input.ReleaseOrDiscard),
		{bar: shell.CardBar},
	}},
	mouseHelp[1],
	{"help.view", []helpEntry{
		about("controls.help.move", input.PanForward, input.PanLeft, input.PanBack, input.PanRight),
		{bar: shell.CameraBar},
		{bar: shell.GameBar},
	}},
}

var padHelp = [helpColumnCount]helpColumn{
	{"help.koi", []helpEntry{
		about("controls.help.cursor", input.MoveCursor),
		about("controls.help.use", input.Confirm),
		about("controls.help.carry", input.Grab),
		about("controls.help.next", input.Previous, input.Next),
		about("controls.help.cards", input.ToCards),
		about("controls.help.back", input.Cancel),
	}},
	{"help.garden", []helpEntry{
		about("controls.hint.tools", input.ToolWheel),
		about("controls.hint.screens", input.ScreenWheel),
		about("controls.help.buttons", input.Up, input.Left, input.Right),
		about("help.size", input.Smaller, input.Larger),
		about("controls.help.extend", input.Extend),
		about("menu.title", input.OpenMenu),
	}},
	{"help.view", []helpEntry{
		about("controls.help.orbit", input.Orbit),
		about("help.zoom", input.ZoomOut, input.ZoomIn),
		about("garden.bar.home", input.ViewAll),
		about("controls.help.pages", input.PageUp, input.PageDown),
		about("controls.help.free_cursor", input.FreeCursor),
	}},
}

var helpByDevice = [...]*[helpColumnCount]helpColumn{input.Mouse: &mouseHelp, input.Keyboard: &keyboardHelp, input.Gamepad: &padHelp}

func (e helpEntry) appendTo(lines []widget.Hint, ctx *shell.Context) []widget.Hint {
	if e.actions != nil {
		return append(lines, widget.Hint{Words: assets.Say(e.phrase), Actions: e.actions})
	}
	for _, control := range ctx.Bars.Controls(e.bar) {
		if ctx.Kit.CapsWidth(control.Action) > 0 && !control.Unlisted {
			lines = append(lines, widget.Hint{Words: assets.Say(control.Tip), Actions: []input.Action{control.Action}})
		}
	}
	return lines
}

func (*help) Title() string { return assets.Say("garden.bar.help") }

func (h *help) Size(ctx *shell.Context) (width, height float32) {
	for n, column := range helpByDevice[ctx.In.Device] {
		h.lines[n] = h.lines[n][:0]
		for _, entry := range column.entries {
			h.lines[n] = entry.appendTo(h.lines[n], ctx)
		}
	}
	width = ctx.Sheets.Width(960)
	return width, ctx.Kit.Measure(width, func(column *widget.Column) { h.fill(ctx.Kit, column) })
}

func (h *help) Draw(ctx *shell.Context, r widget.Rect) {
	ctx.Kit.Scrolled("help", r, &h.scroll, func(column *widget.Column) { h.fill(ctx.Kit, column) })
}

func (h *help) fill(k *widget.Kit, column *widget.Column) {
	column.Text(assets.Say("help.life"), k.Lead())
	column.Space(widget.Padding)
	column.Split(helpColumnCount, widget.GapWide+widget.GapHair, func(n int, part *widget.Column) {
		part.Text(assets.Say(mouseHelp[n].title), k.Subheading())
		part.Space(widget.GapHair)
		part.Rule(widget.Gap)
		drawHelpLines(k, part, h.lines[n])
	})
}

func drawHelpLines(k *widget.Kit, column *widget.Column, lines []widget.Hint) {
	const pad = 5 // over and under a line
	var keyRoom float32
	for _, line := range lines {
		keyRoom = max(keyRoom, k.CapsWidth(line.Actions...)+2*pad)
	}
	keys := column.CutLeft(keyRoom)
	for _, line := range lines {
		column.Space(pad)
		k.Caps(widget.Rect{X: keys.X, Y: column.Y, W: keys.W, H: k.Cell().Line()}, k.Ink, line.Actions...)
		column.Text(line.Words, k.Cell())
		column.Space(pad)
	}
}
