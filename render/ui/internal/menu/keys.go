package menu

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/modui"
	"nishiki/render/ui/internal/shell"
)

// keysPage lets the player choose keys.
type keysPage struct {
	waiting input.Action // the action that waits for its new key, or empty
}

const keyColumnGap, leastKeyWidth = 18, 78

// keyRow is a line of keys.toml.
type keyRow struct {
	action       input.Action
	phrase       string
	usualSetting assets.Setting
}

// keyColumns has a column for each group of lines in keys.toml.
var keyColumns = sync.OnceValue(func() (columns [][]keyRow) {
	outlines := assets.Outlines()
	for _, group := range outlines[slices.IndexFunc(outlines, func(o assets.Outline) bool { return o.Name == "keys" })].Groups {
		var rows []keyRow
		for _, entry := range group {
			_, name, _ := strings.Cut(entry.Key, ".")
			rows = append(rows, keyRow{input.Action(name), "menu." + entry.Key, assets.Setting{Key: entry.Key, Value: entry.Default}})
		}
		columns = append(columns, rows)
	}
	return columns
})

func actionName(ctx *shell.Context, action input.Action) string {
	if action.OfMod() {
		return assets.Say(ctx.Bars.Control(action).Label)
	}
	return assets.Say("menu." + action.Setting())
}

func (p *keysPage) draw(ctx *shell.Context, r widget.Rect, scroll *widget.Scroll) {
	k := ctx.Kit
	p.listen(ctx)
	k.Footer(&r, func(column *widget.Column) { p.drawFooter(ctx, column) })
	r.CutBottom(widget.Gap)
	k.Scrolled("menu.page", r, scroll, func(column *widget.Column) {
		p.drawMods(ctx, column)
		column.Split(len(keyColumns()), keyColumnGap, func(n int, part *widget.Column) {
			for _, row := range keyColumns()[n] {
				p.drawRow(ctx, part, row.phrase, row.action)
			}
		})
	})
	if p.waiting != "" && !k.InputBlocked {
		k.WantKeys()
		k.Hint("controls.hint.cancel", input.CancelText)
	}
}

// drawMods comes first, because a notice about a mod's key sends the player here.
func (p *keysPage) drawMods(ctx *shell.Context, column *widget.Column) {
	k, controls := ctx.Kit, ctx.Bars.Controls(shell.ModBar)
	if len(controls) == 0 {
		return
	}
	column.Line(assets.Say("mod_keys.title"), k.Subheading())
	for line := range slices.Chunk(controls, len(keyColumns())) {
		column.Split(len(keyColumns()), keyColumnGap, func(n int, part *widget.Column) {
			if n < len(line) {
				p.drawRow(ctx, part, "menu.keys."+string(line[n].Action), line[n].Action)
			}
		})
	}
	for _, control := range controls {
		column.Text(modui.ClashWords(ctx, control.Action), k.Small())
	}
	column.Rule(widget.Padding)
}

func (p *keysPage) drawRow(ctx *shell.Context, column *widget.Column, id string, action input.Action) {
	k, name := ctx.Kit, actionName(ctx, action)
	button := widget.Button{ID: id, Label: cmp.Or(ctx.In.Keymap.Caption(action), assets.Say("mod_keys.no_key"))}
	width := max(leastKeyWidth, k.LeastButtonWidth(button, widget.RowHeight))
	if p.waiting == action {
		button.Label = "?"
		button.On = true
	}
	twoLines := 2*k.Cell().Line() + widget.GapTight // so that a long name keeps the columns in step
	place := column.Labelled(twoLines, width, widget.RowHeight, func(words *widget.Column) {
		words.Text(name, k.Cell())
	})
	k.Name(name, place)
	if k.Button(place, button) {
		p.waiting = action
	}
}

func (p *keysPage) drawFooter(ctx *shell.Context, column *widget.Column) {
	advice := assets.Say("menu.keys_advice")
	if p.waiting != "" {
		advice = assets.Say("menu.keys_press", actionName(ctx, p.waiting), ctx.In.Keymap.Caption(input.CancelText))
	}
	reset := widget.Button{ID: "menu.keys_reset", Icon: widget.Undo, Label: assets.Say("menu.keys_reset")}
	if drawAdviceAndReset(ctx.Kit, column, advice, reset) {
		for _, row := range slices.Concat(keyColumns()...) {
			ctx.Send(c.Tune(row.usualSetting))
		}
		if len(ctx.Bars.Controls(shell.ModBar)) > 0 {
			ctx.Send(c.Tune{Key: input.ModKeysSetting})
		}
	}
}

// drawAdviceAndReset is the foot of the pages of keys and of buttons. It reports whether the button was pressed.
func drawAdviceAndReset(k *widget.Kit, column *widget.Column, advice string, reset widget.Button) bool {
	const leastWidth = 150
	width := max(leastWidth, k.ButtonWidth(reset, widget.LargeHeight))
	place := column.Labelled(widget.LargeHeight, width, widget.LargeHeight, func(words *widget.Column) { words.Text(advice, k.Small()) })
	return k.Button(place, reset)
}

// listen gives the next key to the action that waits. An action that had that key gets the one that is given up.
func (p *keysPage) listen(ctx *shell.Context) {
	if p.waiting == "" || ctx.Kit.InputBlocked {
		return
	}
	if ctx.In.Take(input.CancelText) {
		p.waiting = ""
		return
	}
	key, pressed := ctx.In.TakeSettableKey()
	if !pressed {
		return
	}
	keymap := &ctx.In.Keymap
	change := keymap.Rebind(p.waiting, key)
	for _, setting := range change.Settings {
		ctx.Send(c.Tune(setting))
	}
	if change.Swapped != "" {
		name := actionName(ctx, change.Swapped)
		ctx.Notices.Tell(assets.Say("menu.keys_swapped", name, keymap.CaptionOf(key), keymap.CaptionOf(change.SwappedTo)))
	} else if len(keymap.Displaced(p.waiting, key)) > 0 {
		ctx.Notices.Tell(assets.Say("menu.keys_displaced", keymap.CaptionOf(key)))
	}
	p.waiting = ""
}
