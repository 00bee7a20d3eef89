package nishiki_test

import (
	"fmt"
	"log"

	"nishiki"
	c "nishiki/components"
	"nishiki/systems"
)

// A mod adds rows to a koi's panel, and has a screen with a button.
func Example_rows() {
	panel := systems.Panel("neighbours", c.KoiCard, func(g *systems.Game, koi c.ID) []c.Row {
		at, _ := g.PlaceOf(koi)
		return []c.Row{c.NumberRow("Koi in sight", float64(len(g.Near(at, 100, c.Genes))-1), 0)}
	})
	screen := systems.Screen("pantry", func(g *systems.Game) []c.Row {
		return []c.Row{c.HeadingRow("Food"), c.ButtonRow("Feed the koi", c.Feed{At: g.Shore.MainPond})}
	})
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{
		Name: "pantry", Systems: []systems.System{panel, screen},
		Actions: []nishiki.Action{{Phrase: "garden.tool.food", Key: "Y", Screen: "pantry"}},
	})
	if err != nil {
		log.Panic(err)
	}
	defer garden.Close()
	row := garden.PanelRows(garden.World.Holders(c.Genes)[0])[0]
	fmt.Println(row.Label, row.Value)

	garden.Run(0, garden.ScreenRows("pantry")[1].Command)
	fmt.Println(len(garden.Near(garden.Shore.MainPond, 2, c.Pellets)), "pellets")
	// Output:
	// Koi in sight 3
	// 9 pellets
}
