package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// cluster says how leaves gather in bunches, and the bunches in a ragged round heap.
type cluster struct {
	bunches, each  int
	radius, spread float32 // of the heap, and of one bunch
}

// heap makes each bunch brightest in its middle, so that one sprite reads as many small mounds.
func (c cluster) heap(one func(at mgl32.Vec2, angle, bright float32) stamp) shape {
	var depths, stamps []stamp
	for bunch := range c.bunches {
		inward := (float32(bunch) + 0.5) / float32(c.bunches)
		middle := spoke(float32(bunch)*golden+0.7*scalar.Hash(bunch, 0, 11), c.radius*scalar.Sqrt(1-inward)*(0.8+0.2*scalar.Hash(bunch, 1, 11)))
		spread := c.spread * (0.75 + 0.25*scalar.Hash(bunch, 2, 11))
		tone := 0.78 + 0.26*scalar.Hash(bunch, 3, 11) + 0.06*inward
		depths = append(depths, shadeUnder(middle, 0.95*spread, 0.86*tone))
		for i := range c.each {
			top := (float32(i) + 0.5) / float32(c.each)
			vary := scalar.Hash(bunch, 4+i, 11)
			angle := float32(i)*golden + float32(bunch) + vary
			stamps = append(stamps, one(step(middle, angle, spread*scalar.Sqrt(1-top)), angle+vary-0.5, tone+0.22*top+0.05*vary))
		}
	}
	return heap(append(depths, stamps...))
}

// shadeUnder is the depth of a bunch of leaves. Without it, the ground would speckle through.
func shadeUnder(at mgl32.Vec2, radius, bright float32) stamp {
	return stamp{at, radius, func(p mgl32.Vec2) (float32, float32) {
		return radius - scalar.Hypot(p[0]-at[0], p[1]-at[1]), bright
	}}
}

// fineMass is foliage whose leaves are tiny beside it, as those of a forest tree or of box are.
func fineMass() shape {
	return cluster{bunches: 30, each: 24, radius: 0.39, spread: 0.075}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return simpleLeaf(step(at, angle, -0.015), angle, 0.046, 0.015, bright)
	})
}

func blossomMass() shape {
	return cluster{bunches: 27, each: 10, radius: 0.4, spread: 0.064}.heap(func(at mgl32.Vec2, angle, bright float32) stamp {
		return floret(at, angle, 0.03, 0.2+0.83*bright)
	})
}

// fork calls visit for each length of a twig that forks some more times. It stays inside the sprite.
func fork(from mgl32.Vec2, angle, length float32, forks, number int, visit func(from, to mgl32.Vec2, forks int)) {
	to := step(from, angle, length)
	if scalar.Abs(to[0]-0.5) > 0.45 || to[1] > 0.95 {
		return
	}
	visit(from, to, forks)
	if forks == 0 {
		return
	}
	side := float32((number+forks)%2*2 - 1)
	vary := scalar.Hash(number, forks, 13)
	fork(to, 0.85*angle+side*(0.1+0.2*vary), length*0.84, forks-1, 2*number, visit)
	joint := step(from, angle, length*(0.45+0.5*vary))
	fork(joint, angle-side*(0.75-0.3*vary), length*(0.66+0.16*vary), forks-1, 2*number+2*forks+1, visit)
}

// twigs is a bare fan of them.
func twigs() shape {
	var wood []stamp
	fork(mgl32.Vec2{0.5, 0}, 0, 0.24, 5, 1, func(from, to mgl32.Vec2, forks int) {
		wood = append(wood, twig(from, to, 0.0042+0.0015*float32(forks), 1.1-0.05*float32(forks)))
	})
	return heap(wood)
}

// blossomSpray is dark shoots that are studded with flowers and buds.
func blossomSpray() shape {
	var wood, flowers []stamp
	fork(mgl32.Vec2{0.5, 0}, 0, 0.3, 3, 2, func(from, to mgl32.Vec2, forks int) {
		wood = append(wood, twig(from, to, 0.004+0.0015*float32(forks), 0.45))
		for i := range [...]int{5, 6, 6, 2}[forks] {
			vary := scalar.Hash(len(flowers), 0, 14)
			at := step(to.Add(from.Sub(to).Mul(0.17*float32(i))), vary*40, 0.017)
			flowers = append(flowers, floret(at, vary*6, 0.016+0.016*fraction(vary*9), 0.95+0.15*vary))
		}
	})
	return heap(append(wood, flowers...))
}

// strands is shoots of narrow leaves that run side by side along v, as a willow's hang.
func strands() shape {
	var stamps []stamp
	for strand := range 6 {
		side := float32(strand*5%6)/2.5 - 1
		leaves := 22 + int(13*scalar.Hash(strand, 0, 15))
		tone := 0.84 + 0.05*float32(strand)
		for i := range leaves {
			v, vary := 0.026*float32(i), scalar.Hash(strand, 1+i, 15)
			at := mgl32.Vec2{0.5 + side*0.36*scalar.Smoothstep(-0.25, 0.55, v) + 0.015*scalar.Sin(9*v+7*side), v}
			stamps = append(stamps, simpleLeaf(at, (0.4*float32(i%2*2-1)+1.1*(vary-0.5))*0.6, 0.07+0.05*fraction(9*vary), 0.02, tone+0.1*vary))
		}
	}
	return heap(stamps)
}

// cedarSpray is a bough of soft ropes of scales, with pale tips.
func cedarSpray() shape {
	var stamps []stamp
	fork(mgl32.Vec2{0.5, 0}, 0, 0.225, 5, 3, func(from, to mgl32.Vec2, forks int) {
		way := to.Sub(from)
		angle := scalar.Atan2(-way[0], way[1])
		for i := range 5 {
			at := from.Add(way.Mul(0.16 * float32(i)))
			bright := 1.12 - 0.075*float32(forks) + 0.1*scalar.Hash(len(stamps), 0, 16)
			stamps = append(stamps, simpleLeaf(at, angle+float32(i%2*2-1)*0.6, 0.062, 0.014, bright))
		}
	})
	return heap(stamps)
}
