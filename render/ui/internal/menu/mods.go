package menu

import (
	"cmp"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/chooser"
	"nishiki/render/ui/internal/shell"
)

// modsPage is the index of the page in pages.
const modsPage = 8

// ShowMods opens the menu at the top of the Mods page.
func (m *Menu) ShowMods(ctx *shell.Context) {
	if ctx.Sheets.Top() != m {
		ctx.Sheets.Show(m)
	}
	m.turnTo(ctx, modsPage)
}

// ShowsMods reports whether the Mods page is in sight.
func (m *Menu) ShowsMods(ctx *shell.Context) bool { return ctx.Sheets.Top() == m && m.page == modsPage }

// rereadMods lets the page show what has been put into the folder by hand.
func (m *Menu) rereadMods(ctx *shell.Context) {
	if m.page == modsPage {
		ctx.Host.ChangeMods(shell.ModChange{Do: shell.RereadMods})
	}
}

func (m *Menu) drawMods(ctx *shell.Context, r widget.Rect) {
	k, list := ctx.Kit, ctx.Host.Mods()
	k.Footer(&r, func(column *widget.Column) { drawModsFooter(ctx, column, list) })
	if len(list.Mods)+len(list.Offers) == 0 {
		k.Middle(r, func(column *widget.Column) { drawNoMods(k, column) })
		return
	}
	k.Scrolled("mods.list", r, &m.scroll, func(column *widget.Column) {
		for _, offer := range list.Offers {
			drawMod(k, column, "offer "+offer.Path, offer, offerButtons(ctx, offer))
		}
		for _, mod := range list.Mods {
			drawMod(k, column, cmp.Or(mod.Path, mod.Name), mod, modButtons(ctx, mod))
		}
	})
}

func drawNoMods(k *widget.Kit, column *widget.Column) {
	const iconSize = 44
	k.Icon(widget.Inward, column.CutTop(iconSize).Middle(), iconSize, k.Gold)
	column.Space(widget.Gap)
	column.Text(assets.Say("mod_page.none"), k.Heading().Centred())
	column.Space(widget.GapTight)
	column.Text(assets.Say("mod_page.about"), k.Faint().Centred())
}

func drawModsFooter(ctx *shell.Context, column *widget.Column, list shell.ModList) {
	const mostLines = 4
	k := ctx.Kit
	column.Space(widget.Gap)
	if list.Outcome != "" {
		style := k.Body()
		if list.Failed {
			style = style.In(k.Seal)
		}
		lines := k.Wrap(list.Outcome, column.W, style)
		for _, line := range lines[:min(len(lines), mostLines)] {
			column.Text(line, style)
		}
		column.Space(widget.Gap)
	}
	row := column.Row(widget.LargeHeight, widget.Gap)
	restart := widget.Button{
		ID: "mods.restart", Label: assets.Say("mod_page.restart"), Tip: assets.Say("mod_page.restart_tip"), On: list.RestartDue,
	}
	if k.Button(row.Right(k.ButtonWidth(restart, row.H)+widget.GapWide), restart) {
		ctx.Host.Restart()
	}
	hint := assets.Say("mod_page.locked")
	if list.Folder != "" {
		hint = assets.Say("mod_page.drop")
		if row.Button(widget.Button{ID: "mods.install", Icon: widget.Inward, Tip: assets.Say("files.install_tip"), Quiet: true}) {
			ctx.Sheets.Push(chooser.New(shell.ForMods))
		}
		if row.Button(widget.Button{ID: "mods.folder", Icon: widget.Folder, Tip: assets.Say("mod_page.folder_tip", list.Folder)}) {
			ctx.Host.ChangeMods(shell.ModChange{Do: shell.ShowModsFolder})
		}
	}
	k.Middle(row.Rect, func(words *widget.Column) { words.Text(hint, k.Small()) })
}

func asking(ctx *shell.Context, verb shell.ModVerb, mod shell.ListedMod) func(widget.Rect) {
	return func(widget.Rect) { ctx.Host.ChangeMods(shell.ModChange{Do: verb, Path: mod.Path}) }
}

func offerButtons(ctx *shell.Context, mod shell.ListedMod) (row listRow) {
	decline := widget.Button{ID: "mods.decline ", Label: assets.Say("deck.cancel"), Tip: assets.Say("mod_page.decline_tip")}
	accept := widget.Button{ID: "mods.accept ", Label: assets.Say("mod_page.install"), Tip: assets.Say("mod_page.install_tip"), On: true}
	row.add(decline, asking(ctx, shell.DeclineMod, mod))
	row.add(accept, asking(ctx, shell.AcceptMod, mod))
	return row
}

func modButtons(ctx *shell.Context, mod shell.ListedMod) (row listRow) {
	if mod.Removed {
		return row
	}
	if mod.HasOlder {
		back := widget.Button{ID: "mods.back ", Icon: widget.Undo, Tip: assets.Say("mod_page.back_tip"), Plain: true}
		row.add(back, asking(ctx, shell.RevertMod, mod))
	}
	remove := widget.Button{ID: "mods.remove ", Icon: widget.Bin, Tip: assets.Say("mod_page.remove_tip"), Plain: true, Quiet: true}
	remove.Refuse(mod.Fixed)
	row.add(remove, func(place widget.Rect) {
		ctx.Popup.Show(place, &shell.Confirmation{
			Title: assets.Say("mod_page.remove_ask"),
			Words: assets.Say("mod_page.remove_words", mod.Name),
			Yes:   assets.Say("mod_page.remove_yes"),
			Do:    func() { asking(ctx, shell.RemoveMod, mod)(place) },
		})
	})
	toggle, verb := widget.Button{Label: assets.Say("menu.off"), Tip: assets.Say("mod_page.on_tip")}, shell.SwitchModOn
	if mod.On {
		toggle = widget.Button{Label: assets.Say("menu.on"), Icon: widget.Tick, Tip: assets.Say("mod_page.off_tip"), On: true}
		verb = shell.SwitchModOff
	}
	toggle.ID = "mods.switch "
	toggle.Refuse(mod.Fixed)
	row.add(toggle, asking(ctx, verb, mod))
	return row
}

// drawMod draws a mod's name beside its buttons, and under them what it is and what is wrong with it.
func drawMod(k *widget.Kit, column *widget.Column, id string, mod shell.ListedMod, row listRow) {
	fill := func(inside *widget.Column) {
		drawModHead(k, inside, id, mod, row)
		if mod.About != "" {
			inside.Space(widget.GapHair)
			inside.Text(mod.About, k.Body())
		}
		if mod.Problem != "" {
			inside.Space(widget.GapTight)
			inside.Text(mod.Problem, k.Tag().In(k.Seal))
		}
	}
	r := column.CutTop(k.Measure(column.W-2*widget.Padding, fill) + 2*widget.Gap)
	column.Space(widget.GapSmall)
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.6)
	switch {
	case mod.Problem != "" && mod.On:
		k.Outline(r, widget.LabelCorner, 1, k.Seal, 0.6)
	case mod.Waiting:
		k.Outline(r, widget.LabelCorner, 1.5, k.Gold, 1)
	}
	fill(k.Column(r.Inset(widget.Padding, widget.Gap)))
}

func drawModHead(k *widget.Kit, column *widget.Column, id string, mod shell.ListedMod, row listRow) {
	const leastSwitchWidth = 68
	widths := make([]float32, len(row.buttons))
	var total float32
	for n, b := range row.buttons {
		widths[n] = k.ButtonWidth(b, widget.ButtonHeight)
		if b.Label != "" {
			widths[n] = max(widths[n], leastSwitchWidth)
		}
		total += widths[n] + widget.GapSmall
	}
	name, state := k.Heading(), k.Small()
	if !mod.On {
		name = name.In(k.FaintInk)
	}
	if mod.Waiting {
		state = state.In(k.Gold.Mix(k.Ink, 0.4)).Strong()
	}
	buttons := k.Row(column.Labelled(widget.ButtonHeight, total, widget.ButtonHeight, func(words *widget.Column) {
		words.Line(mod.Name, name)
		words.Line(mod.Details+" · "+mod.State, state)
	}), widget.GapSmall)
	buttons.CutLeft(widget.GapSmall)
	for n, b := range row.buttons {
		b.ID += id
		place := buttons.Left(widths[n])
		if k.Button(place, b) {
			row.does[n](place)
		}
	}
}
