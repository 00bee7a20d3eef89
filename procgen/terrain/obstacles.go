package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Obstacle is something round that stands in the water.
type Obstacle struct {
	At      mgl32.Vec2
	RadiusM float32
}

// obstacleReachM is the distance up to which an obstacle affects Room. No koi looks further than that.
const obstacleReachM = 2.5

// With returns the shore with these obstacles in place of any it had. It is far quicker than NewShore.
func (s *Shore) With(obstacles []Obstacle) *Shore {
	next := *s
	next.room, next.Ponds = slices.Clone(s.distance), slices.Clone(s.Ponds)
	for _, o := range obstacles {
		if s.Distance(o.At) < -o.RadiusM {
			continue
		}
		s.around(o.At, o.RadiusM+obstacleReachM, func(cell int, centre mgl32.Vec2) {
			next.room[cell] = min(next.room[cell], centre.Sub(o.At).Len()-o.RadiusM)
		})
	}
	next.findRoomiest()
	next.findDams()
	return &next
}

// Room is like Distance, but counts obstacles as land.
func (s *Shore) Room(at mgl32.Vec2) float32 { return s.sample(s.room, at[0], at[1]) }

// Offshore is the direction in which Room grows. It is about a unit long, and shrinks midway between banks.
func (s *Shore) Offshore(at mgl32.Vec2) mgl32.Vec2 { return s.gradient(s.room, at) }

// Water finds a place near a point that has at least some Room. It reports false if the nearest water is too narrow.
func (s *Shore) Water(at mgl32.Vec2, roomM float32) (mgl32.Vec2, bool) {
	return s.seek(s.room, at, roomM, math.MaxFloat32)
}

// Between finds a place near a point whose Distance lies in a range. It reports false if there is none close by.
func (s *Shore) Between(at mgl32.Vec2, leastM, mostM float32) (mgl32.Vec2, bool) {
	return s.seek(s.distance, at, leastM, mostM)
}

func (s *Shore) seek(field []float32, at mgl32.Vec2, least, most float32) (mgl32.Vec2, bool) {
	const past = 0.02
	for range 12 {
		switch now := s.sample(field, at[0], at[1]); {
		case now < least:
			at = at.Add(s.gradient(field, at).Mul(least - now + past))
		case now > most:
			at = at.Add(s.gradient(field, at).Mul(most - now - past))
		default:
			return at, s.Contains(at)
		}
	}
	return at, false
}

// NearestWater searches outward from a point, cell by cell, for a place with roomM of Room that suits accepts. It is
// much slower than Water, but no obstacle or bank can mislead it.
func (s *Shore) NearestWater(near mgl32.Vec2, roomM float32, suits func(mgl32.Vec2) bool) (mgl32.Vec2, bool) {
	best, bestM := near, float32(math.MaxFloat32)
	widestM := 4 * s.Half().Len()
	for reachM := float32(2); reachM < widestM && bestM > reachM/2; reachM *= 2 {
		s.around(near, reachM, func(cell int, centre mgl32.Vec2) {
			if s.room[cell] < roomM {
				return
			}
			if m := centre.Sub(near).Len(); m < bestM && suits(centre) {
				best, bestM = centre, m
			}
		})
	}
	return best, bestM < widestM
}
