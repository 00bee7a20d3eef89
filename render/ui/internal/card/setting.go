package card

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/render"
	"nishiki/render/ui/internal/kinds"
)

// setting is the place that a card's subject is shown in. It follows from the card's fingerprint, so no two are alike.
// Its exported fields are uniforms of card_pond.kage and card_land.kage. Lengths are in units, and shares from 0 to 1.
type setting struct {
	Water, Sky, Sunlight assets.Color
	Ground               float32    // a kinds.Ground
	Seed                 float32    // a share
	Toward               mgl32.Vec2 // the light
	Dapple               float32    // how dark the shade of unseen trees is
	Gilding              float32

	// Of a pond:
	Depth, Caustics float32
	StoneSize       float32
	Stony, Weedy    float32    // how much of the bed each covers
	Flagged         float32    // 1 for a bed of slate
	Shoal           mgl32.Vec2 // the way in which the bed rises
	BankAt          float32    // how far that way the bank is
	RingsAt         mgl32.Vec2

	// Of land:
	Haze, Orb, Slopes, Turf assets.Color // the horizon, the sun or moon, the hills and the ground
	SunSize, Wooded, Hilly  float32
	Peak                    mgl32.Vec2 // how far to the right a mountain is, and how high

	props []prop // from the lowest up
}

// noBank is a BankAt beyond any picture.
const noBank = 9999

func (s *setting) onLand() bool { return kinds.Ground(s.Ground) != kinds.OpenWater }

// composer makes the choices of one setting.
type composer struct {
	*Look
	setting
	c.Chance
	seen *backdrop
}

// compose chooses a face's setting.
func (l *Look) compose(face *c.Face, tuning *assets.Tuning, seen *backdrop) *setting {
	m := &composer{Look: l, Chance: c.Chance{State: uint64(face.Print)}, seen: seen}
	tint := l.finish(face.Rarity)
	hour := m.Between(0, 1)
	m.Ground = float32(kinds.Of(face.Kind).Ground(face))
	m.Seed = m.Between(0, 1)
	hue := m.Between(0, 1)
	if face.Kind == c.EggCard { // their weed would be lost in green water
		hue = scalar.Mix(0.55, 1, hue)
	}
	m.Water = blend(hue, l.MossWater, l.JadeWater, l.TealWater, l.IndigoWater).Mix(tint.water, l.RarityTint)
	m.Sky = blend(hour, l.MorningSky, l.NoonSky, l.NoonSky, l.Dawn.Mix(l.EveningSky, 0.5), l.EveningSky).Mix(tint.sky, l.RarityTint)
	m.Sunlight = blend(hour, l.MorningLight, l.NoonLight, l.EveningLight)
	m.Toward = scalar.Direction(m.Between(-2.6, -0.5))
	m.Dapple = max(0, m.Between(-0.3, 1))
	m.Gilding = l.gilding(face.Rarity) * (1 - seen.Captioned)
	if m.onLand() {
		m.composeLand(face.Plant.Species.Breeds())
	} else {
		m.composePond(depthsFor(face, tuning))
	}
	return &m.setting
}

// depthsFor is the range of depths over which a subject stands out. Deep water is dark, and suits a pale koi.
func depthsFor(face *c.Face, tuning *assets.Tuning) (least, most float32) {
	const darkBelow = 0.3
	if !kinds.Of(face.Kind).Koi {
		return 0.7, 1
	}
	var dark float32
	for n, pigment := range face.Looks.Colors {
		if pigment != genome.NoPigment && lightness(render.DyeColor(tuning, face.Dye(n))) < darkBelow {
			dark += face.Looks.Covers[n]
		}
	}
	dark = scalar.Smoothstep(0.05, 0.7, dark) * (1 - face.GeneLook().Sum().Glow) // a glow shows best over the deep
	return scalar.Mix(0.5, 0.02, dark), scalar.Mix(1, 0.2, dark)
}

func lightness(color assets.Color) float32 { return 0.3*color[0] + 0.59*color[1] + 0.11*color[2] }

func (m *composer) composePond(leastDepth, mostDepth float32) {
	m.Depth = m.Between(leastDepth, mostDepth)
	m.Caustics = m.Between(0.25, 1)
	m.composeBed()
	m.Weedy *= min(1, 0.3+mostDepth) // weed is dark too

	// A koi lies from the lower left to the upper right, so the other two corners hold the props.
	near, far := float32(scalar.Tau/8), float32(scalar.Tau*5/8)
	spread := float32(0.5)
	if m.seen.Captioned > 0 {
		near, far = 0.15, scalar.Tau/2+0.15
		spread = 0.12
	}
	if m.odds(0.4) {
		near, far = far, near
	}
	near += spread * m.Between(-1, 1)
	far += spread * m.Between(-1, 1)
	m.Shoal = scalar.Direction(near)
	m.RingsAt = m.edge(far + m.Between(-0.6, 0.6)).Mul(0.7)
	if m.seen.Splash > 0 {
		m.RingsAt = leapsFrom
	}
	m.BankAt = noBank
	if m.Weedy > 0.5 {
		m.addWeed(m.edge(far + 0.4))
		m.addWeed(m.edge(near - 0.4))
	}
	if m.odds(m.Banks) {
		m.BankAt = m.edge(near).Dot(m.Shoal) - m.Between(8, 18)
		m.addBank()
	} else {
		m.addGroup(m.edge(near), 1)
	}
	m.addGroup(m.edge(far), m.Between(0.6, 0.9))
	m.strew(func() mgl32.Vec2 {
		side := [...]float32{near, far}[m.Uint64()%2]
		return m.edge(side + (0.15+spread)*m.Between(-1, 1)).Mul(m.Between(0.62, 1))
	})
}

// composeBed chooses sand, pebbles, slate or weed.
func (m *composer) composeBed() {
	m.StoneSize = m.Between(8, 13)
	m.Stony = m.Between(0.03, 0.25)
	m.Weedy = m.Between(0, 0.4)
	switch m.Uint64() % 4 {
	case 1:
		m.StoneSize = m.Between(11, 22)
		m.Stony = m.Between(0.7, 1.2)
	case 2:
		m.StoneSize = m.Between(30, 48)
		m.Flagged = 1
	case 3:
		m.Weedy = m.Between(0.65, 1)
	}
}

// composeLand keeps to daylight for a subject whose colour matters.
func (m *composer) composeLand(daylight bool) {
	autumn := max(0, m.Between(-0.6, 0.75))
	m.Haze = m.Dawn
	m.Orb = m.Sun
	m.Slopes = m.Hills.Mix(m.Water, m.Between(0, 0.6)).Mix(m.Autumn, autumn)
	m.Turf = m.Moss.Mix(m.Autumn, 0.6*autumn)
	if m.odds(m.Nights) && !daylight {
		m.Sky = m.NightSky
		m.Sunlight = m.NightLight
		m.Haze = m.NightLight.Mix(m.NightSky, 0.2)
		m.Orb = m.Dawn
		m.Slopes = m.Hills.Mix(m.NightSky, 0.6)
	}
	m.Hilly = m.Between(0.5, 1.5)
	m.SunSize = m.Between(9, 22)
	m.Wooded = m.Between(0, 1)
	m.Peak = mgl32.Vec2{-m.Toward[0] * m.Between(40, 70), 0}
	if m.odds(0.45) {
		m.Peak[1] = m.Between(48, 72)
	}
	for _, side := range [...]float32{-1, 1} {
		at := mgl32.Vec2{side * m.Between(0.62, 0.9) * m.seen.Reach[0], m.Between(-20, 30)}
		switch {
		case kinds.Ground(m.Ground) == kinds.Shallows && m.odds(0.6):
			m.addPads(at, 0.6)
		case m.odds(0.55):
			m.addStones(at, 0.55)
		}
		if m.odds(0.7) {
			m.addGrass(at.Add(mgl32.Vec2{side * 8, 14}))
		}
	}
	m.strew(func() mgl32.Vec2 { return mgl32.Vec2{m.Between(-1, 1) * m.seen.Reach[0], m.Between(-15, 60)} })
}

// edge is a place near the picture's edge, at an angle from its middle.
func (m *composer) edge(angle float32) mgl32.Vec2 {
	way := scalar.Direction(angle)
	way = way.Mul(0.92 / scalar.Pow(way[0]*way[0]*way[0]*way[0]+way[1]*way[1]*way[1]*way[1], 0.25))
	return mgl32.Vec2{way[0] * m.seen.Reach[0], way[1] * m.seen.Reach[1]}
}

func (m *composer) odds(share float32) bool { return m.Between(0, 1) < share }

// blend is the colour at a share of the way through some colours.
func blend(share float32, colors ...assets.Color) assets.Color {
	along := share * float32(len(colors)-1)
	first := min(int(along), len(colors)-2)
	return colors[first].Mix(colors[first+1], along-float32(first))
}
