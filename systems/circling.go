package systems

import (
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
)

// leastStrollM2 is the least open water that koi stroll round. In less they would only turn on the spot.
const leastStrollM2 = 14

// circuits is the way round each pond, and how crowded the pond is.
type circuits struct {
	shore    *terrain.Shore
	ways     []*terrain.Circuit
	koiPerM2 []float32
}

func (cs *circuits) update(g *Game) {
	if cs.shore != g.Shore {
		cs.shore, cs.ways = g.Shore, g.Shore.Circuits()
	}
	counts := ecs.Peek(c.Censuses, g.World, c.Garden).Ponds
	cs.koiPerM2 = cs.koiPerM2[:0]
	for _, way := range cs.ways {
		var koi int
		if way.Pond < len(counts) { // the census may be older than the shore
			koi = counts[way.Pond].Koi
		}
		cs.koiPerM2 = append(cs.koiPerM2, float32(koi)/way.AreaM2)
	}
}

// circle has the koi of a crowded pond all swim round it one way. Schools that crossed there would jam.
// In a roomier pond they only tend to, and keep their whims. Those that go one way seldom cross and hide each other.
func (m *mind) circle(u *urge) {
	for i, circuit := range m.circuits.ways {
		along, inside := circuit.Along(m.pose.Ground())
		if inside {
			fullness := m.circuits.koiPerM2[i] * m.pose.LengthM
			u.circling = unit((fullness-m.CircleFrom)*1.2 + u.crowding*0.86)
			u.cramped = circuit.AreaM2 < leastStrollM2
			pull := m.Circle * u.circling
			if !u.cramped {
				pull = max(pull, m.Stroll*unit(4*fullness-0.6)*unit(1.3-2*m.swim.LingerS/m.Patience)) // in a nook it would go round and round
			}
			u.round = along.Mul(pull)
			return
		}
	}
}
