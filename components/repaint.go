package components

// Repaint has every kept picture drawn again, after shaders or phrases have changed. It changes no state.
type Repaint struct{}

// CommandName is "repaint".
func (Repaint) CommandName() string { return "repaint" }
