// Package survey measures how koi move. It reads a game and changes nothing.
package survey

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/systems"
)

// Motion summarises how the koi of a pond move.
type Motion struct {
	SpeedP50 float64 `json:"speed_p50"` // m/s
	TurnP50  float64 `json:"turn_p50"`  // °/s
	TurnP90  float64 `json:"turn_p90"`
	// Overlap is the share of koi whose trunk cuts into another's.
	Overlap float64 `json:"overlap"`
	// Alignment is a koi's mean cosine to the headings of look-alikes within schoolM, averaged over koi that have any.
	Alignment float64 `json:"alignment"`
	// Covered is the share of koi that are more than half hidden by other koi, seen from above.
	Covered float64 `json:"covered"`
	// Stuck counts the koi that ever stayed within a body length for 30 s, other than courting or feeding.
	Stuck int `json:"stuck"`
}

const (
	schoolM = 1.25
	// A trunk is taken as a capsule from 0.08 to 0.62 of the length, this many lengths in radius.
	trunkRadius = 0.07
)

// Survey follows a game from tick to tick.
type Survey struct {
	game     *systems.Game
	swimming *c.Query
	poses    []*c.Pose
	swims    []*c.Swim

	stranded      map[c.ID]bool
	before        map[c.ID]c.Pose
	speeds, turns []float32
	koi, inside   int
	schooling     int
	cosines       float64

	profiles map[c.ID]*profile
	outlines []outline
	covered  int
	visits   map[c.ID][]visit
	watchedS float64
	stuck    map[c.ID]bool
}

// New starts a survey.
func New(game *systems.Game) *Survey {
	s := &Survey{
		game: game, stranded: map[c.ID]bool{}, before: map[c.ID]c.Pose{},
		profiles: map[c.ID]*profile{}, visits: map[c.ID][]visit{}, stuck: map[c.ID]bool{},
	}
	s.swimming = game.World.Query(c.Poses.Into(&s.poses), c.Swims.Into(&s.swims), c.Lacks(c.Flights))
	return s
}

// Swimming counts the koi in the water.
func (s *Survey) Swimming() int { return len(s.swimming.Refresh()) }

// CheckBanks notes each swimming koi whose shoulder or nose is on land. Call it after every tick.
func (s *Survey) CheckBanks() {
	for i, id := range s.swimming.Refresh() {
		p := s.poses[i]
		nose := p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder))
		if !(s.game.Shore.Distance(p.Ground()) > 0 && s.game.Shore.Distance(nose) > 0) {
			s.stranded[id] = true
		}
	}
}

// OutOfWater counts the koi that CheckBanks ever found on land.
func (s *Survey) OutOfWater() int { return len(s.stranded) }

// Sample calls tick, and measures motion from the poses before and after it.
func (s *Survey) Sample(tick func()) {
	clear(s.before)
	for i, id := range s.swimming.Refresh() {
		s.before[id] = *s.poses[i]
	}
	tick()
	squares := map[[2]int][]int{}
	for i, id := range s.swimming.Refresh() {
		p := s.poses[i]
		squares[square(p)] = append(squares[square(p)], i)
		if was, known := s.before[id]; known {
			angle := scalar.Atan2(was.Heading[0]*p.Heading[1]-was.Heading[1]*p.Heading[0], was.Heading.Dot(p.Heading))
			s.speeds = append(s.speeds, p.Ground().Sub(was.Ground()).Len()/s.game.TickS())
			s.turns = append(s.turns, mgl32.RadToDeg(scalar.Abs(angle))/s.game.TickS())
		}
	}
	for i := range s.poses {
		s.compare(i, squares)
	}
	s.covered += s.countCovered()
}

func square(p *c.Pose) [2]int {
	return [2]int{scalar.Floor(p.At[0] / schoolM), scalar.Floor(p.At[2] / schoolM)}
}

func (s *Survey) compare(i int, squares map[[2]int][]int) {
	p := s.poses[i]
	home := square(s.poses[i])
	inside := false
	var mates, cosines float64
	for around := range 9 {
		for _, j := range squares[[2]int{home[0] + around%3 - 1, home[1] + around/3 - 1}] {
			if o := s.poses[j]; j != i && o.Ground().Sub(p.Ground()).Len() < schoolM {
				inside = inside || overlaps(p, o)
				if s.swims[i].School == s.swims[j].School {
					mates, cosines = mates+1, cosines+float64(p.Heading.Dot(o.Heading))
				}
			}
		}
	}
	if mates > 0 {
		s.schooling, s.cosines = s.schooling+1, s.cosines+cosines/mates
	}
	s.koi++
	if inside {
		s.inside++
	}
}

// overlaps reports whether two koi's trunks intersect. It tests points along one against the axis of the other.
func overlaps(a, b *c.Pose) bool {
	const front, back, points = c.Shoulder - 0.08, c.Shoulder - 0.62, 8
	along := func(p *c.Pose) mgl32.Vec3 { return mgl32.Vec3{p.Heading[0], 0, p.Heading[1]} }
	for n := range points + 1 {
		off := a.At.Add(along(a).Mul(a.LengthM * scalar.Mix(back, front, float32(n)/points))).Sub(b.At)
		off = off.Sub(along(b).Mul(scalar.Clamp(off.Dot(along(b)), back*b.LengthM, front*b.LengthM)))
		if off.Len() < trunkRadius*(a.LengthM+b.LengthM) {
			return true
		}
	}
	return false
}

// Motion sums up the samples.
func (s *Survey) Motion() Motion {
	at := func(values []float32, percent int) float64 {
		if len(values) == 0 {
			return 0
		}
		slices.Sort(values)
		return round(float64(values[len(values)*percent/100]))
	}
	return Motion{
		SpeedP50: at(s.speeds, 50), TurnP50: at(s.turns, 50), TurnP90: at(s.turns, 90),
		Overlap: round(float64(s.inside) / float64(max(s.koi, 1))), Alignment: round(s.cosines / float64(max(s.schooling, 1))),
		Covered: round(float64(s.covered) / float64(max(s.koi, 1))), Stuck: len(s.stuck),
	}
}

func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }
