package plant

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/season"
)

// finest caches Species.Finest.
var finest sync.Map

// Finest lists the seasons in which the species looks as it does on its card. An evergreen has all four.
// They are found from its models, so they stay true when a builder changes.
func (s Species) Finest() []season.Season {
	const barelyApart = 0.015
	if known, found := finest.Load(s); found {
		return known.([]season.Season)
	}
	sample := Plant{Species: s, Seed: 1, Size: 1}
	if len(s.Colors()) > 0 {
		sample.Color = 1
	}
	best := mgl32.Vec3(Grow(sample, assets.Defaults()).MeanColor)
	var apart [len(season.All)]float32
	for i, in := range season.All {
		apart[i] = best.Sub(mgl32.Vec3(Specimen{Plant: sample, Season: in}.Grow(assets.Defaults()).MeanColor)).Len()
	}
	var seasons []season.Season
	for i, in := range season.All {
		if apart[i] < min(apart[0], apart[1], apart[2], apart[3])+barelyApart {
			seasons = append(seasons, in)
		}
	}
	finest.Store(s, seasons)
	return seasons
}
