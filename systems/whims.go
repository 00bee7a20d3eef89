package systems

import (
	"math"

	"nishiki/internal/lib/scalar"
)

// whims starts and ends what a koi does for no outside reason.
func (m *mind) whims(u *urge) {
	s := m.swim
	every := func(seconds float32) bool { return s.Chance.Between(0, seconds) < m.dt }
	// A dash or a turn among others would run into them, so it waits for room unless there is none or it is getting nowhere.
	free := u.circling < 0.5 && (u.company <= m.WhimCompany || u.cramped || s.LingerS > m.Patience/2)
	s.Wander += (s.Chance.Between(-1, 1)*2.2*scalar.Sqrt(m.dt) - s.Wander*m.dt) * 0.45

	s.BurstS -= m.dt
	if s.BurstS <= 0 {
		s.BurstS = 0
		if every(m.BurstEvery*(1.4-0.8*s.Energy)) && free {
			s.BurstS = s.Chance.Between(m.BurstShortest, m.BurstLongest)
		}
	}
	s.Leading = false
	switch left := s.TurningBack - s.TurnRadps*m.dt; {
	case s.TurningBack != 0 && (left*s.TurningBack <= 0 || scalar.Abs(left) > 4): // done, or the bank turned it the other way
		s.TurningBack = 0
	case s.TurningBack != 0:
		s.TurningBack = left
	case every(m.TurnBackEvery*(1+u.mates*m.TurnBackCopy*2)) && free: // in a school, copied turns make up the rest
		s.TurningBack, s.Leading = sign(s.Wander)*turnBackRad, true
	case u.led && free && s.Chance.Between(0, 1) < m.TurnBackCopy:
		s.TurningBack = sign(s.Wander) * turnBackRad
	}
	if every(m.DepthEvery) {
		s.Deepness = s.Chance.Between(0, 0.9)
	}
	s.RisingS -= m.dt
	if s.RisingS <= 0 {
		s.RisingS = 0
		if every(m.SurfaceEvery * (1.5 - m.boldness)) {
			s.RisingS = 8
		}
	}
}

// turnBackRad is short of a half turn, as the koi keeps turning while it straightens.
const turnBackRad = 0.8 * math.Pi
