package fish

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/view"
)

// Spot is where a place on a koi shows in a picture.
type Spot struct {
	Pixels []mgl32.Vec2 // scattered over it, out to its edge
	Behind bool         // all of it is turned away from the camera
}

// Spots finds places on a koi that is drawn in air, bent and turned as the painter draws it.
func Spots(lens *view.Lens, koi *Koi, tuning *assets.Tuning, places []appraisal.Place) []Spot {
	s := sceneOf(lens, lookSection.Of(tuning), &bodyCache{}, 1, Air)
	var f figure
	f.pose(&s, koi, maxVertebrae)
	spots := make([]Spot, len(places))
	for n, place := range places {
		if place.Fin {
			spots[n] = f.finSpot(place)
		} else {
			spots[n] = f.skinSpot(place)
		}
	}
	return spots
}

func (f *figure) pixelOf(p vec) mgl32.Vec2 {
	x, y, _ := f.pixel(p)
	return mgl32.Vec2{x, y}
}

// skinSpot leaves out the part of a place that is on the far side, unless that is all of it.
func (f *figure) skinSpot(place appraisal.Place) Spot {
	const rays, grazing = 24, -0.15
	var near, far []mgl32.Vec2
	for _, out := range [...]float32{0.4, 0.75, 1} {
		for ray := range rays {
			sin, cos := scalar.Sincos(scalar.Tau * float32(ray) / rays)
			section := f.section(scalar.Clamp(place.Along+out*cos*place.HalfAlong, 0.002, 1))
			p, normal := section.skin(place.Around - 0.5 + out*sin*place.HalfAround)
			if f.faces(p, normal) > grazing {
				near = append(near, f.pixelOf(p))
			} else {
				far = append(far, f.pixelOf(p))
			}
		}
	}
	if near == nil {
		return Spot{Pixels: far, Behind: true}
	}
	return Spot{Pixels: near}
}

// finSpot is an oval over a spread pectoral fin.
func (f *figure) finSpot(place appraisal.Place) (spot Spot) {
	const points, sweptRad, droop = 20, 0.9, 0.25
	side := float32(1)
	if place.Around < 0.5 {
		side = -1
	}
	section := f.section(place.Along)
	root, normal := section.skin(side * pectoralPaddle.around)
	sin, cos := sincos(sweptRad)
	outward := section.out(vec{-cos, -droop, side * sin}.unit())
	across := section.out(vec{sin, 0, side * cos})
	reach := f.body.PectoralReach
	middle := root.step(outward, 0.55*reach)
	for n := range points {
		sin, cos := scalar.Sincos(scalar.Tau * float32(n) / points)
		spot.Pixels = append(spot.Pixels, f.pixelOf(middle.step(outward, 0.5*reach*cos).step(across, 0.45*reach*sin)))
	}
	spot.Behind = f.faces(root, normal) < -0.8
	return spot
}
