package components

// pendingCommands is on the Garden of a save that was made between the sending of some commands and their tick.
var pendingCommands = Register[[]SavedCommand]("nishiki.commands", Spec{Saved: true})

// SavedCommand is a command that was waiting when its garden was saved.
type SavedCommand struct {
	Name string
	Gob  []byte
}

// KeepCommands has every save include the commands that waiting lists. It returns those that the last save included.
func (w *World) KeepCommands(waiting func() []SavedCommand) (saved []SavedCommand) {
	w.waiting = waiting
	if pending := pendingCommands.Get(w, Garden); pending != nil {
		saved = *pending
	}
	pendingCommands.Remove(w, Garden)
	return saved
}

// notePending is called just before the garden is copied for a save.
func (w *World) notePending() {
	if w.waiting == nil {
		return
	}
	if pending := w.waiting(); len(pending) > 0 {
		pendingCommands.Set(w, Garden, pending)
	} else {
		pendingCommands.Remove(w, Garden)
	}
}
