package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
)

func TestTheShowsChooseTheBestKoiUntilThePlayerChooses(t *testing.T) {
	tb := newTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Yuki", 2)
	tb.grade(cards[0], 60)
	tb.grade(cards[1], 50)
	tb.keys(ebiten.KeyV)
	tb.grade(cards[1], 70)
	tb.pushID("shows.enter")
	tb.expect(c.EnterShow{Show: "village", Card: cards[1]})
	tb.push("Yuki 0")
	tb.grade(cards[1], 80)
	tb.pushID("shows.enter")
	tb.expect(c.EnterShow{Show: "village", Card: cards[0]})
}

func TestASwimmingKoiIsEnteredInAShow(t *testing.T) {
	n := newNursery(t)
	n.strike(ebiten.KeyV)
	n.pushID("shows.enter")
	n.wait(0.1)
	if c.Circuits.Get(n.game.World, c.Garden).At("village").Entry == nil {
		t.Error("with no card, nothing was entered")
	}
}

func TestABroodLeadsToAnUndecidedOneAndToPairingItsParentsAgain(t *testing.T) {
	n := newNursery(t)
	newer := n.raise()
	n.strike(ebiten.KeyN)
	for range newer {
		n.strike(ebiten.KeyEnter)
	}
	n.pushID("brood.onward")
	if !n.reads("Brood 1") || !n.reads("Adult in") {
		t.Fatal("the older brood does not show, with the time that its fry have to grow")
	}
	n.pushID("brood.again")
	if !n.reads("A likely brood") {
		t.Error("the forecast did not open")
	}
}

func TestTheForecastWarnsOfANearlyFullPond(t *testing.T) {
	n := newNursery(t)
	n.strike(ebiten.KeyN)
	n.pushID("brood.again")
	if n.reads("nearly full") {
		t.Fatal("it warns of a pond with room")
	}
	for at := range c.Censuses.Get(n.scene.World, c.Garden).Ponds {
		count := &c.Censuses.Get(n.scene.World, c.Garden).Ponds[at]
		count.Koi = count.Capacity - 2
	}
	if !n.reads("Room for fry: 2.") {
		t.Error("it does not say how few fry there is room for")
	}
}
