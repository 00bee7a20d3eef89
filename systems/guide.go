package systems

import c "nishiki/components"

var _ = Handle(func(g *Game, show c.ShowGuide) { c.Guides.Set(g.World, c.Garden, c.Guide{Closed: !show.On}) })

func (g *Game) learn(lesson c.Lesson) { c.Guides.Edit(g.World, c.Garden).Learnt[lesson] = true }
