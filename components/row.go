package components

import "strconv"

// Row is one line of a mod's screen, or of what it adds to a panel. It is plain data, which the interface sets in the
// player's style. Its words are shown as they are, so take them from assets.Say.
type Row struct {
	Kind  RowKind
	Label string
	Value string // set to the right of the label
	Tip   string // shown under the cursor; it may be empty

	Share   float32 // of a bar, from 0 to 1
	Thing   ID      // of a link
	Command Command // of a button. Without one the button is faint, and its tip can say why.
}

// RowKind is how a Row is set.
type RowKind uint8

// The kinds of row.
const (
	AsText RowKind = iota
	AsHeading
	AsValue
	AsBar
	AsLink
	AsButton
)

// MostRows is how many rows one panel or screen of a mod can have. Any more are left out.
const MostRows = 200

// TextRow is a paragraph.
func TextRow(text string) Row { return Row{Kind: AsText, Label: text} }

// HeadingRow begins a part.
func HeadingRow(text string) Row { return Row{Kind: AsHeading, Label: text} }

// ValueRow is a label with some words beside it.
func ValueRow(label, value string) Row { return Row{Kind: AsValue, Label: label, Value: value} }

// NumberRow is a label with a number beside it, rounded to some decimals.
func NumberRow(label string, number float64, decimals int) Row {
	const mostDecimals = 9
	return ValueRow(label, strconv.FormatFloat(number, 'f', min(max(decimals, 0), mostDecimals), 64))
}

// BarRow is a label with a bar that is filled to some share, from 0 to 1.
func BarRow(label string, share float32) Row { return Row{Kind: AsBar, Label: label, Share: share} }

// LinkRow names a koi, a plant or a guest, and takes the player to it. The value may be empty.
func LinkRow(thing ID, value string) Row { return Row{Kind: AsLink, Thing: thing, Value: value} }

// ButtonRow sends a command. Buttons that follow each other stand side by side.
func ButtonRow(label string, command Command) Row {
	return Row{Kind: AsButton, Label: label, Command: command}
}
