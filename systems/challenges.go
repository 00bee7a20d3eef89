package systems

import (
	c "nishiki/components"
	"nishiki/procgen/challenge"
)

var keepBook = System{Name: "book", Start: func(g *Game) func() {
	c.Books.Set(g.World, c.Garden, challenge.Default())
	return func() {}
}}

var _ = Handle(func(g *Game, rebind c.Rebind) {
	if rebind.Book != nil {
		c.Books.Set(g.World, c.Garden, rebind.Book)
	}
})
