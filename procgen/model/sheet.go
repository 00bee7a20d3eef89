package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// Sprite is an outline with some shading, which a mesh colours.
type Sprite int

// The sprites. Those that grow from somewhere do so from the middle of the edge where v is 0.
const (
	Blade Sprite = iota
	Tuft
	Frond
	Petal
	Rosette
	MapleSpray
	LilyPad
	Blossom
	Disc
	Rock
	Bark
	spriteCount
)

const (
	spritePx     = 128
	sheetColumns = 4
	// SheetPx is the side of the sheet.
	SheetPx = spritePx * sheetColumns
)

// At is a point of the sprite in the sheet's pixels.
func (s Sprite) At(u, v float32) mgl32.Vec2 {
	return mgl32.Vec2{float32(s%sheetColumns)*spritePx + 0.5 + u*(spritePx-1), float32(s/sheetColumns)*spritePx + 0.5 + v*(spritePx-1)}
}

// Sheet draws every sprite. R is the distance inside the outline, with 0.5 on it, so edges stay sharp at any size.
// G is brightness, with 0.5 plain.
func Sheet() []byte {
	pix := make([]byte, 4*SheetPx*SheetPx)
	for sprite := range spriteCount {
		shape := shapes[sprite]()
		for y := range spritePx {
			for x := range spritePx {
				u, v := float32(x)/(spritePx-1), float32(y)/(spritePx-1)
				inside, bright := shape(mgl32.Vec2{u, v})
				at := sprite.At(u, v)
				texel := pix[4*(int(at[1])*SheetPx+int(at[0])):]
				texel[0], texel[1], texel[3] = byte(255*scalar.Clamp(0.5+inside*4, 0, 1)), byte(255*scalar.Clamp(bright/2, 0, 1)), 255
			}
		}
	}
	return pix
}

// shape gives the distance inside an outline, in sprite widths, and the brightness there.
type shape func(p mgl32.Vec2) (inside, bright float32)

var centre = mgl32.Vec2{0.5, 0.5}

var shapes = [spriteCount]func() shape{
	Blade: func() shape {
		return func(p mgl32.Vec2) (float32, float32) {
			across := p[0] - 0.5
			return (0.4*(1-p[1]*p[1]*p[1]) - 0.02 - scalar.Abs(across)) * 0.3, 1 + 0.09*scalar.Clamp(across*12, -1, 1)
		}
	},
	Tuft: func() shape {
		return pile(7, func(i int, vary float32) shape {
			side := float32(i*3%7-3) / 3
			return leaf(mgl32.Vec2{0.5 + side*0.1, -0.25}, -side*0.19, 1.22-0.3*vary-0.1*side*side, 0.034, side*0.17, 0.84+0.05*float32(i))
		})
	},
	Frond: func() shape {
		return pile(26, func(i int, _ float32) shape {
			along, side := float32(i/2)/12, float32(i%2*2-1)
			length := 0.48 * scalar.Sin(0.7+along*2.2)
			return leaf(mgl32.Vec2{0.5, 0.12 + along*0.76}, side*(1.4-0.35*along), length, 0.03, 0, 1+0.07*side)
		})
	},
	Petal: func() shape { return leaf(mgl32.Vec2{0.5, 0}, 0, 0.97, 0.42, 0, 1) },
	Rosette: func() shape {
		return pile(17, func(i int, vary float32) shape {
			angle := float32(i) * 2.4
			sin, cos := scalar.Sincos(angle)
			root := centre.Add(mgl32.Vec2{-sin, cos}.Mul(0.21 * (1 - float32(i)/17)))
			return leaf(root, angle+vary-0.5, 0.26, 0.068, 0, 0.76+0.022*float32(i)+0.12*vary)
		})
	},
	MapleSpray: func() shape {
		return pile(6, func(i int, vary float32) shape {
			angle := float32(i) * scalar.Tau / 5
			sin, cos := scalar.Sincos(angle)
			root := centre.Add(mgl32.Vec2{-sin, cos}.Mul(0.24 * float32(1-i/5)))
			return pile(7, func(lobe int, _ float32) shape {
				side := float32(lobe - 3)
				return leaf(root, angle+vary-0.5+side*0.66, 0.24-0.013*side*side, 0.034, 0, 0.82+0.045*float32(i)+0.14*vary)
			})
		})
	},
	LilyPad: func() shape {
		return round(func(out, angle float32) (float32, float32) {
			notch := (scalar.Abs(angle) - 0.13) * out
			veins := scalar.Smoothstep(0.85, 1, scalar.Sin(angle*13+math.Pi/2)) * scalar.Smoothstep(0.46, 0.1, out)
			return min(0.46+0.006*scalar.Sin(angle*7)-out, notch+max(0, 0.06-out)), 0.93 + 0.14*veins + 0.2*scalar.Smoothstep(0.4, 0.46, out) + 0.05*scalar.Sin(angle)
		})
	},
	Blossom: func() shape {
		return round(func(out, angle float32) (float32, float32) {
			return 0.27 + 0.19*scalar.Abs(scalar.Sin(angle*2.5+math.Pi/2)) - out, 0.72 + 0.38*scalar.Smoothstep(0.02, 0.3, out)
		})
	},
	Disc: func() shape { return round(func(out, _ float32) (float32, float32) { return 0.38 - out, 1 }) },
	Rock: func() shape {
		return func(p mgl32.Vec2) (float32, float32) {
			mottle := scalar.Noise(p[0]*7, p[1]*7, 1) + 0.7*scalar.Noise(p[0]*19+p[1]*6, p[1]*23, 2) + 0.6*scalar.Noise(p[0]*61, p[1]*61, 3)
			lichen := scalar.Smoothstep(0.74, 0.8, 0.7*scalar.Noise(p[0]*13, p[1]*13, 4)+0.3*scalar.Noise(p[0]*41, p[1]*41, 5))
			return 1, 0.8 + 0.17*mottle + 0.14*lichen
		}
	},
	Bark: func() shape {
		return func(p mgl32.Vec2) (float32, float32) {
			return (0.42 - scalar.Abs(p[0]-0.5)) * 0.3, 0.7 + 0.3*p[0] + 0.3*scalar.Noise(p[0]*12, p[1]*9, 6)
		}
	},
}

// leaf is pointed at both ends, with one half a little brighter. At angle 0 it grows along v, and curl bends it.
func leaf(root mgl32.Vec2, angle, length, halfWidth, curl, bright float32) shape {
	sin, cos := scalar.Sincos(angle)
	return func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-root[0], p[1]-root[1]
		along := (y*cos - x*sin) / length
		across := x*cos + y*sin - curl*along*along
		t := scalar.Clamp(along, 0, 1)
		inside := 4*halfWidth*t*(1-t) - scalar.Hypot(across, (along-t)*length)
		return inside, bright * (0.9 + 0.2*t + 0.045*scalar.Clamp(across*90, -1, 1))
	}
}

// pile lays n shapes over one another, each shading those just under its edge. vary is a number from 0 to 1 for each.
func pile(n int, part func(i int, vary float32) shape) shape {
	parts := make([]shape, n)
	for i := range parts {
		parts[i] = part(i, scalar.Hash(i, n, 7))
	}
	return func(p mgl32.Vec2) (inside, bright float32) {
		inside = -1
		for _, part := range parts {
			d, b := part(p)
			if d > 0 || inside < 0 && d > inside {
				bright = b
			} else if inside > 0 {
				bright *= 1 - 0.12*scalar.Smoothstep(-0.03, 0, d)
			}
			inside = max(inside, d)
		}
		return inside, bright
	}
}

func round(polar func(out, angle float32) (inside, bright float32)) shape {
	return func(p mgl32.Vec2) (float32, float32) {
		p = p.Sub(centre)
		return polar(p.Len(), scalar.Atan2(p[1], p[0]))
	}
}
