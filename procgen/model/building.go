package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// tiles is six rolls that run up the slope, along v. Their round ends scallop the eaves, where v is 0.
func tiles() shape {
	const rolls, courses = 6, 5
	return func(p mgl32.Vec2) (float32, float32) {
		across := 2 * scalar.Abs(fraction(p[0]*rolls)-0.5)
		roll := scalar.Sqrt(max(0, 1-across*across*3.4))
		up := p[1]*courses + 0.2*roll
		lap := scalar.Smoothstep(0.75, 1, fraction(up))
		fired := scalar.Hash(int(p[0]*rolls), int(up), 4)
		gutter := 0.7 + 0.2*scalar.Smoothstep(0.5, 1, across)
		return p[1] - 0.04 + 0.03*roll, scalar.Mix(gutter, 1.15, roll) * (0.95 + 0.12*fired - 0.16*lap)
	}
}

// plaster is streaked by rain from the top, where v is 1.
func plaster() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		streaks := scalar.Noise(p[0]*30, p[1]*2, 1) * scalar.Abs(2*p[1]-1)
		return fieldReach, 0.97 + 0.07*scalar.Noise(p[0]*9, p[1]*4, 2) + 0.03*scalar.Noise(p[0]*50, p[1]*22, 3) - 0.09*streaks
	}
}

// masonry is rounded stones laid dry. It repeats along u.
func masonry() shape {
	const columns, rows = 4, 4
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]*columns, p[1]*rows
		nearest, second, tone, above := float32(9), float32(9), float32(0), float32(0)
		for i := range 9 {
			column, row := int(x)+i%3-1, int(y)+i/3-1
			same := (column + columns) % columns
			dx := x - float32(column) - 0.1 - 0.45*float32(row&1) - 0.4*scalar.Hash(same, row, 1)
			dy := y - float32(row) - 0.25 - 0.5*scalar.Hash(same, row, 2)
			d := scalar.Hypot(dx, dy)
			if d < nearest {
				nearest, second, tone, above = d, nearest, scalar.Hash(same, row, 3), dy
			} else if d < second {
				second = d
			}
		}
		face := scalar.Smoothstep(0, 0.17, second-nearest-0.14*nearest*nearest)
		return fieldReach, (0.64 + 0.38*face) * (0.86 + 0.26*tone + 0.22*above + 0.1*scalar.Noise(x*9, y*9, 4))
	}
}

// screen is a sliding door of paper on a lattice, with a wooden panel at its foot, where v is 0.
func screen() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		upright := scalar.Smoothstep(0.42, 0.48, scalar.Abs(fraction(p[0]*3)-0.5))
		level := scalar.Smoothstep(0.4, 0.48, scalar.Abs(fraction(p[1]*6)-0.5))
		frame := max(scalar.Smoothstep(0.44, 0.46, scalar.Abs(p[0]-0.5)), 1-scalar.Smoothstep(0.16, 0.175, p[1]))
		return fieldReach, min(1.05-0.42*max(upright, level), 1.05-0.68*frame)
	}
}

// palings is split canes side by side, whose tops are uneven.
func palings() shape {
	const canes = 14
	return func(p mgl32.Vec2) (float32, float32) {
		cane, across := int(p[0]*canes)%canes, 2*fraction(p[0]*canes)-1
		joint := scalar.Smoothstep(0.42, 0.5, scalar.Abs(fraction(p[1]*3+scalar.Hash(cane, 0, 1))-0.5))
		top := 0.985 - 0.03*scalar.Hash(cane, 1, 1) - 0.015*across*across
		return top - p[1], (0.95 + 0.22*scalar.Hash(cane, 2, 1)) * (1 - 0.4*across*across) * (1 - 0.22*joint)
	}
}

// brushwood is twigs packed upright, in three tiers. Their tips fray where v is 1.
func brushwood() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		across := p[0] + 0.03*scalar.Noise(p[0]*6, p[1]*7, 1)
		twigs := 0.55*scalar.Noise(across*56, p[1]*5, 2) + 0.45*scalar.Noise(across*23, p[1]*3, 3)
		tier := fraction(3*p[1] + 0.35*twigs)
		return 0.99 - 0.07*twigs - p[1], (0.55 + 0.85*twigs) * (1.06 - 0.22*tier*tier)
	}
}

// torrent is water that falls along v, in streaks. Its sides and both its ends fray.
func torrent() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		streaks := 0.6*scalar.Noise(p[0]*11, p[1]*2.5, 1) + 0.4*scalar.Noise(p[0]*29, p[1]*7, 2)
		edge := min(0.5-scalar.Abs(p[0]-0.5), 2.5*p[1], 2.5*(1-p[1]))
		return 0.3 * (min(edge, 0.25) - 0.42*(1-streaks) + 0.03), 0.8 + 0.32*scalar.Smoothstep(0.35, 0.65, streaks)
	}
}

// foam is a boil of bubbles, which breaks into flecks toward its rim.
func foam() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		billows, bubbles := scalar.Noise(p[0]*8, p[1]*8, 1), scalar.Noise(p[0]*22+p[1]*9, p[1]*22-p[0]*9, 2)
		out := p.Sub(centre).Len()
		return min(0.49-out, 0.4*(0.24*billows+0.38*bubbles+0.03-out)), 0.88 + 0.14*billows + 0.08*bubbles
	}
}
