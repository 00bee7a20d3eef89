// Command odometer is Nishiki with koi that count how far they swim.
package main

import (
	"nishiki"
	c "nishiki/components"
	"nishiki/systems"
)

var odometers = c.Register[float32]("odometer", c.Spec{Saved: true})

var count = systems.System{Name: "odometer", Start: func(g *systems.Game) func() {
	var metres []*float32
	var swims []*c.Swim
	koi := g.World.Query(odometers.Into(&metres), c.Swims.Into(&swims))
	return func() {
		for i := range koi.Refresh() {
			*metres[i] += swims[i].SpeedMps * g.TickS()
		}
	}
}}

var mod = nishiki.Mod{Name: "odometer", Systems: []systems.System{systems.Extend(c.Genes, odometers, nil), count}}

func main() { nishiki.Main(mod) }
