package catalogue

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

func load(t *testing.T, name, text string) (Catalogue, error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "catalogue")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	files, err := assets.Open(filepath.Dir(dir))
	if err != nil {
		t.Fatal(err)
	}
	return Load(files, []string{"my_koi"})
}

func groupOf(groups []Group, species Species) (names []string) {
	for _, group := range groups {
		if slices.Contains(group.Species, species) {
			names = append(names, group.Called())
		}
	}
	return names
}

func TestAnotherFileWinsOverTheGames(t *testing.T) {
	c, err := load(t, "a.toml", `group.tea.title = "For tea"
group.tea.plants = ["Fern"]
open.plants = ["lotus"]
challenge.my_koi.plants = ["fern"]
show.town.champion.items = ["stepping_stone"]`)
	if err != nil {
		t.Fatal(err)
	}
	fern := Plant(plant.Fern)
	if got := groupOf(c.Groups(nil), fern); !slices.Equal(got, []string{"For tea"}) {
		t.Errorf("the fern is in %v", got)
	}
	if c.LockOf(Plant(plant.Lotus)) != (Lock{}) || !slices.Equal(c.Behind(Lock{Challenge: "my_koi"}), []Species{fern}) ||
		c.LockOf(Item(item.SteppingStone)) != (Lock{Show: "town", Prize: "champion"}) {
		t.Errorf("the locks are %v", c.locks)
	}
}

func TestASpeciesThatNoFileListsIsOpenAndHasAGroup(t *testing.T) {
	c, err := load(t, "species.toml", "")
	if err != nil {
		t.Fatal(err)
	}
	groups := c.Groups([]Guest{{Kind: "turtle"}, {Kind: "palm", Group: "trees"}})
	for species, want := range map[Species]string{
		Plant(plant.Lotus): "Water plants", Plant(plant.Maple): "Trees", Plant(plant.Fern): "Flowers and grasses",
		Item(item.Rock): "Others", {Kind: "turtle"}: "Others", {Kind: "palm"}: "Trees",
	} {
		if got := groupOf(groups, species); !slices.Equal(got, []string{want}) || c.LockOf(species) != (Lock{}) {
			t.Errorf("%v is in %v, behind %v", species, got, c.LockOf(species))
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, cause := range map[string]string{
		`open.plants = ["lotos"]`:              "the nearest is lotus",
		`challenge.my_coi.plants = ["fern"]`:   "the nearest is my_koi",
		`show.town.second.plants = ["fern"]`:   "ribbon, first, champion",
		`plants = ["fern"]`:                    "the keys are",
		`group.trees.plant = ["fern"]`:         "the keys are",
		`group.others.guests = ["crocodile"]`:  "no mod has registered",
		`group.others.title = ["two", "ones"]`: "one text",
	} {
		_, err := load(t, "a.toml", "\n"+text)
		if err == nil || !strings.Contains(err.Error(), "a.toml:2") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
