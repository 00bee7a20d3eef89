package widget

// The distances between things, in points.
const (
	GapHair  = 2  // between the buttons of a bar
	GapTight = 4  // between the parts of one thing
	GapSmall = 6  // between buttons that belong together
	Gap      = 8  // between neighbours
	GapLarge = 12 // between groups
	Padding  = 14 // from the edge of a panel to what is on it
	GapWide  = 20 // between the parts of a sheet
)

// The heights of controls, in points.
const (
	ChipHeight   = 26 // on a small panel
	RowHeight    = 30 // in a list, or a row of many controls
	ButtonHeight = 32
	LargeHeight  = 36 // the main buttons of a sheet
)

// The rounding of corners, in points. Theme.Corner is that of panels.
const (
	RowCorner   = 8
	LabelCorner = 10
)

// MainButtonWidth is the least width of a button that answers a question, so that a short word is easy to hit.
const MainButtonWidth = 92
