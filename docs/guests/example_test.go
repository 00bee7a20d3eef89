// Runnable examples of a wild guest and of a species. They have a package of their own, because every mod of a program
// that registers a kind must bring its phrases.
package guests_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/systems"
)

// phrases stands in for a mod's assets folder.
var phrases = fstest.MapFS{
	"text/en/things.toml": {Data: []byte("kind.otter = 'Otter'\nkind.buoy = 'Buoy'")},
	"text/en/card.toml": {Data: []byte(`
about.otter.title = "Kawauso"
about.otter.remark = "It comes for the food"
about.buoy.title = "Ukidama"
about.buoy.remark = "A float from a fishing net"`)},
}

func buildBall(guest c.Guest, _ *assets.Tuning) *model.Model {
	radiusM := 0.3 * guest.Size
	return model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Blob(mgl32.Vec3{0, radiusM, 0}, mgl32.Vec3{radiusM, radiusM, radiusM}, 0, assets.Color{})
	})
}

var otter = c.RegisterSort("otter", c.Sort{Build: buildBall, Wild: true})

// A wild otter comes to food and scatters the koi. The player cannot make a card of it.
func Example_wildGuest() {
	comes := systems.Listen("otter comes", func(g *systems.Game, event any) {
		if fed, is := event.(c.Fed); is {
			archetypes.Guest(g.World, c.Guest{Kind: otter, Size: 1}, c.Placement{At: fed.At})
			g.Scatter(fed.At, 4)
		}
	})
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{Name: "otter", Systems: []systems.System{comes}, Assets: phrases})
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	garden.Run(0, c.Feed{At: garden.Shore.MainPond})
	otters := garden.Near(garden.Shore.MainPond, 1, c.Guests)
	garden.Run(0, c.Stow{Things: otters, To: c.Hand})
	fmt.Println(len(otters), "otter,", len(garden.World.Holders(c.Cards)), "cards")
	// Output: 1 otter, 0 cards
}

var buoy = c.RegisterSort("buoy", c.Sort{Build: buildBall, InCatalogue: true, Group: "floats", SolidM: 0.3, LeastM: 0.5, MostM: 100})

// A mod's species is in the catalogue by name. Koi swim round this one.
func Example_species() {
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{Name: "buoys", Assets: phrases})
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	at := garden.Shore.MainPond
	garden.Run(0, c.Furnish{Choice: c.Choice{Species: c.Species{Kind: string(buoy)}, Size: 1}, At: c.Placement{At: at}})
	thing, _ := c.ThingOf(garden.World, garden.Near(at, 1, c.Guests)[0])
	fmt.Println(thing.Called(), garden.Shore.Room(at) < 0)
	// Output: Buoy true
}
