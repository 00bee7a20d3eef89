package genome

// Pigment is a colour of skin. How it is drawn is a tunable; which one a koi has is genetic.
type Pigment uint8

// The natural pigments, then from Blue on those that only mutation brings.
const (
	NoPigment Pigment = iota
	White
	Red
	Orange
	Yellow
	Black
	Brown
	Slate  // the grey-blue of an Asagi
	Indigo // the dark scale row of a Shusui
	Blue
	Purple
	Green
	Pink
	PigmentCount
)

var pigmentNames = [PigmentCount]string{
	"none", "white", "red", "orange", "yellow", "black", "brown", "slate", "indigo", "blue", "purple", "green", "pink",
}

func (p Pigment) String() string { return pigmentNames[p] }

// Fantasy reports whether no real koi has the pigment.
func (p Pigment) Fantasy() bool { return p >= Blue }
