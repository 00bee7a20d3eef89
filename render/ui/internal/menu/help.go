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
	lines  [len(helpColumns)][]helpLine // in this frame
	scroll widget.Scroll
}

// helpLine is a key or a gesture, and what it does.
type helpLine struct{ caption, words string }

// helpEntry is one line about some actions. With no actions, it is a line for each control of a bar.
type helpEntry struct {
	actions []input.Action
	phrase  string
	bar     shell.Bar
}

func about(phrase string, actions ...input.Action) helpEntry {
	return helpEntry{actions: actions, phrase: phrase}
}

var helpColumns = [...]struct {
	title   string
	entries []helpEntry
}{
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
	}},
	{"help.garden", []helpEntry{
		{bar: shell.ToolBar},
		about("help.size", input.Smaller, input.Larger),
		about("building.help", input.ShrinkThing, input.GrowThing, input.RollThing, input.NextColor),
		{bar: shell.UndoBar},
		{bar: shell.ScreenBar},
		{bar: shell.CardBar},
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

func (e helpEntry) appendTo(lines []helpLine, ctx *shell.Context) []helpLine {
	keymap := &ctx.In.Keymap
	if e.actions != nil {
		caption := keymap.Caption(e.actions[0])
		for _, action := range e.actions[1:] {
			caption += " " + keymap.Caption(action)
		}
		return append(lines, helpLine{caption, assets.Say(e.phrase)})
	}
	for _, control := range ctx.Bars.Controls(e.bar) {
		if caption := keymap.Caption(control.Action); caption != "" && !control.Unlisted {
			lines = append(lines, helpLine{caption, assets.Say(control.Tip)})
		}
	}
	return lines
}

func (*help) Title() string { return assets.Say("garden.bar.help") }

func (h *help) Size(ctx *shell.Context) (width, height float32) {
	const leastHeight = 470
	for n, column := range helpColumns {
		h.lines[n] = h.lines[n][:0]
		for _, entry := range column.entries {
			h.lines[n] = entry.appendTo(h.lines[n], ctx)
		}
	}
	width = ctx.Sheets.Width(860)
	return width, max(leastHeight, ctx.Kit.Measure(width, func(column *widget.Column) { h.fill(ctx.Kit, column) }))
}

func (h *help) Draw(ctx *shell.Context, r widget.Rect) {
	ctx.Kit.Scrolled("help", r, &h.scroll, func(column *widget.Column) { h.fill(ctx.Kit, column) })
}

func (h *help) fill(k *widget.Kit, column *widget.Column) {
	column.Text(assets.Say("help.life"), k.Lead())
	column.Space(widget.Padding)
	column.Split(len(helpColumns), widget.GapWide+widget.GapHair, func(n int, part *widget.Column) {
		part.Text(assets.Say(helpColumns[n].title), k.Subheading())
		part.Space(widget.GapHair)
		part.Rule(widget.Gap)
		drawHelpLines(k, part, h.lines[n])
	})
}

func drawHelpLines(k *widget.Kit, column *widget.Column, lines []helpLine) {
	const pad = 5 // over and under a line
	var keyRoom float32
	for _, line := range lines {
		keyRoom = max(keyRoom, k.KeyWidth(line.caption)+2*pad)
	}
	keys := column.CutLeft(keyRoom)
	for _, line := range lines {
		column.Space(pad)
		k.KeyCap(widget.Rect{X: keys.X, Y: column.Y, W: keys.W, H: k.Cell().Line()}, line.caption, k.Ink)
		column.Line(line.words, k.Cell())
		column.Space(pad)
	}
}
