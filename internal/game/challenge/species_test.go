package challenge_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
	"nishiki/procgen/koicode"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
)

// mossBall is registered from outside package plant, as a mod would do it. It has no phrases and no tunables.
var mossBall = plant.Register(plant.Definition{
	Number: 240,
	Name:   "moss ball",
	Depths: plant.Depths{LeastM: -1000, MostM: 0},
	Build: func(p plant.Specimen, _ *assets.Tuning) *model.Model {
		return model.Build(func(mesh *model.Mesh, _ float32) {
			mesh.Grid(model.Disc, 1, 1, func(u, v float32) model.Vertex {
				return model.Vertex{At: mgl32.Vec3{u, 0.1, v}.Mul(p.Size), Normal: mgl32.Vec3{0, 1, 0}}
			})
		})
	},
})

func TestANewSpeciesCanBeWonGrownAndTraded(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "challenges"), 0o755); err != nil {
		t.Fatal(err)
	}
	const chapter = "title = 'Moss'\nabout = 'Moss.'\n[moss]\ntitle = 'Moss'\nstory = 'Soft.'\nhint = 'Wait.'\npicture = 'Kohaku'\n" +
		"needs.variety = 'Kohaku'\ngives.plants = ['Moss ball', 'fern']\n"
	if err := os.WriteFile(filepath.Join(dir, "challenges", "moss.toml"), []byte(chapter), 0o644); err != nil {
		t.Fatal(err)
	}
	files, err := assets.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	book, err := challenge.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if got := book.Find("moss").Gives.Plants; !slices.Equal(got, []plant.Species{mossBall, plant.Fern}) {
		t.Errorf("the challenge gives %v", got)
	}

	gift := plant.Plant{Species: mossBall, Seed: 3, Size: 1}
	if mossBall.Label() != "Moss ball" || plant.Grow(gift, assets.Defaults()).HeightM != 0.1 {
		t.Errorf("it is called %q, or its own Build was not used", mossBall.Label())
	}
	card, err := koicode.Parse(koicode.Card{Plant: &gift}.Code())
	if err != nil || *card.Plant != gift {
		t.Errorf("its code gives %+v, %v", card.Plant, err)
	}
	gift.Species--
	if _, err := koicode.Parse(koicode.Card{Plant: &gift}.Code()); err == nil {
		t.Error("the code of a species that is not registered was read")
	}
}
