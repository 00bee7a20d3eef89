package modui

import (
	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/shell"
)

// Layer tells the player, once the title has gone, of mods' actions that did not get their keys.
// It lies over the sheets, so it also withdraws the last frame's request for a screen's rows before an open one renews it.
func Layer(ctx *shell.Context, titleShowing func() bool) shell.Layer {
	told := 0
	return shell.Layer{
		Read: func(scene *snapshot.Scene) { scene.Asked.Screen = "" },
		Draw: func() {
			controls := ctx.Bars.Controls(shell.ModBar)
			if told < len(controls) && ctx.Playing() && !titleShowing() {
				tellOfClashes(ctx, controls[told:])
				told = len(controls)
			}
		},
	}
}

func tellOfClashes(ctx *shell.Context, controls []shell.Control) {
	const mostTold = 2
	var clashes []string
	for _, control := range controls {
		if words := ClashWords(ctx, control.Action); words != "" {
			clashes = append(clashes, words)
		}
	}
	if len(clashes) > mostTold {
		ctx.Notices.Tell(assets.Count("mod_keys.many", len(clashes)))
		return
	}
	for _, words := range clashes {
		ctx.Notices.Tell(assets.Say("mod_keys.told", words))
	}
}

// ClashWords says why a mod's action does not have the key that it asked for. It is empty if it does.
func ClashWords(ctx *shell.Context, action input.Action) string {
	keymap := &ctx.In.Keymap
	clash, lost := keymap.ClashOf(action)
	if !lost {
		return ""
	}
	key, holder := "mod_keys.game_has", ""
	if clash.Holder.OfMod() {
		key, holder = "mod_keys.mod_has", assets.Say(ctx.Bars.Control(clash.Holder).Label)
	}
	name := assets.Say(ctx.Bars.Control(action).Label)
	if keymap.Caption(action) == "" {
		return assets.Say(key+".none", name, clash.Wanted, holder)
	}
	return assets.Say(key+".another", name, clash.Wanted, holder, keymap.Caption(action))
}
