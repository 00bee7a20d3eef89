package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/plant"
)

// Seedlings is on a plant in the garden that is not yet plant.Grown. A card does not grow.
var Seedlings = register[Seedling]("nishiki.seedling", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})

// Seedling is when a plant's present stage began, on the garden's clock.
type Seedling struct{ SinceS float64 }

// Cross crosses two plants of one species, in the garden or on cards, and puts their seeds in the hand.
// Both may be the same plant.
type Cross struct{ First, Second ID }

// TakeCutting puts a cutting of a plant in the hand. The plant may be in the garden or on a card.
type TakeCutting struct{ Plant ID }

// CommandName is "nishiki.cross".
func (Cross) CommandName() string { return "nishiki.cross" }

// CommandName is "nishiki.take_cutting".
func (TakeCutting) CommandName() string { return "nishiki.take_cutting" }

// Crossed is the event of two plants giving seeds, which are cards.
type Crossed struct {
	First, Second ID
	Seeds         []ID
}

// Flowered is the event of a seedling or a cutting showing its first flower.
type Flowered struct {
	ID    ID
	Plant plant.Plant
	At    mgl32.Vec2
}
