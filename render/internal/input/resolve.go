package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// resolver gives every action its keys, so that no two actions of one context have the same.
type resolver struct {
	*Keymap
	rows []*boundAction
}

// The rounds in which keys are given out. An earlier round wins.
const (
	settingRound      = iota // a setting whose key lies where it does on an American keyboard
	movedSettingRound        // a setting whose label lies elsewhere
	fixedRound               // any other key that this keyboard has
	missingLabelRound        // a label that no key types without a modifier
	roundCount
)

func (r *resolver) giveOutKeys() {
	r.giveKeysTo(slices.DeleteFunc(slices.Clone(r.rows), func(row *boundAction) bool { return row.yields }))
	r.giveKeysTo(slices.DeleteFunc(slices.Clone(r.rows), func(row *boundAction) bool { return !row.yields }))
	r.captionWithoutAltGr(Smaller)
	r.captionWithoutAltGr(Larger)
	// A mod that has lost its key looks for another last, so that it takes none from the game.
	for _, row := range r.rows {
		if row.lacksKey() && row.action.OfMod() {
			r.findAnotherKey(row)
		}
	}
}

// captionWithoutAltGr shows an action's second key if its first is a sign that this keyboard hides behind a modifier.
func (r *resolver) captionWithoutAltGr(action Action) {
	if row := r.bound[action]; row.signs != "" {
		row.caption = "Ctrl+" + arrowSigns[row.keys[1].place]
	}
}

func (b *boundAction) lacksKey() bool { return len(b.keys) > 0 && b.caption == "" }

func (r *resolver) giveKeysTo(rows []*boundAction) {
	for round := range roundCount {
		for _, row := range rows {
			for n, key := range row.keys {
				if r.roundOf(row, n) == round {
					r.give(row, key, n == 0)
				}
			}
		}
	}
	for _, row := range rows {
		if row.lacksKey() && !row.action.OfMod() {
			r.findAnotherKey(row)
		}
	}
}

func (r *resolver) roundOf(row *boundAction, n int) int {
	key := row.keys[n].Key
	switch place, found := r.layout.find(key); {
	case !found:
		return missingLabelRound
	case !row.settable && !row.chosen || n > 0:
		return fixedRound
	case place == key.place:
		return settingRound
	default:
		return movedSettingRound
	}
}

// give hands a row one of the keys that it asks for, unless that is taken.
// A label that the keyboard lacks goes by its American place. If it is a sign, typing that sign works too.
func (r *resolver) give(row *boundAction, key chord, first bool) {
	place, found := r.layout.find(key.Key)
	placed := r.claim(row, stroke{place, key.ctrl, key.alt}, first)
	typed := !found && !isLetter(key.place)
	if typed {
		row.signs += meaning(key.place)
		r.signs += meaning(key.place)
	}
	if !first || !placed && !typed {
		return
	}
	row.caption = r.layout.caption(place)
	if key.byLabel {
		row.caption = meaning(key.place)
	}
	if sign := arrowSigns[place]; sign != "" && !row.settable && !row.chosen {
		row.caption = sign
	}
	if key.ctrl {
		row.caption = "Ctrl+" + row.caption
	}
}

// claim gives a row a stroke, and reports whether that was free.
func (r *resolver) claim(row *boundAction, s stroke, first bool) bool {
	if r.holder(s, row.context) != nil {
		return false
	}
	if first {
		row.strokes = slices.Insert(row.strokes, 0, s)
		row.placed = true
	} else {
		row.strokes = append(row.strokes, s)
	}
	return true
}

// holder is the action that has a stroke in any part of a context, or nil.
// Text fields are left out: each one decides which of the actions in InText it offers.
func (r *resolver) holder(s stroke, context Context) *boundAction {
	for _, row := range r.rows {
		if row.context&context&^InText != 0 && slices.Contains(row.strokes, s) {
			return row
		}
	}
	return nil
}

// spareKeys are for an action that finds every letter taken, as one that works everywhere can.
var spareKeys = []ebiten.Key{ebiten.KeyF7, ebiten.KeyF8, ebiten.KeyF9, ebiten.KeyF5, ebiten.KeyF4, ebiten.KeyF12, ebiten.KeyInsert}

// findAnotherKey is for an action whose key is taken, so that no shortcut is lost.
func (r *resolver) findAnotherKey(row *boundAction) {
	asked := row.keys[0]
	row.moved = true
	for _, place := range slices.Concat(r.givenUp(row), []ebiten.Key{asked.place}, r.unusedLetters(), spareKeys) {
		if r.claim(row, stroke{place, asked.ctrl, asked.alt}, true) {
			row.caption = r.layout.caption(place)
			return
		}
	}
}

// givenUp lists a row's usual key, then the usual key of the action that has taken that one, and so on.
func (r *resolver) givenUp(row *boundAction) (places []ebiten.Key) {
	key := row.keys[0].Key
	if row.settable {
		key = r.usual[row.action]
	}
	for {
		place, _ := r.layout.find(key)
		if slices.Contains(places, place) {
			return places
		}
		places = append(places, place)
		taker := r.holder(stroke{key: place}, row.context)
		if taker == nil || !taker.settable {
			return places
		}
		key = r.usual[taker.action]
	}
}

// unusedLetters lists the places of the letters in the order of the alphabet. Those that no context uses come first.
func (r *resolver) unusedLetters() []ebiten.Key {
	var unused, used []ebiten.Key
	for letter := ebiten.KeyA; letter <= ebiten.KeyZ; letter++ {
		place, _ := r.layout.find(Key{place: letter, byLabel: true})
		if r.holder(stroke{key: place}, Everywhere) == nil {
			unused = append(unused, place)
		} else {
			used = append(used, place)
		}
	}
	return append(unused, used...)
}
