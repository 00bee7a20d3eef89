package wildlife

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

const (
	// heights and ways are how creature.kage unpacks a number.
	heights, ways = 16, 64
	// overAll is the height of what nothing hides.
	overAll = heights - 1
	// leastPx2 widens what is thinner than a pixel, which would flicker.
	leastPx2 = 0.5
)

// canvas turns figures into quads.
type canvas struct {
	parts, wings paint.Batch

	lens    *view.Lens
	corner  mgl32.Vec2 // of the lens's picture on the target
	light   *paint.Light
	outline *assets.Color // takes the place of every colour; may be nil
}

func (cv *canvas) lit(color assets.Color) assets.Color {
	if cv.outline != nil {
		return *cv.outline
	}
	return cv.light.Shine(color, 0.9, 0)
}

// add draws a figure's parts from far to near. What stands higher than heightM hides it.
func (cv *canvas) add(f *figure, opacity, heightM float32) {
	for n := range f.parts {
		f.parts[n].depth = f.parts[n].origin.Dot(cv.lens.Forward)
	}
	slices.SortStableFunc(f.parts, func(a, b part) int { return cmp.Compare(b.depth, a.depth) })
	for n := range f.parts {
		cv.addPart(&f.parts[n], opacity, heightM)
	}
	if len(f.wings) == 2 && f.wings[0].out.Dot(cv.lens.Forward) < f.wings[1].out.Dot(cv.lens.Forward) {
		slices.Reverse(f.wings)
	}
	for _, w := range f.wings {
		cv.addWing(w, opacity, heightM)
	}
}

// ellipse is the outline of a ball in some frame, in pixels, with the rows that turn the ball's own ways into the screen's.
type ellipse struct {
	middle, right, down mgl32.Vec2
	rows                [3]vec
	fullness            float32 // how much of its area is true
}

func (cv *canvas) outlineOf(in frame) (e ellipse) {
	x, y, nearness := cv.lens.Project(in.origin[0], in.origin[1], in.origin[2])
	toOwn := in.axes.Transpose()
	across := toOwn.Mul3x1(cv.lens.Right).Mul(cv.lens.FocalPx * nearness)
	down := toOwn.Mul3x1(cv.lens.Up).Mul(-cv.lens.FocalPx * nearness)
	// The square root of the matrix [xx xy; xy yy] maps the unit disc onto the outline without turning it.
	xx, xy, yy := across.LenSqr()+leastPx2, across.Dot(down), down.LenSqr()+leastPx2
	area := scalar.Sqrt(xx*yy - xy*xy)
	scale := 1 / scalar.Sqrt(xx+yy+2*area)
	e.middle = cv.corner.Add(mgl32.Vec2{x, y})
	e.right, e.down = mgl32.Vec2{xx + area, xy}.Mul(scale), mgl32.Vec2{xy, yy + area}.Mul(scale)
	e.rows[0] = across.Mul(e.down[1]).Sub(down.Mul(e.down[0])).Normalize()
	e.rows[1] = down.Mul(e.right[0]).Sub(across.Mul(e.right[1])).Normalize()
	e.rows[2] = e.rows[0].Cross(e.rows[1])
	if in.axes.Mul3x1(e.rows[2]).Dot(cv.lens.Forward) > 0 {
		e.rows[2] = e.rows[2].Mul(-1)
	}
	e.fullness = min(1, 1.5*across.Cross(down).Len()/area)
	return e
}

// pack makes custom.w of creature.kage.
func (e *ellipse) pack(f finish, heightM float32) float32 {
	way := scalar.Floor(scalar.Atan2(e.rows[1][0], e.rows[0][0])/scalar.Tau*ways+0.5) & (ways - 1)
	return float32(heights*(ways*int(f)+way)) + scalar.Clamp(heightM, 0.05, overAll)
}

func (cv *canvas) addPart(p *part, opacity, heightM float32) {
	const leastMarkPx = 0.35
	e := cv.outlineOf(p.frame)
	opacity *= e.fullness
	packed := e.pack(p.finish, heightM)
	cv.addEllipse(&e, vec{}, cv.lit(p.color), opacity, packed)
	for _, m := range p.marks {
		if cv.outline != nil || m.radius*e.right.Len() < leastMarkPx {
			continue
		}
		sin, cos := scalar.Sincos(m.radius)
		for _, side := range sides {
			own := vec{m.toward[0], m.toward[1], m.toward[2] * side}.Normalize()
			seen := vec{own.Dot(e.rows[0]), own.Dot(e.rows[1]), own.Dot(e.rows[2])}
			if seen[2] > -sin && (side > 0 || m.toward[2] != 0) {
				cv.addEllipse(&e, seen.Mul(1/cos), cv.lit(m.color), opacity, packed)
			}
		}
	}
}

// addShadow lays a soft, level shadow.
func (cv *canvas) addShadow(in frame, color assets.Color, opacity, heightM float32) {
	e := cv.outlineOf(in)
	cv.addEllipse(&e, vec{}, color, opacity, e.pack(shadow, heightM))
}

func (cv *canvas) addEllipse(e *ellipse, mark vec, color assets.Color, opacity, packed float32) {
	first := uint32(len(cv.parts.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		at := e.middle.Add(e.right.Mul(corner[0])).Add(e.down.Mul(corner[1]))
		cv.parts.Vertices = append(cv.parts.Vertices, ebiten.Vertex{
			DstX: at[0], DstY: at[1], SrcX: mark[0], SrcY: mark[1],
			ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: opacity,
			Custom0: corner[0], Custom1: corner[1], Custom2: mark[2], Custom3: packed,
		})
	}
	cv.parts.Quad(first, first+1, first+2, first+3)
}

func (cv *canvas) addWing(w wing, opacity, heightM float32) {
	color := cv.lit(w.markings.ground)
	first := uint32(len(cv.wings.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, 0}, {1, 0}, {1, 1}, {-1, 1}} {
		at := w.root.Add(w.ahead.Mul(corner[0])).Add(w.out.Mul(corner[1]))
		x, y, _ := cv.lens.Project(at[0], at[1], at[2])
		cv.wings.Vertices = append(cv.wings.Vertices, ebiten.Vertex{
			DstX: cv.corner[0] + x, DstY: cv.corner[1] + y, SrcX: w.markings.inked, SrcY: w.markings.tailed,
			ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: opacity,
			Custom0: corner[0], Custom1: corner[1], Custom2: w.markings.rusty, Custom3: heightM,
		})
	}
	cv.wings.Quad(first, first+1, first+2, first+3)
}
