package moddata

import (
	"nishiki/internal/lib/ecs"
)

// PendingCommandsName is the column of a save that holds the commands which were waiting.
const PendingCommandsName = "nishiki.commands"

// pendingCommands is on the Garden of a save that was made between the sending of some commands and their tick.
var pendingCommands = ecs.RegisterNote[[]SavedCommand](PendingCommandsName)

// SavedCommand is a command that was waiting when its garden was saved.
type SavedCommand struct {
	Name string
	Gob  []byte
}

// KeepCommands has every save include the commands that waiting lists. It returns those that the last save included.
func KeepCommands(w *ecs.World, waiting func() []SavedCommand) (saved []SavedCommand) {
	ecs.BeforeSave(w, func() { notePending(w, waiting()) })
	if pending := ecs.Peek(pendingCommands, w, ecs.First); pending != nil {
		saved = *pending
	}
	pendingCommands.Remove(w, ecs.First)
	return saved
}

// notePending is called just before the garden is copied for a save.
func notePending(w *ecs.World, pending []SavedCommand) {
	if len(pending) > 0 {
		pendingCommands.Set(w, ecs.First, pending)
	} else {
		pendingCommands.Remove(w, ecs.First)
	}
}
