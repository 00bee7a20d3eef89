package nishiki

import (
	"nishiki/internal/mod"
	"nishiki/render/ui"
)

// Mod is what a mod hands to [Main]: its Name, its Systems, its Actions, its Assets, and the components of other mods that it Needs.
type Mod = mod.Mod

// Action is a mod's button in the bar: the Phrase of its label, a Key for it, and the Command that it sends.
type Action = ui.Action
