package nishiki

import (
	"nishiki/internal/mod"
	"nishiki/render/ui"
)

// Mod is what a mod hands to [Main]. Only the name is required.
//
//	Name    string           // how messages speak of it
//	About   string           // a sentence for the Mods page
//	Systems []systems.System // join the schedule; its panels and screens are here too
//	Actions []Action         // its buttons
//	Assets  fs.FS            // an embed.FS of a folder called assets, laid out like the game's
//	Needs   []string         // the components of other mods that it cannot do without
//
//	Version    int                    // of its saved and traded data; 0 counts as 1
//	Migrations []components.Migration // bring older data to that version
type Mod = mod.Mod

// Action is a mod's button in the bar: the Phrase of its label, a Key for it, and the Command that it sends
// or the Screen that it opens.
type Action = ui.Action
