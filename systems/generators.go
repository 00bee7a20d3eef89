package systems

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

var growSkins = generate("koi patterns", func(p *procgen.Pool) *procgen.Worker { return p.Patterns },
	c.Genes, c.Skins, infallible(func(genes genome.Koi, _ *assets.Tuning) *c.Skin { return grow.Skin(genes) }))

// buildFigures waits for the skin, which is much slower and which drawing needs too. Otherwise all the koi of a new garden
// would have only a figure for a while, and donburi would keep that archetype's memory for good.
var buildFigures = generate("koi bodies", func(p *procgen.Pool) *procgen.Worker { return p.Bodies },
	c.Genes, c.Figures, infallible(func(genes genome.Koi, _ *assets.Tuning) *c.Figure { return grow.Figure(genes) }), c.Has(c.Skins))

func plantWorker(p *procgen.Pool) *procgen.Worker { return p.Plants }

var growPlants = generate("plants", plantWorker, c.PlantSpecimens, c.Models, infallible(plant.Specimen.Grow))

var buildItems = generate("items", plantWorker, c.ItemSpecimens, c.Models, infallible(item.Specimen.Build))

var paintGround = generate("ground", func(p *procgen.Pool) *procgen.Worker { return p.Terrain },
	c.Shores, c.Grounds, infallible(func(shore *terrain.Shore, _ *assets.Tuning) *terrain.Ground { return terrain.NewGround(shore) }))
