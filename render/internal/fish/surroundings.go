package fish

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Surroundings is the garden as it bears on the look of its koi.
type Surroundings struct {
	Light   *paint.Light // the garden's own, not that for koi
	Flames  []mgl32.Vec3 // of the lanterns that burn
	Seconds float64
}

// lanternCount is how many lanterns light koi at a time, as in koi_water.kage.
const lanternCount = 4

// waterUniforms are those of koi_water.kage. The shaders hold slices of it, so setting them allocates nothing.
type waterUniforms struct {
	inGarden, hourPallor, dappleStrength [1]float32
	eye, cornerRay, rayPerX, rayPerY     mgl32.Vec3
	hourTint                             assets.Color
	lanterns                             [3 * lanternCount]float32
	dapplePhases                         [4]float32
}

func (u *waterUniforms) bind(s *paint.Shader) {
	for name, values := range map[string][]float32{
		"InGarden": u.inGarden[:], "HourPallor": u.hourPallor[:], "DappleStrength": u.dappleStrength[:],
		"Eye": u.eye[:], "CornerRay": u.cornerRay[:], "RayPerX": u.rayPerX[:], "RayPerY": u.rayPerY[:],
		"HourTint": u.hourTint[:], "Lanterns": u.lanterns[:], "DapplePhases": u.dapplePhases[:],
	} {
		s.Uniforms[name] = values
	}
}

// dappleRates are the turns a second of each wave in the dappled light. They share no period, so it never repeats.
var dappleRates = [4]float64{0.31, -0.23, 0.17, -0.37}

func (u *waterUniforms) set(around *Surroundings, lens *view.Lens, l *look) {
	if around == nil {
		*u = waterUniforms{}
		return
	}
	u.inGarden[0] = 1
	u.eye, u.cornerRay = lens.Eye, lens.Ray(0, 0)
	u.rayPerX, u.rayPerY = lens.Right.Mul(1/lens.FocalPx), lens.Up.Mul(-1/lens.FocalPx)
	ambient := around.Light.Ambient
	brightness := max(ambient[0], ambient[1], ambient[2], tiny)
	for i, channel := range ambient {
		u.hourTint[i] = scalar.Mix(1, channel/brightness, l.HourHue) * scalar.Mix(1, brightness, l.HourDimming)
	}
	u.hourPallor[0] = around.Light.Pallor * l.HourFading
	u.dappleStrength[0] = l.Dapple * around.Light.Sunshine
	for i, rate := range dappleRates {
		u.dapplePhases[i] = float32(math.Mod(around.Seconds*rate*float64(l.DappleSpeed), 1))
	}
	u.lanterns = nearestLanterns(around.Flames, lens.Target, l.LanternWarmth)
}

// nearestLanterns gives the x, z and strength of each. One fades out before another takes its place, so that none pops.
func nearestLanterns(flames []mgl32.Vec3, to mgl32.Vec3, strength float32) (lanterns [3 * lanternCount]float32) {
	type lantern struct{ x, z, awayM float32 }
	const nowhereM = 1e6
	var nearest [lanternCount + 1]lantern
	for i := range nearest {
		nearest[i].awayM = nowhereM
	}
	for _, flame := range flames {
		next := lantern{flame[0], flame[2], scalar.Hypot(flame[0]-to[0], flame[2]-to[2])}
		for i := range nearest {
			if next.awayM < nearest[i].awayM {
				nearest[i], next = next, nearest[i]
			}
		}
	}
	const fadeM = 2
	for i, l := range nearest[:lanternCount] {
		lanterns[3*i], lanterns[3*i+1] = l.x, l.z
		lanterns[3*i+2] = strength * scalar.Smoothstep(0, fadeM, nearest[lanternCount].awayM-l.awayM)
	}
	return lanterns
}
