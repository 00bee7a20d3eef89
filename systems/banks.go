package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

// bankClearance is the least distance from a koi's shoulder to the bank: room for its nose, in water deep enough.
func bankClearance(p *c.Pose) float32 { return p.LengthM*c.Shoulder + 0.14 }

// avoidBank replaces more of a koi's wish to turn the nearer the bank ahead of it is. In a crowd it swims closer.
func (m *mind) avoidBank(u *urge, side float32) float32 {
	offshore := m.Shore.Offshore(m.ahead)
	near := scalar.Clamp(1-(m.roomM-bankClearance(m.pose))/m.BankRange, 0, 1)
	facing := -offshore.Dot(m.pose.Heading)
	out := cross(m.pose.Heading, offshore)
	if facing > 0.8 && scalar.Abs(m.swim.TurnRadps) > 0.3 { // head on, it keeps to the turn that it has begun
		out = m.swim.TurnRadps
	}
	danger := near * near * scalar.Clamp(facing+0.14*near, 0, 1) * (1 - 0.41*u.crowding)
	if m.swim.LureS > 0 { // its route keeps it off the bank, and may lead through a gap
		danger *= 0.25
	}
	return side*(1-scalar.Clamp(danger*2, 0, 1)) + scalar.Clamp(out*4, -1, 1)*danger*m.Bank
}

// turnS is the time in which a koi means to come round to the direction that it has chosen.
const turnS = 0.7

// findOpening keeps a koi's wish to turn if that leads into open water. If not, it turns the koi to the nearest direction
// that does, which in a dead end is the way back. It also slows the koi to stop short of what lies straight ahead.
func (m *mind) findOpening(u *urge, side float32) float32 {
	const stepRad, comfortM = math.Pi / 8, 0.05
	p, s := m.pose, m.swim
	at := p.Ground()
	hereM := m.Shore.Room(at) - 0.01
	lookM := 0.2 + 0.45*p.LengthM + 0.9*s.SpeedMps
	needM := min(bankClearance(p), hereM)
	u.bankMps = m.Shore.OpenM(at, p.Heading, needM, m.BurstSpeed*2) * 1.3
	if s.LureS > 0 {
		lookM = scalar.Clamp(m.goalM-0.3, 0.15, 0.7*lookM)
	} else {
		needM = min(needM+comfortM, hereM)
	}
	openness := func(angle float32) float32 {
		return m.Shore.OpenM(at, mgl32.Rotate2D(angle).Mul2x1(p.Heading), needM, lookM) / lookM
	}

	if s.StalledS > backOutAfterS && s.TurningBack != 0 { // it turns on the spot, and needs no room ahead
		return side
	}
	wished := scalar.Clamp(side*turnS, -1, 1)
	best, bestScore := wished, openness(wished)
	if bestScore == 1 {
		return side
	}
	// Going against a turn that has begun costs extra, or the koi would dither between two equal ways out.
	cost := func(angle float32) float32 {
		return 0.15*scalar.Abs(angle-wished) + 0.4*unit(-angle*s.TurnRadps)
	}
	bestScore -= cost(wished)
	for offset := float32(stepRad); offset < math.Pi+0.1 && 1-0.15*offset > bestScore; offset += stepRad {
		for _, angle := range [...]float32{wished + offset, wished - offset} {
			score := openness(angle) - cost(angle)
			if score > bestScore {
				best, bestScore = angle, score
			}
		}
	}
	// Halving the last step twice makes the turn change smoothly as the koi swims on.
	back := stepRad * sign(wished-best)
	for range 2 {
		back /= 2
		if best != wished && openness(best+back) == 1 {
			best += back
		}
	}
	return best / turnS
}
