package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/planting"
)

func (tb *table) begun() []NewGarden {
	host, _ := tb.ui.Host.(*savedGardens)
	return host.begun
}

func TestANewGardenHasTheChosenLayoutAndSeed(t *testing.T) {
	begin := func(buttons ...string) NewGarden {
		tb := newSmallTable(t)
		tb.pushID("menu", "gardens.new", "layouts.gravel")
		tb.pushID(append(buttons, "layouts.begin")...)
		tb.play(Input{Typed: "Stones"})
		tb.keys(ebiten.KeyEnter)
		if len(tb.begun()) != 1 {
			t.Fatalf("it began %+v", tb.begun())
		}
		return tb.begun()[0]
	}
	first := begin()
	if first.Name != "Stones" || first.Layout != planting.Gravel || first.Replaces {
		t.Errorf("it began %+v", first)
	}
	if rolled := begin("layouts.roll"); rolled.Seed == first.Seed || rolled.Layout != first.Layout {
		t.Errorf("a roll gave %+v after %+v", rolled, first)
	}
	if back := begin("layouts.roll", "layouts.back"); back != first {
		t.Errorf("going back gave %+v, want %+v", back, first)
	}
}

func TestAFirstGardenCanBeKeptOrSwappedUntilPlayBegins(t *testing.T) {
	given := NewGarden{Name: "My garden", Layout: planting.Marsh, Seed: 9}
	offered := func() *table {
		tb := newSmallTable(t)
		tb.ui.OfferOtherGardens(given)
		for range 20 {
			tb.play(Input{})
		}
		return tb
	}
	tb := offered()
	tb.pushID("layouts.offer", "layouts.begin")
	if len(tb.begun()) > 0 || tb.ui.shell.Sheets.AnyOpen() {
		t.Errorf("keeping the garden began %+v", tb.begun())
	}

	tb = offered()
	tb.pushID("layouts.offer", "layouts.empty", "layouts.begin")
	if got := tb.begun(); len(got) != 1 || got[0].Layout != planting.Empty || got[0].Name != given.Name || !got[0].Replaces {
		t.Errorf("swapping it began %+v", got)
	}

	tb = offered()
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{Learnt: [c.Lessons]bool{c.Carrying: true}})
	tb.play(Input{})
	if tb.ui.first.Garden != nil {
		t.Error("the offer outlasts the first deed")
	}
}

// numberedGardens has a garden with the name that would be suggested first.
type numberedGardens struct{ savedGardens }

func (*numberedGardens) Gardens() []SavedGarden {
	return []SavedGarden{{Path: "a", Name: "Willow pond"}, {Path: "b", Name: "GARDEN 3"}}
}

func TestTheSuggestedNameOfANewGardenIsOneThatNoOtherHas(t *testing.T) {
	tb, host := newSmallTable(t), &numberedGardens{}
	tb.ui.Host = host
	tb.pushID("menu", "gardens.new", "layouts.begin", "question.done")
	if len(host.begun) != 1 || host.begun[0].Name != "Garden 4" {
		t.Errorf("it began %+v", host.begun)
	}
}

func TestAnErrorDoesNotMoveTheButtonsOfTheGardenFiles(t *testing.T) {
	tb := newSmallTable(t)
	tb.pushID("menu", "gardens.open_file")
	tb.look()
	before := tb.ui.shell.Kit.PlaceOf("gardens.look_again")
	tb.scene.Notices = []c.Notice{{Text: "That file is no garden.", Grave: true}}
	if !tb.reads("That file is no garden.") || tb.ui.shell.Kit.PlaceOf("gardens.look_again") != before {
		t.Errorf("the button went from %v to %v", before, tb.ui.shell.Kit.PlaceOf("gardens.look_again"))
	}
}
