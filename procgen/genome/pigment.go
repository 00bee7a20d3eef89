package genome

// Pigment is a colour of skin. How it is drawn is a tunable; which one a koi has is genetic.
type Pigment uint8

// The natural pigments, from Blue on those that only mutation brings, and from Teal on those of Koi Farm.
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
	Teal
	Moss // dark green
	Plum
	Bordeaux
	Umber // dark grey-brown
	PigmentCount
)

var pigmentNames = [PigmentCount]string{
	"none", "white", "red", "orange", "yellow", "black", "brown", "slate", "indigo", "blue", "purple", "green", "pink",
	"teal", "moss", "plum", "bordeaux", "umber",
}

func (p Pigment) String() string { return pigmentNames[p] }

// Fantasy reports whether no real koi has the pigment.
func (p Pigment) Fantasy() bool { return p >= Blue }
