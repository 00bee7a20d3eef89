package ui

import "nishiki/render/ui/internal/shell"

type (
	// ModList is all that the Mods page shows.
	ModList = shell.ModList
	// ListedMod is a line on that page.
	ListedMod = shell.ListedMod
	// ModChange is something that the player asks for there.
	ModChange = shell.ModChange
)

// What a ModChange may do.
const (
	RereadMods     = shell.RereadMods
	ShowModsFolder = shell.ShowModsFolder
	SwitchModOn    = shell.SwitchModOn
	SwitchModOff   = shell.SwitchModOff
	RemoveMod      = shell.RemoveMod
	RevertMod      = shell.RevertMod
	AcceptMod      = shell.AcceptMod
	DeclineMod     = shell.DeclineMod
)

// ShowMods opens the menu at the Mods page.
func (i *Interface) ShowMods() { i.menu.ShowMods(&i.shell.Context) }

// ShowsMods reports whether the player is looking at the Mods page.
func (i *Interface) ShowsMods() bool { return i.menu.ShowsMods(&i.shell.Context) }
