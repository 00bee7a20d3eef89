package registry_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/lib/origin"
	"nishiki/procgen/internal/registry"
)

var tablesMade int

// newTable has a name of its own, because names stay claimed for as long as the process runs.
func newTable() *registry.Table[uint8, string] {
	tablesMade++
	return &registry.Table[uint8, string]{What: fmt.Sprint("tree", tablesMade), Phrases: "things.plant."}
}

func TestNumbersNeedNoOrderAndMayHaveGaps(t *testing.T) {
	table := newTable()
	table.Add(origin.Game, 255, "oak", "last")
	table.Add(origin.Game, 0, "ash", "first")
	if err := origin.Mistakes(); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(table.All(), []uint8{0, 255}) || *table.MustGet(255) != "last" || table.Name(0) != "ash" {
		t.Errorf("the table has %v", table.All())
	}
	if table.Has(7) || *table.Get(7) != "" || table.Name(7) != table.What+" 7" {
		t.Errorf("a free number is called %q", table.Name(7))
	}
}

func TestAMistakeIsRefusedWithItsFix(t *testing.T) {
	for _, mistake := range []struct {
		number    uint8
		name, fix string
	}{
		{0, "elm", `"elm" has the number 0, which "white ash" has already; give the newer of the two a number that nothing has, such as 1`},
		{1, "white ash", "give this one another name"},
		{1, "white_ash", "give this one another name"},
		{1, "", "needs a name"},
		{1, "Elm", "small letters"},
	} {
		table := newTable()
		table.Add(origin.Game, 0, "white ash", "first")
		table.Add(origin.Game, mistake.number, mistake.name, "second")
		if got := fmt.Sprint(origin.Mistakes()); !strings.Contains(got, mistake.fix) {
			t.Errorf("%+v gave %s", mistake, got)
		}
		if len(table.All()) != 1 || *table.Get(0) != "first" {
			t.Errorf("%+v changed the table", mistake)
		}
	}
}

func TestWordsComeFromPhrasesOrElseFromTheName(t *testing.T) {
	table := newTable()
	table.Add(origin.Game, 0, "maple", "")
	table.Add(origin.Game, 1, "weeping fig", "")
	variant := func(seed uint32) string { return []string{"", "red maple", "blue maple"}[seed] }
	for seed, want := range []string{"In summer leaf", "In autumn red", "In summer leaf"} {
		if title, remark := table.About(0, variant, uint32(seed)); title != "Momiji" || remark != want {
			t.Errorf("seed %d is %q, %q", seed, title, remark)
		}
	}
	title, remark := table.About(1, nil, 0)
	if table.Label(1) != "Weeping fig" || title != "Weeping fig" || remark != "" {
		t.Errorf("with no phrases it is %q, %q, %q", table.Label(1), title, remark)
	}
}
