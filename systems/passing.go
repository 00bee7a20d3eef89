package systems

import (
	"slices"

	"nishiki/internal/lib/scalar"
)

const (
	// foresightS is how far ahead a koi foresees where another will be.
	foresightS = 1.3
	// stoppingS is the time in which a koi means to use up the room ahead of it.
	stoppingS = 0.55
	// brushM is how far ovals may overlap before the bodies inside them touch.
	brushM = 0.06
	// closeM is the gap within which koi go over or under each other, and ease aside.
	closeM = 0.085
	// layerGapM is the water that koi leave between them when one passes over another.
	layerGapM = 0.03
)

// meeting is another koi that is near now, or will be soon.
type meeting struct {
	other        *neighbour
	x, z         float32 // from the middle of this koi to the middle of the other
	soonX, soonZ float32 // the same when they will be nearest
}

// makeWay keeps a koi clear of those in sight. It turns aside, goes over or under, and brakes if that is not enough.
func (m *mind) makeWay(u *urge, seen []*neighbour) {
	roomM := m.RepelRange * (0.15 + 0.45*m.self.lengthM)
	if m.isFeeding() {
		roomM *= m.FeedingRoom
	}
	meetings := m.foresee(seen, roomM)
	for i := range meetings {
		m.avoid(u, &meetings[i], roomM)
	}
}

// foresee lists the koi that may come within some room of this one.
func (m *mind) foresee(seen []*neighbour, roomM float32) []meeting {
	self := m.self
	m.meetings = slices.Grow(m.meetings[:0], len(seen))[:len(seen)]
	meetings, n := m.meetings, 0
	ownX, ownZ := self.east*self.speedMps, self.south*self.speedMps
	margin := roomM * (roomM + 4*ovalHalfWidth*self.lengthM)
	widened := self.body.plus(shape{xx: margin, zz: margin})
	for _, o := range seen {
		both := widened.plus(o.body.shape)
		// The last term parts two that are in the very same place.
		x := o.body.x - self.body.x + float32(o.index-self.index)*1e-7
		z := o.body.z - self.body.z
		vx, vz := o.east*o.speedMps-ownX, o.south*o.speedMps-ownZ
		nx, nz := both.normal(vx, vz)
		size := both.determinant()
		// When they will be nearest. The last term keeps that steady for two that keep pace.
		afterS := -(x*nx + z*nz) / (vx*nx + vz*nz + 0.05*size)
		afterS = foresightS - positive(foresightS-positive(afterS))
		soonX, soonZ := x+vx*afterS, z+vz*afterS
		nx, nz = both.normal(soonX, soonZ)
		meetings[n] = meeting{o, x, z, soonX, soonZ}
		n += count(soonX*nx+soonZ*nz < size*1.3)
	}
	return meetings[:n]
}

// avoid turns a koi from where another is, and from where it will be.
func (m *mind) avoid(u *urge, meet *meeting, roomM float32) {
	self, o := m.self, meet.other
	both := self.body.plus(o.body.shape)
	gapM, toX, toZ := both.gap(meet.x, meet.z)
	soonGapM, soonX, soonZ := both.gap(meet.soonX, meet.soonZ)

	clearM := halfHeight*(self.lengthM+o.lengthM) + layerGapM
	level := unit((clearM - scalar.Abs(self.y-o.y)) * (0.5 / layerGapM)) // 1 while their bodies share some depth
	// Koi at different depths may cross, but one that swam along over another would hide it.
	cosine := self.east*o.east + self.south*o.south
	care := m.Repel * scalar.Mix(scalar.Mix(m.PassOver, 1, cosine*cosine), 1, level)

	perM := 1 / roomM
	now := positive(1 - gapM*perM)
	now *= now * care
	soon := positive(1 - soonGapM*perM)
	soon *= soon * care * m.Foresight
	// Two that converge at a slant also turn parallel.
	along := positive(cosine) * soon * 0.48
	u.away[0] += (o.east-self.east*cosine)*along - toX*now - soonX*soon
	u.away[1] += (o.south-self.south*cosine)*along - toZ*now - soonZ*soon

	if soonGapM > closeM && gapM > closeM {
		return
	}
	if gapM < closeM/2 || level < 1 || !m.isFeeding() { // at food, koi on one level stay there until they touch
		m.shareDepth(u, o, clearM)
	}
	pressed := unit(1-gapM*(1/closeM)) * max(level, m.PassOver)
	u.sidle[0] -= toX * pressed
	u.sidle[1] -= toZ * pressed

	facing := self.east*toX + self.south*toZ
	if facing > 0.35 {
		if !m.isFeeding() {
			gapM += brushM
		}
		leavingMps := (o.east*toX + o.south*toZ) * o.speedMps
		mostMps := positive(gapM*(1/stoppingS)+max(leavingMps, leavingMps/2)) / facing
		u.koiMps = min(u.koiMps, mostMps+(1-level)*m.BurstSpeed)
	}
}

// shareDepth has a koi keep over or under another. Of two at one depth, the smaller goes over, where it is still seen.
func (m *mind) shareDepth(u *urge, o *neighbour, clearM float32) {
	self := m.self
	if self.y-o.y+0.1*(o.lengthM-self.lengthM)+float32(o.index-self.index)*1e-7 > 0 {
		u.lowestY = max(u.lowestY, o.y+clearM)
	} else {
		u.highestY = min(u.highestY, o.y-clearM)
	}
}

// unit limits x to 0..1, without a branch.
func unit(x float32) float32 { return (scalar.Abs(x) - scalar.Abs(x-1) + 1) / 2 }
