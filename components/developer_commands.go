package components

// Step lets one tick of the garden's time pass, and leaves the garden paused.
type Step struct{}

// CommandName is "nishiki.step".
func (Step) CommandName() string { return "nishiki.step" }

// EditField changes one value in a saved component, for developers. A value that the game could not have made is refused
// with a notice on the topic EditTopic.
type EditField struct {
	Entity    ID
	Component string
	// Path has the names of fields and the numbers of elements that lead to the value. It is empty for the whole component.
	Path []string
	// Value is a number, true or false, a text, or a list of those in brackets.
	Value string
}

// CommandName is "nishiki.edit_field".
func (EditField) CommandName() string { return "nishiki.edit_field" }

// EditTopic is that of the notice that refuses an EditField.
const EditTopic = "edit field"

// Editable reports whether EditField can change a component. It cannot change the game's bookkeeping, such as the
// library and the terrain, on which the systems' working state depends.
func Editable(component Component) bool {
	switch component {
	case Poses, Swims, Flights, Genes, Lives, Identities, Favourites, Courtships, Clutches, Pellets,
		Placements, Plants, Seedlings, Items, Guests, Skies, Weathers, RNG:
		return true
	default:
		return component.Spec().Saved && component.Owner() != ""
	}
}
