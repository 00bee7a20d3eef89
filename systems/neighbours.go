package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// urge is everything that pulls at a koi.
type urge struct {
	way   mgl32.Vec2 // on the map
	away  mgl32.Vec2 // the part of way that keeps it from others
	sidle mgl32.Vec2 // away from koi that it is about to touch
	round mgl32.Vec2 // the part of way that takes it round a crowded pond
	hurry float32    // share of its speed to add, or to shed if negative

	koiMps, bankMps   float32 // any faster, and it would run into a koi, or the bank
	lowestY, highestY float32 // between these it clears the koi under and over it

	crowding float32 // 0 in open water, 1 in a throng
	circling float32 // how far it has given itself up to swimming round the pond, from 0 to 1
	cramped  bool    // its pond is too small to stroll round
	company  int     // the others in sight
	mates    float32 // schoolmates near enough to swim with
	led      bool    // one of them has begun to turn back
}

// A grown koi begins to feel crowded with throngFrom others in sight, and is in a throng with throngAt.
const throngFrom, throngAt = 5, 12

// count is 1 if something is so. Which koi is near is a toss-up, so the loops here multiply where they would branch.
func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

// look sums up the koi within sight.
func (m *mind) look(u *urge) {
	self := m.self
	var along, toward, middle mgl32.Vec2
	var near, mates float32
	var led int
	seen := m.sight()
	for _, o := range seen {
		dx, dz := o.x-self.x, o.z-self.z
		alike := count(o.school == self.school)
		mate := alike & count(dx*dx+dz*dz < m.AlignRange*m.AlignRange)
		toward[0], toward[1], near = toward[0]+dx*float32(alike), toward[1]+dz*float32(alike), near+float32(alike)
		along[0], along[1], mates = along[0]+o.east*float32(mate), along[1]+o.south*float32(mate), mates+float32(mate)
		middle[0], middle[1] = middle[0]+dx, middle[1]+dz
		led |= mate & count(o.leading)
	}
	const unlimited = 100
	*u = urge{koiMps: unlimited, bankMps: unlimited, lowestY: -unlimited, highestY: unlimited, mates: mates, led: led > 0}
	u.company = len(seen)
	u.crowding = unit((float32(len(seen))*self.lengthM - throngFrom) / (throngAt - throngFrom))
	m.makeWay(u, seen)
	m.circle(u)
	u.way = u.away.Add(toward.Mul(m.Attract / max(near, 1)))
	u.hurry = scalar.Clamp(u.way.Dot(m.pose.Heading)*0.54, -0.28, 0.28)
	u.way = u.way.Add(u.round)
	u.way = u.way.Add(along.Mul(m.Align * (1 - 0.85*u.circling) / (mates + 1)))
	u.way = u.way.Sub(middle.Mul(m.Spread * (0.05 + u.crowding) / float32(len(seen)+1)))
}

// sight lists the other koi within the range of attraction.
func (m *mind) sight() []*neighbour {
	self, n := m.self, 0
	for south := -1; south <= 1; south++ {
		row := m.crowd.row(self.cell, south)
		m.seen = slices.Grow(m.seen[:n], len(row))[:n+len(row)]
		seen, limit := m.seen, m.AttractRange*m.AttractRange
		for i := range row {
			o := &row[i]
			dx, dz := o.x-self.x, o.z-self.z
			seen[n] = o
			n += count(dx*dx+dz*dz < limit) & count(o.index != self.index)
		}
	}
	return m.seen[:n]
}

func positive(x float32) float32 { return (x + scalar.Abs(x)) / 2 }
