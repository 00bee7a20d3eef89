package guests_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	"nishiki/archetypes"
	c "nishiki/components"
)

func garden(t *testing.T, seed uint64) *nishiki.Garden {
	t.Helper()
	g, err := nishiki.NewGarden(seed, 4, nishiki.Mod{Name: "guests", Assets: phrases})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func TestNothingMovesOrCardsAWildGuestEvenWithoutItsMod(t *testing.T) {
	g := garden(t, 1)
	here := c.Placement{At: g.Shore.MainPond}
	there := c.Placement{At: here.At.Add(mgl32.Vec2{1, 0})}
	wild := []c.ID{
		archetypes.Guest(g.World, c.Guest{Kind: otter, Size: 1}, here),
		archetypes.Guest(g.World, c.Guest{Kind: "absent_otter", Size: 1, WasWild: true}, here),
	}
	if err := g.Reopen(); err != nil {
		t.Fatal(err)
	}
	both := []c.Placement{there, there}
	g.Run(0, c.Stow{Things: wild, To: c.Hand}, c.MoveAll{Things: wild, To: both}, c.Duplicate{Things: wild, To: both},
		c.Resize{Things: wild, By: 1.5}, c.Remove{Things: wild}, c.Deal{Species: c.Species{Kind: string(otter)}}, c.Undo{})
	for _, id := range wild {
		if at, there := g.PlaceOf(id); !there || at != here.At || g.Code(id) != "" || c.Guests.Get(g.World, id).Size != 1 {
			t.Errorf("%v is at %v, with the code %q", c.Guests.Get(g.World, id), at, g.Code(id))
		}
	}
	if guests := g.World.Holders(c.Guests); len(guests) != 2 {
		t.Errorf("there are %d guests", len(guests))
	}
}

func TestAModsSpeciesIsRestyledTradedAndRemovedLikeAnItem(t *testing.T) {
	g := garden(t, 1)
	at := g.Shore.MainPond
	g.Run(0, c.Furnish{Choice: c.Choice{Species: c.Species{Kind: string(buoy)}, Seed: 1, Size: 1}, At: c.Placement{At: at}})
	one := g.Near(at, 1, c.Guests)
	g.Run(0, c.Resize{Things: one, By: 1.5}, c.Roll{Things: one, Seed: 5})
	styled := *c.Guests.Get(g.World, one[0])
	theirs := garden(t, 2)
	card, err := theirs.Receive(g.Code(one[0]))
	if err != nil || styled.Size != 1.5 || styled.Seed == 1 || *c.Guests.Get(theirs.World, card) != styled {
		t.Fatalf("it is %+v: %v", styled, err)
	}
	g.Run(0, c.Remove{Things: one})
	if g.World.Alive(one[0]) || g.Shore.Room(at) < 0.5 {
		t.Errorf("it is still there, or has left %g m of room", g.Shore.Room(at))
	}
	g.Run(0, c.Undo{})
	if len(g.Near(at, 1, c.Guests)) != 1 || g.Shore.Room(at) > 0 {
		t.Error("undo has not put it back in the koi's way")
	}
}
