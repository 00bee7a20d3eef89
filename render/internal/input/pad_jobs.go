package input

import (
	"errors"
	"fmt"
	"math/bits"
	"net/url"
	"slices"
	"strings"

	"nishiki/assets"
)

// ButtonsSetting is the tunable that holds the buttons of the gamepad which the player has chosen.
const ButtonsSetting = "pad_buttons.chosen"

var buttonTuning = assets.RegisterWith[struct{ Chosen buttonChoice }]("pad_buttons",
	`# The buttons of the gamepad that the player has swapped, as in "choose=B&back=A".
chosen = ""`)

// PadJob is all that one button does by default, in every context. A job moves to another button as a whole, so two
// actions never clash. The sticks and the directional pad are no jobs, and so always lead through the menu.
type PadJob uint8

// padJobs is in the order of the buttons, from PadA to RightClick.
var padJobs = [...]struct{ name, button string }{
	{"choose", "A"}, {"back", "B"}, {"carry", "X"}, {"tools", "Y"},
	{"previous", "LB"}, {"next", "RB"}, {"zoom_out", "LT"}, {"zoom_in", "RT"},
	{"screens", "View"}, {"menu", "Menu"}, {"cursor", "LS"}, {"home", "RS"},
}

// PadJobs is how many jobs there are.
const PadJobs = PadJob(len(padJobs))

const jobButtons PadButton = 1<<PadJobs - 1

// String is the job as the setting writes it.
func (j PadJob) String() string { return padJobs[j].name }

// Vital reports whether the player needs the job to get back to the page on which buttons are chosen.
func (j PadJob) Vital() bool { return j.usualButton()&(PadA|PadB|PadMenu) != 0 }

func (j PadJob) usualButton() PadButton { return 1 << j }

// PadLayout gives each job a button of its own.
type PadLayout [PadJobs]PadButton

// UsualPadLayout is that of the table of bindings.
func UsualPadLayout() (layout PadLayout) {
	for job := range PadJobs {
		layout[job] = job.usualButton()
	}
	return layout
}

// Give gives a job a button. It returns the job that had that button, which gets the one that is given up.
func (l *PadLayout) Give(job PadJob, button PadButton) (holder PadJob) {
	holder = PadJob(slices.Index(l[:], button))
	l[holder], l[job] = l[job], button
	return holder
}

// Setting is what makes the game use the layout.
func (l *PadLayout) Setting() assets.Setting {
	var pairs []string
	for job := range PadJobs {
		if l[job] != job.usualButton() {
			pairs = append(pairs, job.String()+"="+buttonName(l[job]))
		}
	}
	return assets.Setting{Key: ButtonsSetting, Value: strings.Join(pairs, "&")}
}

// apply turns the buttons of a row of the table into those that the player has chosen.
func (l *PadLayout) apply(usual PadButton) PadButton {
	chosen := usual &^ jobButtons
	for job := range PadJobs {
		if usual&job.usualButton() != 0 {
			chosen |= l[job]
		}
	}
	return chosen
}

func buttonName(button PadButton) string { return padJobs[bits.TrailingZeros32(uint32(button))].button }

// buttonChoice is written as the query of a URL. A job that it leaves out has its usual button.
type buttonChoice string

// UnmarshalText refuses a choice that would leave a job with no button of its own.
func (c *buttonChoice) UnmarshalText(text []byte) error {
	if _, err := buttonChoice(text).layout(); err != nil {
		return err
	}
	*c = buttonChoice(text)
	return nil
}

func (c buttonChoice) layout() (PadLayout, error) {
	usual, layout := UsualPadLayout(), UsualPadLayout()
	pairs, err := url.ParseQuery(string(c))
	if err != nil {
		return usual, errors.New("must be pairs of JOB=BUTTON, joined by &")
	}
	for job := range PadJobs {
		if !pairs.Has(job.String()) {
			continue
		}
		name := pairs.Get(job.String())
		at := slices.IndexFunc(usual[:], func(button PadButton) bool { return strings.EqualFold(buttonName(button), name) })
		if at < 0 {
			return usual, fmt.Errorf("must give %s one of A, B, X, Y, LB, RB, LT, RT, View, Menu, LS and RS, not %q", job, name)
		}
		layout[job] = usual[at]
		pairs.Del(job.String())
	}
	if len(pairs) > 0 {
		return usual, fmt.Errorf(`must name jobs such as "choose", "back" and "carry", not %q`, pairs.Encode())
	}
	for job := range PadJobs {
		if first := PadJob(slices.Index(layout[:], layout[job])); first != job {
			return usual, fmt.Errorf("must not give %s to both %s and %s", buttonName(layout[job]), first, job)
		}
	}
	return layout, nil
}

// PadLayout has the buttons that the player has chosen.
func (m *Keymap) PadLayout() PadLayout {
	layout, _ := m.buttons.layout() // UnmarshalText has checked it
	return layout
}

// TakeSettableButton consumes the input of this frame if a button that a job may have went down, and returns that.
func (s *State) TakeSettableButton() (button PadButton, found bool) {
	pressed := s.frame.Pad.Pressed &^ s.takenPad & jobButtons
	if s.allKeysTaken || pressed == 0 {
		return 0, false
	}
	s.TakeKeys()
	return 1 << bits.TrailingZeros32(uint32(pressed)), true
}
