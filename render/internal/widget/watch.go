package widget

// Mark is something that was drawn, as Kit.Watch sees it.
type Mark struct {
	Kind MarkKind
	Rect
	Text    string // of a line of text, or the id of a control
	Cut     bool   // the text did not fit, and ends in an ellipsis
	Clip    Rect   // only this part of the window could be drawn on
	Focused bool   // the control has the focus
}

// MarkKind says what a Mark is.
type MarkKind uint8

// The kinds of Mark.
const (
	TextMark    MarkKind = iota
	PaperMark            // a panel, a label or a tip, which hides what was drawn before
	RingMark             // a ring that points at something
	ControlMark          // a widget that can have the focus
)

func (k *Kit) report(mark Mark) {
	if k.Watch != nil && k.Alpha > 0 {
		mark.Clip = k.clip
		k.Watch(mark)
	}
}
