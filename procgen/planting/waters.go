package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// This file has the ponds and the stream's routes that several layouts sketch. East is downstream, until a sketch is mirrored.

func toss(dice *scalar.Chance) bool { return dice.Between(0, 1) < 0.5 }

// naturalPool has ragged banks.
func naturalPool(dice *scalar.Chance, lobes ...terrain.Lobe) terrain.Pool {
	return terrain.Pool{Lobes: lobes, BlendM: 0.9, RaggedM: 0.3, Seed: uint32(dice.Uint64())}
}

// lobe lies some way from a place, in a direction.
func lobe(from mgl32.Vec2, angle, awayM, radiusM float32) terrain.Lobe {
	return terrain.Lobe{At: from.Add(scalar.Direction(angle).Mul(awayM)), RadiusM: radiusM}
}

// addHeadland pushes the north bank (side -1) or the south one (side 1) into a pool, but leaves the koi a wide way past.
func addHeadland(pool *terrain.Pool, dice *scalar.Chance, x, side float32) {
	const stepM, leastWayM = 0.1, 3.3
	least, most := pool.Bounds()
	var bankZ, widthM float32
	for z := least[1]; z < most[1]; z += stepM {
		if pool.Inside(mgl32.Vec2{x, z}) <= 0 {
			continue
		}
		if widthM == 0 || side > 0 {
			bankZ = z
		}
		widthM += stepM
	}
	reachM, radiusM := min(dice.Between(1, 1.9), widthM-leastWayM), dice.Between(0.8, 1.2)
	if reachM > 0 {
		at := mgl32.Vec2{x, bankZ + side*(radiusM+1-reachM)}
		pool.Islands = append(pool.Islands, terrain.Lobe{At: at, RadiusM: radiusM, Half: mgl32.Vec2{0, 1}})
	}
}

// eitherWay is -1 or 1.
func eitherWay(dice *scalar.Chance) float32 {
	if toss(dice) {
		return -1
	}
	return 1
}

// smallPool has room for a pair and their brood.
func smallPool(dice *scalar.Chance) terrain.Pool {
	var middle mgl32.Vec2
	angle := dice.Between(0, scalar.Tau)
	pool := naturalPool(dice,
		lobe(middle, angle, 0.5, dice.Between(1.55, 1.7)),
		lobe(middle, angle+dice.Between(1.9, 2.6), 1.1, dice.Between(1.15, 1.35)),
		lobe(middle, angle-dice.Between(1.9, 2.6), 0.9, dice.Between(1.1, 1.3)),
	)
	pool.BlendM = 0.5
	pool.RaggedM = 0.2
	return pool
}

// naturalSketch begins a garden whose stream winds.
func naturalSketch(main terrain.Pool) terrain.Sketch {
	return terrain.Sketch{Pools: []terrain.Pool{main}, StreamHalfM: 0.72, MeanderM: 0.8}
}

// streamPast comes down east of the main pond, and turns over a breeding pond in the south-east.
func streamPast(s *terrain.Sketch, dice *scalar.Chance) []mgl32.Vec2 {
	north, east := s.Pools[0].Bounds()
	least, most := s.Pools[1].Bounds()
	return []mgl32.Vec2{
		{east[0] + dice.Between(0, 6), north[1] - 5},
		{east[0] + 2.2, min(north[1]+1.5, least[1]-3.5)},
		{max(s.Pools[1].At[0]+1, east[0]+2.8), least[1] - 2.2},
		{most[0] + 2.3, least[1] + 0.5},
		{most[0] + 4.5, most[1] + dice.Between(-4, 2)},
	}
}

// streamBeside skirts the east of all the ponds.
func streamBeside(s *terrain.Sketch, dice *scalar.Chance) []mgl32.Vec2 {
	least, most := s.Bounds()
	return []mgl32.Vec2{
		{most[0] + dice.Between(-3, 4), least[1] - 5},
		{most[0] + 1.4, least[1] + 0.5},
		{most[0] + 2, scalar.Mix(least[1], most[1], 0.6)},
		{most[0] + 4.5, most[1] + dice.Between(-1.5, 3)},
	}
}

// streamBehind crosses the garden north of the ponds.
func streamBehind(s *terrain.Sketch, dice *scalar.Chance) []mgl32.Vec2 {
	least, most := s.Bounds()
	x := least[0] + dice.Between(0, 5)
	return []mgl32.Vec2{
		{x, least[1] - 6.5},
		{x + 2.5, least[1] - 3.8},
		{most[0] - 4, least[1] - 3},
		{most[0] + 1.5, least[1] + dice.Between(-1, 1)},
		{most[0] + 4.5, least[1] + dice.Between(1, 6)},
	}
}

// streamInFront comes down the west, and crosses the garden south of the ponds.
func streamInFront(s *terrain.Sketch, dice *scalar.Chance) []mgl32.Vec2 {
	least, most := s.Bounds()
	return []mgl32.Vec2{
		{least[0] + dice.Between(-3, 2), least[1] - 5},
		{least[0] - 1.8, least[1] + 1},
		{least[0] - 1, most[1] - 0.5},
		{least[0] + 3.5, most[1] + 1.4},
		{most[0] - 3, most[1] + dice.Between(0, 1.5)},
		{most[0] + 3, most[1] + dice.Between(-2.5, 2)},
	}
}

// addBreedingPond puts it in the south-east or somewhere in the west, and leads the stream down the east.
func addBreedingPond(s *terrain.Sketch, dice *scalar.Chance) {
	if toss(dice) {
		s.Add(smallPool(dice), mgl32.Vec2{1, dice.Between(0.3, 0.5)}, 1.9)
		s.Bends = streamPast(s, dice)
		return
	}
	s.Add(smallPool(dice), mgl32.Vec2{-1, eitherWay(dice) * dice.Between(0.25, 0.5)}, 1.9)
	s.Bends = streamBeside(s, dice)
}

func sketchEmpty(dice *scalar.Chance) terrain.Sketch {
	var middle mgl32.Vec2
	angle := dice.Between(-0.5, 0.5)
	s := naturalSketch(naturalPool(dice,
		lobe(middle, angle, -1.7, dice.Between(3.1, 3.6)),
		lobe(middle, angle+dice.Between(-0.6, 0.6), 2.4, dice.Between(2.7, 3.1)),
		lobe(middle, dice.Between(0, scalar.Tau), 2.2, 2),
	))
	addHeadland(&s.Pools[0], dice, dice.Between(-1, 1), eitherWay(dice))
	addBreedingPond(&s, dice)
	return s
}
