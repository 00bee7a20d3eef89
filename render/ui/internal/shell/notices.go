package shell

import (
	"slices"
	"strconv"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// mostToasts is how many ordinary notices show at once.
const mostToasts = 3

// Notices shows signs and toasts at the top of the window. A sign tells of a state, and stays while that lasts.
// A toast tells of an event, and goes after a while.
type Notices struct {
	ctx      *Context
	toasts   []toast // the oldest first
	count    int
	y        float32 // where the next sign or toast goes
	reserved float32 // the height at the bottom of the window that a sheet leaves to a grave toast
}

type toast struct {
	id, text string
	topic    string    // a newer toast on the same topic replaces it
	undo     c.Command // may be nil
	grave    bool      // it stays until it is dismissed
	queued   bool      // it is grave, and waits for its turn
	behind   int       // the grave ones that wait, if it is the last that shows
	lead     Lead
	festive  bool
	shownS   float32 // since it came
	ageS     float32 // since it came, or was last pointed at
	over     bool    // it is fading out
	gone     bool    // it has faded out
}

// toastFor is the one place where a notice of the game is put into words.
func toastFor(notice c.Notice) toast {
	return toast{
		text: notice.String(), topic: notice.Topic, undo: notice.Undo, grave: notice.Grave,
		lead: Lead{Koi: notice.Koi, Screen: notice.Screen}, festive: notice.Festive,
	}
}

// Tell shows words of the interface's own.
func (n *Notices) Tell(words string) { n.add(toast{text: words}) }

// AnyGrave reports whether a notice waits to be dismissed.
func (n *Notices) AnyGrave() bool { return n.firstGrave() != nil }

// Showing lists the words of the toasts that are not fading out, the oldest first.
func (n *Notices) Showing() (words []string) {
	for _, one := range n.toasts {
		if !one.over {
			words = append(words, one.text)
		}
	}
	return words
}

func (n *Notices) take(scene *snapshot.Scene) {
	for _, notice := range scene.Notices {
		n.add(toastFor(notice))
	}
	if slices.ContainsFunc(scene.Notices, func(notice c.Notice) bool { return notice.Festive }) {
		n.ctx.Sound("celebrate")
	}
	scene.Notices = scene.Notices[:0]
	for at := range n.toasts {
		n.toasts[at].lead.Read(scene)
	}
}

// Dismiss ends the toasts that lead to a screen, as the player has gone there.
func (n *Notices) Dismiss(screen string) {
	n.DismissIf(func(lead Lead) bool { return lead.Screen == screen })
}

// DismissIf ends the toasts that lead to what the player is looking at.
func (n *Notices) DismissIf(seen func(Lead) bool) {
	for at, one := range n.toasts {
		n.toasts[at].over = one.over || seen(one.lead) && !one.grave
	}
}

func (n *Notices) add(next toast) {
	for at, old := range n.toasts {
		// Undo reaches only the latest change, so an older offer would bring back the wrong koi.
		bothUndo := old.undo != nil && next.undo != nil
		if old.text == next.text || old.topic != "" && old.topic == next.topic || bothUndo {
			n.toasts[at].over = true
		}
	}
	n.count++
	next.id = "toast " + strconv.Itoa(n.count)
	n.toasts = append(n.toasts, next)
	room := mostToasts
	for at, old := range slices.Backward(n.toasts) {
		celebrating := old.festive && old.shownS < celebrationS && room > -mostToasts
		if celebrating {
			room--
		} else if !old.over && old.undo == nil && !old.grave { // an offer to undo is never pushed out
			room--
			n.toasts[at].over = room < 0
		}
	}
	if len(n.toasts) > 3*mostToasts { // more came in one frame than can fade out
		n.toasts = slices.DeleteFunc(n.toasts, func(old toast) bool { return old.over })
	}
}

// Undo sends a command that undoes something, and withdraws the offer to undo.
func (n *Notices) Undo(command c.Command) {
	n.ctx.Send(command)
	for at, one := range n.toasts {
		n.toasts[at].over = one.over || one.undo != nil
	}
}
