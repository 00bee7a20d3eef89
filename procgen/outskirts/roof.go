package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// roof is tiled, with its ridge along x. Its slopes are hollow, and its corners turn up.
type roof struct {
	middle         mgl32.Vec3 // at the height of the eaves
	halfX, halfZ   float32
	riseM          float32
	hipM           float32 // how far in from the eaves its ends slope, before they rise as gables
	liftM, ridgesM float32 // how far its corners turn up, and the radius of its ridges
}

// at is the point of the surface that is inM from the nearest eaves.
func (r roof) at(x, z, inM float32) mgl32.Vec3 {
	t := inM / r.halfZ
	corner := scalar.Abs(x * z / (r.halfX * r.halfZ))
	return r.middle.Add(mgl32.Vec3{x, r.riseM*t*(0.62+0.38*t) + r.liftM*corner*corner*corner, z})
}

func (m *mason) roof(r roof) {
	gableX := r.halfX - r.hipM
	for _, facing := range sides {
		end := func(along, inM float32) mgl32.Vec3 { return r.at(facing*(r.halfX-inM), along, inM) }
		if r.hipM > 0 {
			m.slope(end, r.halfZ, 0, r.hipM, 1)
		}
		m.gable(r, facing)
	}
	for _, facing := range sides {
		long := func(along, inM float32) mgl32.Vec3 { return r.at(along, facing*(r.halfZ-inM), inM) }
		if r.hipM > 0 {
			m.slope(long, r.halfX, 0, r.hipM, 1)
		}
		m.slope(long, gableX, r.hipM, r.halfZ, 0)
	}
	if m.coarse() {
		return
	}
	color := m.TileColor.Scale(0.9)
	for _, at := range square[:m.byLevel(4, 0)] {
		edge := func(inM float32) mgl32.Vec3 {
			return r.at((2*at[0]-1)*max(r.halfX-inM, gableX), (2*at[1]-1)*(r.halfZ-inM), inM).Add(up.Mul(0.4 * r.ridgesM))
		}
		for _, span := range [...][2]float32{{0, r.hipM}, {r.hipM, r.halfZ}} {
			if third := (span[1] - span[0]) / 3; third > 0 {
				m.pole(model.Curve{edge(span[0]), edge(span[0] + third), edge(span[1] - third), edge(span[1])}, 0.7*r.ridgesM, 4, color)
			}
		}
	}
	top := func(x, lift float32) mgl32.Vec3 {
		return r.middle.Add(mgl32.Vec3{x, r.riseM + r.ridgesM*(0.4+lift), 0})
	}
	ridge := model.Curve{top(-gableX-0.1, 1), top(-gableX/2, 0), top(gableX/2, 0), top(gableX+0.1, 1)}
	m.pole(ridge, r.ridgesM, m.byLevel(7, 3), color)
}

// slope tiles part of a roof between two distances from the eaves. It narrows at each end by hip for each metre in.
func (m *mason) slope(place func(along, inM float32) mgl32.Vec3, halfM, fromM, toM, hip float32) {
	const widthM = 1.7 // of the sprite's six rolls
	columns, rows := max(1, int(2*halfM/widthM+0.5)), m.byLevel(2, 1, 1)
	if m.coarse() {
		columns = 1
	}
	for cell := range rows * columns {
		row, column := cell/columns, cell%columns
		left, width := halfM*(2*float32(column)/float32(columns)-1), 2*halfM/float32(columns)
		low, depth := fromM+(toM-fromM)*float32(row)/float32(rows), (toM-fromM)/float32(rows)
		outline := []mgl32.Vec2{{left, low}, {left + width, low}, {left + width, low + depth}, {left, low + depth}}
		for _, end := range sides {
			outline = clip(outline, mgl32.Vec2{end, hip}, halfM)
		}
		corners := make([]model.Vertex, len(outline))
		for i, p := range outline {
			v := (p[1] - low) / depth
			if low > 0 {
				v = 0.2 + 0.8*v // past the scallops of the eaves
			}
			at := place(p[0], p[1])
			normal := place(p[0]+0.1, p[1]).Sub(at).Cross(place(p[0], p[1]+0.1).Sub(at)).Normalize()
			if normal[1] < 0 {
				normal = normal.Mul(-1)
			}
			age := scalar.Noise(at[0]*0.7, at[2]*0.7, 3)
			corners[i] = model.Vertex{
				At: at, Normal: normal, Sheet: model.Tiles.At((p[0]-left)/width, v),
				Color: m.TileColor.Mix(m.MossColor, 0.4*age*age/(1+p[1])).Scale(1.05 - 0.2*age + 0.04*p[1]),
			}
		}
		m.Face(corners...)
	}
}

// clip keeps the part of a convex outline where the dot product with normal is at most reach.
func clip(outline []mgl32.Vec2, normal mgl32.Vec2, reach float32) (kept []mgl32.Vec2) {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		overA, overB := a.Dot(normal)-reach-1e-4, b.Dot(normal)-reach-1e-4
		if overA <= 0 {
			kept = append(kept, a)
		}
		if (overA <= 0) != (overB <= 0) {
			kept = append(kept, a.Add(b.Sub(a).Mul(overA/(overA-overB))))
		}
	}
	return kept
}

// gable is the slatted triangle under an end of the ridge.
func (m *mason) gable(r roof, facing float32) {
	x, z := facing*(r.halfX-r.hipM), r.halfZ-r.hipM
	corner := func(at mgl32.Vec3, u, v float32) model.Vertex {
		return model.Vertex{At: at, Normal: mgl32.Vec3{facing, 0, 0}, Sheet: model.Palings.At(u, v), Color: m.DeckColor.Scale(1 - 0.6*v)}
	}
	m.Face(corner(r.at(x, -z, r.hipM), 0, 0), corner(r.at(x, z, r.hipM), 1, 0), corner(r.at(x, 0, r.halfZ).Sub(up.Mul(0.08)), 0.5, 0.9))
}
