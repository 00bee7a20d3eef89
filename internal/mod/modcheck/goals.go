package modcheck

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// This file has what the player does towards a flower, a challenge and a show.

// The seconds of each round at which the player does these things.
const (
	sowingSecond     = 17
	presentingSecond = 22
	showingSecond    = 23
)

// sow plants the newest seed. It offers the card to every square metre of the plot, and the rules take the first that suits.
func (p *player) sow() {
	const reachM = 8
	for _, id := range slices.Backward(holders(p.World, c.Plants)) {
		if ecs.Peek(c.Plants, p.World, id).Stage != plant.Seed || !ecs.Holds(p.World, id, c.Cards) {
			continue
		}
		for x := -reachM; x <= reachM; x++ {
			for z := -reachM; z <= reachM; z++ {
				p.Input(c.Place{Cards: []c.ID{id}, At: mgl32.Vec2{float32(x), float32(z)}})
			}
		}
		return
	}
}

// meetChallenge is given a koi for the first open challenge that an adult of unknown parents can meet, and presents it.
func (p *player) meetChallenge() {
	life := c.LifeTuning.Of(p.Tuning)
	progress := ecs.Peek(c.Progresses, p.World, c.Garden)
	for _, asked := range c.BookOf(p.World).All() {
		if !progress.Open(asked) || asked.ForPlant() {
			continue
		}
		face := grow.Face(c.KoiThing(koicode.Record{Koi: asked.Example(), Name: "Hana", AgeS: uint32(life.FullGrownAge)}), life)
		if !asked.Fits(face.Entrant()) {
			continue
		}
		p.Input(c.Receive{Faces: []*c.Face{face}, To: c.Storage})
		p.Tick()
		p.entrant = face
		p.Input(c.Present{Challenge: asked.Name, Card: c.Owned(p.World)[face.Print]})
		return
	}
}

// enterShows enters every show that is open and has no entry.
func (p *player) enterShows() {
	circuit := ecs.Peek(c.Circuits, p.World, c.Garden)
	if circuit == nil || p.entrant == nil {
		return
	}
	for _, held := range c.LadderOf(p.World).Shows {
		if circuit.Open(held) && circuit.At(held.Name).Entry == nil {
			p.Input(c.EnterShow{Show: held.Name, Card: c.Owned(p.World)[p.entrant.Print]})
		}
	}
}

func (p *player) collectRibbons() {
	circuit := ecs.Peek(c.Circuits, p.World, c.Garden)
	if circuit == nil {
		return
	}
	for _, standing := range circuit.Standings {
		if standing.Waiting() {
			p.Input(c.CollectRibbon{Show: standing.Show})
		}
	}
}
