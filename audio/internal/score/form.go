package score

// Shape is the kind of value that a key takes.
type Shape string

// The shapes.
const (
	NumberShape  Shape = "number"
	WholeShape   Shape = "whole"
	RangeShape   Shape = "range" // a number, or two to draw one between
	ListShape    Shape = "list"
	RowsShape    Shape = "rows"
	CurveShape   Shape = "curve" // rows of two, which go up in the first column
	FlagShape    Shape = "flag"
	ChoiceShape  Shape = "choice"
	SamplesShape Shape = "samples" // a choice, or the names of files
)

// Form tells an editor what a key takes.
type Form struct {
	Shape Shape
	// Columns has the range of each number in a row. A single number, a range and a list have one column.
	Columns  []Spec
	Choices  []string // the first is the default
	MostRows int      // 0 if there is no limit
}

// EventForms describes the keys above the first layer, by name.
func EventForms() map[string]Form { return eventKeys(new(Event)).forms() }

// LayerForms describes the keys of a layer, by name.
func LayerForms() map[string]Form { return new(draft).keys().forms() }

func (t table) forms() map[string]Form {
	forms := map[string]Form{}
	for name, key := range t {
		forms[name] = key.form
	}
	return forms
}
