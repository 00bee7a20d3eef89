package tuner

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/audio"
	"nishiki/internal/settings/tomlfile"
)

const maxUndoSteps = 1000

// history is what one browser tab did, as the changes of each step.
type history struct {
	past, future [][]change
	dragged      string // the control whose drag has begun the last step, if that drag goes on
}

// record adds a step. The moves of one drag are one step.
func (h *history) record(changes []change, control string, dragging bool) {
	continues := control != "" && control == h.dragged
	if !dragging || !continues {
		h.dragged = ""
	}
	if len(changes) == 0 {
		return
	}
	if dragging {
		h.dragged = control
	}
	h.future = nil
	if !continues {
		h.past = append(h.past[max(0, len(h.past)+1-maxUndoSteps):], changes)
		return
	}
	step := h.past[len(h.past)-1]
	for _, c := range changes {
		last := &step[len(step)-1]
		if last.file == c.file && last.after == c.before { // else someone edited the file between the two
			last.after = c.after
		} else {
			step = append(step, c)
		}
	}
	h.past[len(h.past)-1] = step
}

// reverseStep reverses the last step of one list, and adds the reversal to the other list. It serves for both undo and
// redo.
func (t *tuner) reverseStep(d *draft, from, to *[][]change) error {
	if len(*from) == 0 {
		return nil
	}
	var kept error
	for _, c := range slices.Backward((*from)[len(*from)-1]) {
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
	saved, err := d.save()
	if len(saved) > 0 {
		*to = append(*to, saved)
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
	if !now.exists || strings.HasPrefix(c.file, looksDir+"/") {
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
