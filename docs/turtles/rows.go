package turtles

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/systems"
)

// companyM is how near a koi must be to keep a turtle company.
const companyM = 3

// turtlePanel is in the panel that a click on a turtle opens.
var turtlePanel = systems.Panel("turtle panel", Kind, func(g *systems.Game, id c.ID) []c.Row {
	turtle := Turtles.Get(g.World, id)
	at, inGarden := g.PlaceOf(id)
	if turtle == nil || !inGarden {
		return nil
	}
	t := tuning.Of(g.Tuning)
	left := turtle.SwimS / t.SwimTime
	if turtle.RestS > 0 {
		left = turtle.RestS / t.BaskTime
	}
	rows := []c.Row{
		c.BarRow(doing(turtle), left),
		c.NumberRow(assets.Say("things.property.basked"), float64(turtle.BaskedS/60), 1),
	}
	if koi := g.Near(at, companyM, c.Genes); len(koi) > 0 {
		rows = append(rows, c.LinkRow(koi[0], assets.Say("turtles.company")))
	}
	return rows
})

// koiPanel adds one row to the panel of a koi that is near a turtle.
var koiPanel = systems.Panel("turtles near a koi", c.KoiCard, func(g *systems.Game, koi c.ID) []c.Row {
	at, _ := g.PlaceOf(koi)
	near := g.Near(at, companyM, Turtles)
	if len(near) == 0 {
		return nil
	}
	return []c.Row{c.LinkRow(near[0], assets.Say("turtles.company"))}
})

// register is a screen that lists the garden's turtles.
var register = systems.Screen("turtle register", func(g *systems.Game) []c.Row {
	rows := []c.Row{c.TextRow(assets.Say("turtles.about")), c.HeadingRow(assets.Say("turtles.here"))}
	var baskedS float32
	c.Each(g.World, Turtles, func(id c.ID, turtle *Turtle) {
		rows = append(rows, c.LinkRow(id, doing(turtle)))
		baskedS += turtle.BaskedS
	})
	return append(rows,
		c.HeadingRow(assets.Say("turtles.together")),
		c.NumberRow(assets.Say("things.property.basked"), float64(baskedS/60), 1),
		c.ButtonRow(assets.Say("turtles.call"), Call{At: g.Shore.MainPond}),
	)
})

func doing(turtle *Turtle) string {
	if turtle.RestS > 0 {
		return assets.Say("turtles.basking")
	}
	return assets.Say("turtles.swimming")
}
