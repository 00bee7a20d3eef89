package widget

import "nishiki/assets"

// Style is how text is set.
type Style struct {
	Size  float32
	Color assets.Color
	Bold  bool
	Align float32 // 0 is left, 0.5 centred and 1 right
}

// Title is for the title of a sheet.
func (t *Theme) Title() Style { return Style{Size: 22, Color: t.Ink, Bold: true} }

// NameTitle is for the name of the koi that a panel or a sheet is about.
func (t *Theme) NameTitle() Style { return Style{Size: 20, Color: t.Ink, Bold: true} }

// Heading is for names.
func (t *Theme) Heading() Style { return Style{Size: 16, Color: t.Ink, Bold: true} }

// PanelTitle is for the title of a small panel or a question.
func (t *Theme) PanelTitle() Style { return Style{Size: 15, Color: t.Ink, Bold: true} }

// Subheading is for the title of a part of a sheet.
func (t *Theme) Subheading() Style { return Style{Size: 14, Color: t.Gold.Mix(t.Ink, 0.2), Bold: true} }

// Lead is for text that stands out a little, such as the name of a setting.
func (t *Theme) Lead() Style { return Style{Size: 14.5, Color: t.Ink} }

// Body is for most text.
func (t *Theme) Body() Style { return Style{Size: 13.5, Color: t.Ink} }

// Faint is Body for text that matters less.
func (t *Theme) Faint() Style { return Style{Size: 13.5, Color: t.FaintInk} }

// Cell is for the values in a table.
func (t *Theme) Cell() Style { return Style{Size: 13, Color: t.Ink} }

// Tag is for a few words over the garden or under a picture.
func (t *Theme) Tag() Style { return Style{Size: 12.5, Color: t.Ink} }

// Small is for captions.
func (t *Theme) Small() Style { return Style{Size: 12, Color: t.FaintInk} }

// Warning is Small for what is wrong.
func (t *Theme) Warning() Style { return Style{Size: 12, Color: t.Seal} }

// Fine is for the smallest print.
func (t *Theme) Fine() Style { return Style{Size: 11, Color: t.FaintInk} }

// In changes the colour.
func (s Style) In(color assets.Color) Style {
	s.Color = color
	return s
}

// Sized changes the size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Strong makes it bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// Centred centres it.
func (s Style) Centred() Style {
	s.Align = 0.5
	return s
}

// Flush sets it against the right edge.
func (s Style) Flush() Style {
	s.Align = 1
	return s
}

// Line is the height of one line.
func (s Style) Line() float32 { return s.Size * 1.45 }
