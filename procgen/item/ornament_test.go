package item_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

func TestOnlyLanternsAndTheTeaHouseAreLamps(t *testing.T) {
	each(func(i item.Item, m *model.Model) {
		lamp := strings.HasSuffix(i.Kind.String(), "lantern") || i.Kind == item.TeaHouse
		if lamp != (m.FlameM > 0) {
			t.Errorf("%+v has a flame at %v", i, m.FlameM)
		}
	})
}

func TestEveryColourHasANameAndALookOfItsOwn(t *testing.T) {
	tuning := assets.Defaults()
	for _, kind := range item.AllKinds() {
		var looks []*model.Model
		for n, name := range kind.Colors() {
			if key := "things.color." + strings.ReplaceAll(name, " ", "_"); assets.Say(key) == key {
				t.Errorf("%v lacks the phrase %s", kind, key)
			}
			look := item.Build(item.Item{Kind: kind, Seed: 3, Size: 1, Color: uint8(n + 1)}, tuning)
			if slices.ContainsFunc(looks, func(other *model.Model) bool { return reflect.DeepEqual(look, other) }) {
				t.Errorf("a %s %v looks like another", name, kind)
			}
			looks = append(looks, look)
		}
	}
}

func TestRoofsWearSnowInWinter(t *testing.T) {
	tuning := assets.Defaults()
	snowy := func(m *model.Model) (count int) {
		for _, p := range m.Meshes[0].Points {
			if r, _, b := p.RGB(); b > 0.9 && b >= r {
				count++
			}
		}
		return count
	}
	roofed := []item.Kind{
		item.Lantern, item.SnowLantern, item.PostLantern, item.HarpLantern,
		item.Pagoda, item.Torii, item.Gate, item.TeaHouse, item.Well, item.Pavilion,
	}
	for _, kind := range roofed {
		i := item.Item{Kind: kind, Seed: 5, Size: 1}
		summer, winter := item.Specimen{Item: i, Season: season.Summer}.Build(tuning), item.Specimen{Item: i, Season: season.Winter}.Build(tuning)
		if snowy(winter) < snowy(summer)+20 || winter.HeightM <= summer.HeightM-0.05 {
			t.Errorf("%v has %d points of snow and is %.2f m high, against %d and %.2f",
				kind, snowy(winter), winter.HeightM, snowy(summer), summer.HeightM)
		}
	}
}

func TestItemsKnowLandFromWater(t *testing.T) {
	const land, bank, water = -3, 0, 3
	for kind, want := range map[item.Kind][3]bool{
		item.Rock: {true, true, true}, item.SteppingStone: {true, true, true}, item.Lantern: {true, true, true},
		item.Bridge: {true, true, true}, item.Fountain: {true, true, true}, item.Torii: {true, true, true},
		item.TeaHouse: {true, false, false}, item.Deck: {false, true, false},
		item.Boat: {false, false, true}, item.Waterfall: {false, true, true},
	} {
		least, most := kind.Depths()
		for n, depth := range [...]float32{land, bank, water} {
			if stands := least <= depth && depth <= most; stands != want[n] {
				t.Errorf("%v stands %v m from the shore: %v", kind, depth, stands)
			}
		}
	}
}

func TestAWaterfallRunsFromLedgeToLedgeAndLandsClearOfItsRocks(t *testing.T) {
	drops := map[int]bool{}
	for seed := range uint32(40) {
		i := item.Item{Kind: item.Waterfall, Seed: seed, Size: 1.3}
		chutes := i.Chutes(0, mgl32.Vec3{})
		drops[len(chutes)] = true
		for n, chute := range chutes {
			if chute.Path[3][1] >= chute.Path[0][1] || n > 0 && chute.Path[0] != chutes[n-1].Path[3] {
				t.Fatalf("seed %d: chute %d of %v does not carry on downward", seed, n, chutes)
			}
		}
		if foot := chutes[len(chutes)-1].Path[3]; foot[1] != 0 || within(i, mgl32.Vec2{foot[0], foot[2]}) > 0 {
			t.Errorf("seed %d: the water lands at %v", seed, foot)
		}
	}
	if len(drops) != 3 {
		t.Errorf("waterfalls have only these numbers of drops: %v", drops)
	}
}
