package tuner

import (
	"crypto/sha256"
	"errors"
	"fmt"
)

// step is one thing that was done in the page. Each kind uses some of the fields.
type step struct {
	Do    string `json:"do"`
	Key   string `json:"key"`
	Value string `json:"value"` // as it was typed: a value, a look's name or a sound's text
	File  string `json:"file"`  // of a look or a sound
	Was   string `json:"was"`   // the sound's text that the page showed

	Layer int      `json:"layer"` // in Was, from 1; 0 is what comes before the first
	Count int      `json:"count"` // how many numbers the page showed in the key's value
	Item  int      `json:"item"`  // the first of those numbers to replace
	Typed []string `json:"typed"` // what replaces them
	From  any      `json:"from"`  // the key's whole value as the page showed it, or nil
	To    any      `json:"to"`    // its new value, or nil to remove the key

	Dragging bool   `json:"dragging"` // more of the same drag will follow
	Agreed   string `json:"agreed"`   // the token of a question that was answered with yes
}

// outcome is the result of a step. A step that succeeded has no refusal and no question.
type outcome struct {
	Refused  string    `json:"refused"`
	Question *question `json:"question"`
	Reversed *subject  `json:"reversed"` // by an undo or a redo
}

// question stops a step that would replace someone's work.
type question struct {
	Text  string `json:"text"`
	Token string `json:"token"`
}

func (q *question) Error() string { return q.Text }

// confirm returns a question as an error, unless the user has agreed to it. The agreement is valid only while atStake,
// the work that would be lost, stays the same.
func confirm(text, atStake, agreed string) error {
	token := fmt.Sprintf("%x", sha256.Sum256([]byte(text+atStake)))
	if agreed == token {
		return nil
	}
	return &question{text, token}
}

func (t *tuner) outcomeOf(err error) outcome {
	if err == nil {
		return outcome{}
	}
	if q, ok := errors.AsType[*question](err); ok {
		return outcome{Question: q}
	}
	return outcome{Refused: t.files.Problems(err)[0]}
}

func (t *tuner) newDraft(f folder) *draft { return &draft{folder: f, originals: t.originals} }

// applyStep carries out a step, and notes it for undo.
func (t *tuner) applyStep(f folder, h *history, s step) error {
	d := t.newDraft(f)
	switch s.Do {
	case "undo":
		h.dragged = ""
		return t.reverseStep(d, &h.past, &h.future)
	case "redo":
		h.dragged = ""
		return t.reverseStep(d, &h.future, &h.past)
	}
	var saved []change
	err := t.edit(d, s)
	if err == nil {
		saved, err = d.save()
	}
	h.record(s, saved)
	return err
}

func (t *tuner) edit(d *draft, s step) error {
	switch s.Do {
	case "set":
		return t.setTyped(d, s.Key, s.Value)
	case "saveLook":
		return t.saveLook(d, s.Value, s.Agreed)
	case "wearLook":
		return t.applyLook(d, s.File, s.Agreed)
	case "deleteLook":
		return deleteLook(d, s.File, s.Agreed)
	case "setSoundNumbers":
		return t.editSound(d, s, t.setSoundNumbers)
	case "setSoundKey":
		return t.editSound(d, s, t.setSoundKey)
	case "addLayer":
		return t.editSound(d, s, addLayer)
	case "removeLayer":
		return t.editSound(d, s, removeLayer)
	case "typeSound":
		return t.typeSound(d, s)
	case "resetSound":
		return resetSound(d, s)
	}
	return fmt.Errorf("the tuner cannot %q; reload the page", s.Do)
}
