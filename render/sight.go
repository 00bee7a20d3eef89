package render

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/fish"
)

// Surface is a kind of thing that can colour a pixel. The tuner's topics name the tunables of each.
type Surface string

// The surfaces.
const (
	WaterSurface     Surface = "water"
	BedSurface       Surface = "bed"
	BankSurface      Surface = "bank"
	GroundSurface    Surface = "ground"
	GravelSurface    Surface = "gravel" // also painted sand and pebbles
	OutskirtsSurface Surface = "outskirts"
	SkySurface       Surface = "sky" // it shows only in the water, and in the light on everything
	ScenerySurface   Surface = "scenery"
	KoiSurface       Surface = "koi"
	VisitorSurface   Surface = "visitor"
	InterfaceSurface Surface = "interface"
	CardSurface      Surface = "card"
)

// Sight is what shows at a pixel.
type Sight struct {
	Surfaces []Surface // the most prominent first
	ID       c.ID      // of the koi, plant, item, guest or card there, or Nobody
}

// SightAt says what the garden shows at a pixel. There must be a Shore.
func (r *Renderer) SightAt(pixel mgl32.Vec2) Sight {
	const reachPx = 3
	if r.VisitorAt(pixel, reachPx) != "" {
		return Sight{[]Surface{VisitorSurface, SkySurface}, c.Nobody}
	}
	if thing := r.ThingAt(pixel); thing != c.Nobody {
		return Sight{[]Surface{ScenerySurface, SkySurface}, thing}
	}
	if koi := r.KoiAt(pixel, reachPx); koi != c.Nobody {
		return Sight{[]Surface{KoiSurface, WaterSurface}, koi}
	}
	return Sight{landSurfaces(r.Shore(), r.Camera.PlaceUnder(pixel)), c.Nobody}
}

func landSurfaces(shore *terrain.Shore, at mgl32.Vec2) []Surface {
	const bankInWaterM, bankOnLandM = 0.15, 0.45
	offshoreM := shore.Distance(at)
	cover := shore.CoverAt(at)
	switch {
	case offshoreM > bankInWaterM:
		return []Surface{WaterSurface, BedSurface, SkySurface}
	case offshoreM > 0:
		return []Surface{BankSurface, WaterSurface, BedSurface, SkySurface}
	case !shore.Tends(at):
		return []Surface{OutskirtsSurface, GroundSurface, SkySurface}
	case offshoreM > -bankOnLandM:
		return []Surface{BankSurface, GroundSurface, SkySurface}
	case cover == terrain.Sand || cover == terrain.Pebbles || cover == terrain.Gravel:
		return []Surface{GravelSurface, SkySurface}
	default:
		return []Surface{GroundSurface, SkySurface}
	}
}

// KoiColorKeys names the tunables that give a koi its own colours.
func KoiColorKeys(koi genome.Koi) []string {
	traits := koi.Traits()
	return fish.ColorKeys(&traits)
}
