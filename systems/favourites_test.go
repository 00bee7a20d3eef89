package systems_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

func TestAFavouriteStaysOneInTheGarden(t *testing.T) {
	p := settled(t)
	koi := slices.Clone(p.residents()[:1])
	p.run(0, c.Stow{Things: koi}, c.Favour{Cards: koi, On: true})
	p.run(2, c.Place{Cards: koi, At: p.Shore.MainPond})
	if c.Cards.Get(p.World, koi[0]) != nil || !c.IsFavourite(p.World, koi[0]) {
		t.Error("in the water it is no favourite")
	}
	p.run(0, c.Favour{Cards: koi}, c.Undo{}, c.Stow{Things: koi})
	if !c.Cards.Get(p.World, koi[0]).Favourite {
		t.Error("its new card is no favourite")
	}
}

func TestBulkActionsSpareFavourites(t *testing.T) {
	for name, giveUp := range map[string]func(koi []c.ID, stream mgl32.Vec2) []c.Command{
		"release": func(koi []c.ID, _ mgl32.Vec2) []c.Command { return []c.Command{c.Release{Koi: koi}} },
		"net": func(koi []c.ID, stream mgl32.Vec2) []c.Command {
			return []c.Command{c.PickUp{Koi: koi}, c.Drop{At: stream}}
		},
		"cards released": func(koi []c.ID, _ mgl32.Vec2) []c.Command {
			return []c.Command{c.Stow{Things: koi}, c.Release{Koi: koi}}
		},
		"cards dropped": func(koi []c.ID, stream mgl32.Vec2) []c.Command {
			return []c.Command{c.Stow{Things: koi}, c.Place{Cards: koi, At: stream}}
		},
		"cards binned": func(koi []c.ID, _ mgl32.Vec2) []c.Command {
			return []c.Command{c.Stow{Things: koi}, c.File{Cards: koi, To: c.Bin}}
		},
		"bin emptied": func(koi []c.ID, _ mgl32.Vec2) []c.Command {
			return []c.Command{c.Stow{Things: koi, To: c.Bin}, c.EmptyBin{}, c.File{Cards: koi, To: c.Hand}}
		},
	} {
		p := settled(t)
		koi := slices.Clone(p.living(p.Shore.MainPond)[:3])
		p.run(0, c.Favour{Cards: koi[1:2], On: true})
		p.run(2, giveUp(koi, p.Shore.Stream.Points[len(p.Shore.Stream.Points)/2])...)
		p.wantNotice("1 favourite")
		for n, id := range koi {
			card := c.Cards.Get(p.World, id)
			if kept := slices.Contains(p.living(p.Shore.MainPond), id) || card != nil && card.Folder == c.Hand; kept != (n == 1) {
				t.Errorf("%s: koi %d is kept: %v", name, n, kept)
			}
		}
	}
}

func TestAFavouriteAloneCanBeReleased(t *testing.T) {
	p := settled(t)
	koi := slices.Clone(p.residents()[:1])
	p.run(0, c.Favour{Cards: koi, On: true}, c.Release{Koi: koi})
	if c.Passers.Get(p.World, koi[0]) == nil {
		t.Error("it stayed")
	}
}

func TestTheNetSparesAFavouriteThatIsAloneInIt(t *testing.T) {
	p := settled(t)
	koi := slices.Clone(p.residents()[:1])
	stream := p.Shore.Stream.Points[len(p.Shore.Stream.Points)/2]
	p.run(2, c.Favour{Cards: koi, On: true}, c.PickUp{Koi: koi}, c.Drop{At: stream, Netted: true})
	if c.Passers.Get(p.World, koi[0]) != nil {
		t.Error("it was released")
	}
}
