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
	sidle mgl32.Vec2 // away from koi on its own level
	rise  float32    // metres up, to pass over or under others
	hurry float32    // share of its speed to add, or to shed if negative

	mates    float32 // schoolmates near enough to swim with
	led      bool    // one of them has begun to turn back
	crowding float32 // 1 or more holds it at its level, as others are close over or under it
}

// count is 1 if something is so. Which koi is near is a toss-up, so the loops here multiply where they would branch.
func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

// look sums up the koi within sight.
func (m *mind) look() (u urge) {
	self := m.self
	var along, toward mgl32.Vec2
	var near float32
	var led, touching int
	seen := m.sight()
	for _, o := range seen {
		dx, dz := o.x-self.x, o.z-self.z
		d2 := dx*dx + dz*dz
		alike := count(o.school == self.school)
		mate := alike & count(d2 < m.AlignRange*m.AlignRange)
		toward[0], toward[1], near = toward[0]+dx*float32(alike), toward[1]+dz*float32(alike), near+float32(alike)
		along[0], along[1], u.mates = along[0]+o.east*float32(mate), along[1]+o.south*float32(mate), u.mates+float32(mate)
		led |= mate & count(o.leading)
		reach := m.RepelRange * stature(self, o) * passingReach
		seen[touching] = o
		touching += count(d2 < reach*reach)
	}
	for _, o := range seen[:touching] {
		m.makeWay(&u, o)
	}
	u.led, u.away = led > 0, u.away.Mul(m.Repel)
	u.way = u.away.Add(toward.Mul(m.Attract / max(near, 1)))
	u.hurry = scalar.Clamp(u.way.Dot(m.pose.Heading)*0.45, -0.45, 0.45)
	u.way = u.way.Add(along.Mul(m.Align / (u.mates + 1)))
	return u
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

// passingReach is how many times further out than swerving a koi begins to change its level.
const passingReach = 1.7

// stature is 1 for two ordinary adults.
func stature(a, b *neighbour) float32 { return 0.25 + (a.lengthM+b.lengthM)*0.42 }

// makeWay has koi on different levels pass over each other rather than swerve.
func (m *mind) makeWay(u *urge, o *neighbour) {
	size := stature(m.self, o)
	// The last terms part two that are in the very same place.
	tie := float32(m.self.index-o.index) * 1e-7
	dx := o.x - m.self.x + tie
	dy := m.self.y - o.y + tie
	dz := o.z - m.self.z
	d := scalar.Hypot(dx, dz) + 1e-3
	out := d / (m.RepelRange * size)
	level := positive(1 - scalar.Abs(dy)/(0.22*size))
	passing := out / passingReach
	u.rise += float32(1-2*count(dy < 0)) * level * (1 - passing*passing) * 1.1 * size
	u.crowding += 1.5 * (1 - passing)
	push := positive(1-out) * (0.35 + 0.65*level) / d
	u.sidle[0], u.sidle[1] = u.sidle[0]-dx*push*level*6, u.sidle[1]-dz*push*level*6
	push += 0.22 * (1 - passing) / d // keeps a school from packing tighter than narrow water can pass
	u.away[0], u.away[1] = u.away[0]-dx*push, u.away[1]-dz*push
}

func positive(x float32) float32 { return (x + scalar.Abs(x)) / 2 }
