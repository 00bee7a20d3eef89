package score

// Parameter is a number that the game posts with an event.
type Parameter uint8

// The parameters.
const (
	Size Parameter = iota
	Speed
	Rain
	Wind
	Cloud
	Dusk
	Hour
	Snow
	Spring
	Summer
	Autumn
	Winter
	parameters
)

// Values has a number for each parameter.
type Values [parameters]float32

// Parameters describes each one. The default is what an audition starts from, unless the event has an example.
var Parameters = [parameters]Spec{
	Size:  {"size", "m", 0, 10, 0.6},
	Speed: {"speed", "m/s", 0, 20, 2},
	Rain:  {"rain", "", 0, 1, 0},
	Wind:  {"wind", "", 0, 1, 0.3},
	Cloud: {"cloud", "", 0, 1, 0},
	Dusk:  {"dusk", "", 0, 1, 0},
	Hour:  {"hour", "h", 0, 24, 9},
	Snow:  {"snow", "", 0, 1, 0},

	Spring: {"spring", "", 0, 1, 0},
	Summer: {"summer", "", 0, 1, 0},
	Autumn: {"autumn", "", 0, 1, 0},
	Winter: {"winter", "", 0, 1, 0},
}

// Spec is the name and range of a number.
type Spec struct {
	Name, Unit        string
	Min, Max, Default float32
}

// Clamp limits x to the range, and turns NaN into the minimum.
func (s Spec) Clamp(x float32) float32 {
	if x > s.Min {
		return min(x, s.Max)
	}
	return s.Min
}
