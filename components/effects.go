package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// Sound is an event for the mixer. Game code says what happened and knows nothing of how it sounds.
// What lasts, such as rain, is posted again at least once a second, and fades when that stops.
type Sound struct {
	Event    string     // such as "splash"
	At       mgl32.Vec3 // where in the garden, in metres
	SizeM    float32    // of the thing that made it
	SpeedMps float32
	Sky      Sky // the game fills this in
	From     ID  // tells lasting sounds of one name apart
}

// Ripple pushes the water's surface down at one place.
type Ripple struct {
	At       mgl32.Vec2 // x and z, in metres
	RadiusM  float32
	DepthM   float32
	Droplets int // thrown into the air
}

// Notice is something to tell the player.
type Notice struct {
	// Message is put into words where it is shown. If it is nil, Text is shown as it is.
	Message *assets.Message
	Text    string
	Undo    Command // offered beside the text; may be nil
	// Grave notices stay until the player dismisses them.
	Grave bool
	// A notice takes the place of earlier ones on its Topic, if it has one.
	Topic string
	// Koi is the koi or card that it is about, which the player can go to. It may be Nobody.
	Koi ID
	// Screen is the action of a screen that it leads to, such as "book". It may be empty.
	Screen string
	// Festive notices tell of a first, a record or a prize, and are celebrated.
	Festive bool
}

// String is what the player reads.
func (n Notice) String() string {
	if n.Message != nil {
		return n.Message.String()
	}
	return n.Text
}
