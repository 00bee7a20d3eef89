package shell

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// Pond is one of the garden's ponds. At is a place in it, for a command.
type Pond struct {
	c.PondCount
	Name      string
	Number    int  // of its name. Unlike Index, it stays the same when the shore changes.
	Index     int  // in the shore's Ponds
	Habitable bool // koi can be sent to it
}

// Headcount says how full the pond is, such as "12 of 40 koi".
func (p Pond) Headcount() string {
	return assets.Say("garden.headcount", strconv.Itoa(p.Koi), strconv.Itoa(p.Capacity))
}

// Label is its name and its Headcount.
func (p Pond) Label() string { return assets.Say("garden.pond.label", p.Name, p.Headcount()) }

// Ponds lists the ponds by the Numbers of their names, so a new one comes last. The stream is not among them.
type Ponds []Pond

func (p *Ponds) read(scene *snapshot.Scene) {
	w := scene.World
	names := c.PondNames.Get(w, c.Garden)
	shore := c.Shores.Get(w, c.Garden)
	census := c.Censuses.Get(w, c.Garden)
	*p = (*p)[:0]
	if names == nil || shore == nil {
		return
	}
	waters := (*shore).Ponds
	perM2 := c.LifeTuning.Of(scene.Tuning).PondCapacity
	for _, name := range *names {
		if name.Pond <= 0 || name.Pond >= len(waters) {
			continue
		}
		water := waters[name.Pond]
		count := c.PondCount{At: water.Deepest, Capacity: max(1, int(water.AreaM2*perM2))}
		if len(census.Ponds) == len(waters) {
			count.Koi = census.Ponds[name.Pond].Koi
		}
		*p = append(*p, Pond{PondCount: count, Name: name.String(), Number: name.Number, Index: name.Pond, Habitable: water.Habitable()})
	}
}

// ByIndex finds the pond with an index in the shore's Ponds.
func (p Ponds) ByIndex(index int) (Pond, bool) {
	for _, pond := range p {
		if pond.Index == index {
			return pond, true
		}
	}
	return Pond{}, false
}

// NamedPondAt is the pond at a place. It reports false on land and in the stream.
func (ctx *Context) NamedPondAt(at mgl32.Vec2) (Pond, bool) {
	index, _ := ctx.Garden.Shore().PondAt(at)
	return ctx.Ponds.ByIndex(index)
}
