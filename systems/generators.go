package systems

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

var buildFigures = Generate("koi bodies", func(p *procgen.Pool) *procgen.Worker { return p.Bodies },
	c.Genes, c.Figures, func(genes genome.Koi, _ *assets.Tuning) *c.Figure { return c.NewFigure(genes) })

var growSkins = Generate("koi patterns", func(p *procgen.Pool) *procgen.Worker { return p.Patterns },
	c.Genes, c.Skins, func(genes genome.Koi, _ *assets.Tuning) *c.Skin { return c.NewSkin(genes) })

func plantWorker(p *procgen.Pool) *procgen.Worker { return p.Plants }

var growPlants = Generate("plants", plantWorker, c.Plants, c.Models, plant.Grow)

var buildItems = Generate("items", plantWorker, c.Items, c.Models, item.Build)

var paintGround = Generate("ground", func(p *procgen.Pool) *procgen.Worker { return p.Terrain },
	c.Shores, c.Grounds, func(shore *terrain.Shore, _ *assets.Tuning) *terrain.Ground { return terrain.NewGround(shore) })
