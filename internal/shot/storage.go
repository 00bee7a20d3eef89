package shot

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// storageScenes are the scenes of where cards lie.
var storageScenes = []scene{
	{"hand", screen(0, func(p *player, _ []sighting) error {
		hand, err := p.collect(c.Hand, "Showa", "Yamabuki Ogon", "Kohaku", "Ginrin Butterfly Sanke", "Asagi", "Tancho")
		if err != nil {
			return err
		}
		p.game.Send(c.Receive{To: c.Hand, Faces: []*c.Face{
			grow.Face(c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Size: 1}}, nil),
			grow.Face(c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Size: 1}}, nil),
		}})
		p.tickQuietly()
		p.rest()
		p.rest()
		at, _ := p.find(hand[3].Name)
		p.point(at)
		p.point(at.Add(mgl32.Vec2{0, -0.12 * float32(p.Height)}))
		return nil
	})},
	{"storage", screen(0, func(p *player, _ []sighting) error {
		for n, name := range []string{"Show koi", "Breeding stock", "To trade", "錦鯉"} {
			p.game.Send(c.MakeFolder{Parent: c.Storage, Name: name, Color: uint8(2*n + 1)})
		}
		p.game.Send(c.MakeFolder{Parent: c.Bin + 2, Name: "Ginrin carriers", Color: 4})
		kinds := append(variety.Judged(), "Ginrin Showa", "Butterfly Kujaku", "Doitsu Sanke")
		for folder, kinds := range [...][]string{
			c.Hand: kinds[:4], c.Storage: kinds, c.Bin + 1: kinds[2:9], c.Bin + 2: kinds[:3], c.Bin + 5: kinds[5:7],
		} {
			if _, err := p.collect(c.FolderID(folder), kinds...); err != nil {
				return err
			}
		}
		p.press("storage")
		return nil
	})},
	{"table", screen(0, showTable)},
	{"full_hand", screen(0, showFullHand)},
	{"roster", screen(0, showRoster)},
}

// collect gives the player a card of each of some varieties.
func (p *player) collect(to c.FolderID, kinds ...string) (faces []*c.Face, err error) {
	rng := p.game.Rand
	for _, kind := range kinds {
		thing, err := bred(names.Pick(rng), kind, 200+rng.Uint32N(3000), rng)
		if err != nil {
			return nil, err
		}
		faces = append(faces, grow.Face(thing, c.LifeTuning.Of(p.Tuning)))
	}
	p.game.Send(c.Receive{Faces: faces, To: to})
	p.tickQuietly()
	return faces, nil
}
