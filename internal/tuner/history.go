package tuner

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"nishiki/audio"
	"nishiki/internal/settings/tomlfile"
)

const maxUndoSteps = 1000

// history is what one browser tab did.
type history struct {
	past, future []doneStep
	dragged      string // the control whose drag has begun the last step, if that drag goes on
}

// doneStep is a step that can be undone or redone.
type doneStep struct {
	subject subject
	changes []change
}

// subject is enough of a step for the page to name it.
type subject struct {
	Do    string `json:"do"`
	Key   string `json:"key"`
	File  string `json:"file"`
	Layer int    `json:"layer"`
}

// toReverse is the subject of the step that an undo or a redo would reverse, or nil.
func (h *history) toReverse(do string) *subject {
	steps := map[string][]doneStep{"undo": h.past, "redo": h.future}[do]
	if len(steps) == 0 {
		return nil
	}
	last := steps[len(steps)-1].subject
	return &last
}

func isInLook(c change) bool { return strings.HasPrefix(c.file, looksDir+"/") }

// makesLook reports whether some changes only save a new look.
func makesLook(changes []change) bool {
	return slices.ContainsFunc(changes, func(c change) bool { return path.Dir(c.file) == looksDir && !c.before.exists })
}

// record adds a step. The moves of one drag are one step. Saving a new look is none, because undoing the edits before it
// must not delete it.
func (h *history) record(s step, changes []change) {
	control := fmt.Sprint(s.Do, s.File, s.Key, s.Layer, s.Item)
	continues := control == h.dragged
	if !s.Dragging || !continues {
		h.dragged = ""
	}
	if len(changes) == 0 || makesLook(changes) {
		return
	}
	if s.Dragging {
		h.dragged = control
	}
	h.future = nil
	if !continues {
		h.past = append(h.past[max(0, len(h.past)+1-maxUndoSteps):], doneStep{subject{s.Do, s.Key, s.File, s.Layer}, changes})
		return
	}
	drag := &h.past[len(h.past)-1]
	for _, c := range changes {
		last := &drag.changes[len(drag.changes)-1]
		if last.file == c.file && last.after == c.before { // else someone edited the file between the two
			last.after = c.after
		} else {
			drag.changes = append(drag.changes, c)
		}
	}
}

// reverseStep reverses the last step of one list, and adds the reversal to the other list. It serves for both undo and
// redo.
func (t *tuner) reverseStep(d *draft, from, to *[]doneStep) error {
	if len(*from) == 0 {
		return nil
	}
	last := (*from)[len(*from)-1]
	var kept error
	for _, c := range slices.Backward(last.changes) {
		now, err := d.current(c.file)
		if err != nil {
			return err
		}
		reversed, ok := t.reverse(c, now)
		if !ok {
			kept = fmt.Errorf("%s was edited elsewhere after that step, and that edit is kept", c.file)
			continue
		}
		d.put(c.file, now, reversed)
	}
	if kept != nil && slices.ContainsFunc(last.changes, isInLook) { // half of a look would be a mixture of two
		*from = (*from)[:len(*from)-1]
		return kept
	}
	saved, err := d.save()
	if len(saved) > 0 {
		*to = append(*to, doneStep{last.subject, saved})
	}
	if err != nil {
		return err // the step stays, to be tried again
	}
	*from = (*from)[:len(*from)-1]
	return kept
}

// reverse takes one change out of a file as it is now. It fails if that would harm a later edit.
func (t *tuner) reverse(c change, now version) (version, bool) {
	if now == c.after || now == c.before {
		return c.before, true
	}
	if !now.exists || isInLook(c) {
		return now, false
	}
	text, ok := merge(c.after.text, c.before.text, now.text)
	if !ok || t.isValid(c.file, now.text) && !t.isValid(c.file, text) {
		return now, false
	}
	return version{text, true}, true
}

// isValid checks a merged text. Two valid edits can make an invalid file, for example by adding the same key twice.
func (t *tuner) isValid(file, text string) bool {
	if isSoundFile(file) {
		return audio.Check(t.files, file, []byte(asShown(text))) == nil
	}
	assignments, _ := tomlfile.Assignments(text)
	keys := map[string]bool{}
	for _, a := range assignments {
		keys[fullKey(file, a.Key)] = true
	}
	return len(keys) == len(assignments)
}
