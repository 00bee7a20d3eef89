package script

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const (
	// mostJoints is how many names a model's parts can have.
	mostJoints   = 8
	mostVertices = 20000
)

// figure is a model's shapes, laid out for building and posing.
type figure struct {
	pieces []piece
	parts  []part   // the first is the body, and each comes after the one that it hangs from
	joints []string // parts of one name move as one
}

type piece struct {
	*shape
	part    int
	flipped bool
}

type part struct {
	*joint
	parent, slot int
	flipped      bool
}

// Unpack reads a list of shapes.
func (f *figure) Unpack(value starlark.Value) error {
	var shapes listOf[*shape]
	if err := shapes.Unpack(value); err != nil {
		return fmt.Errorf("%w; a model is a list of blob(…), tube(…), part(…) and mirrored(…)", err)
	}
	whole, err := group(shapes, 1)
	if err != nil {
		return err
	}
	*f = figure{parts: make([]part, 1)}
	f.add(whole, 0, false)
	if len(f.parts) > model.MostParts || len(f.joints) > mostJoints {
		return fmt.Errorf("a model may have %d parts, with %d names among them", model.MostParts-1, mostJoints)
	}
	var mesh model.Mesh
	for _, p := range f.pieces {
		p.build(&mesh, 1, assets.Color{})
		if len(mesh.Vertices) > mostVertices {
			return fmt.Errorf("the model has more than %d vertices; use fewer or smaller shapes", mostVertices)
		}
	}
	return nil
}

func (f *figure) add(s *shape, on int, flipped bool) {
	if s.joint != nil {
		if !slices.Contains(f.joints, s.joint.name) {
			f.joints = append(f.joints, s.joint.name)
		}
		f.parts = append(f.parts, part{s.joint, on, slices.Index(f.joints, s.joint.name), flipped})
		on = len(f.parts) - 1
	}
	if s.inside == nil {
		f.pieces = append(f.pieces, piece{s, on, flipped})
	}
	for _, inner := range s.inside {
		f.add(inner, on, flipped)
		if s.mirrored {
			f.add(inner, on, !flipped)
		}
	}
}

// build runs on a worker. No script code runs for it.
func (f *figure) build(s *Script, seed uint32, size float32, tuning *assets.Tuning) *model.Model {
	made := model.Build(func(mesh *model.Mesh, _ float32) {
		for _, p := range f.pieces {
			p.build(mesh, size, p.paint.color(s, seed, tuning))
		}
	})
	made.Solid = true
	return made
}

func (p paint) color(s *Script, seed uint32, tuning *assets.Tuning) assets.Color {
	if p.tunable != nil {
		return p.tunable.read(s, tuning).Interface().(assets.Color)
	}
	return p.colors[seed%uint32(len(p.colors))]
}

// mirror turns left into right.
var mirror = mgl32.Diag3(mgl32.Vec3{1, 1, -1})

func (p piece) side(v mgl32.Vec3) mgl32.Vec3 {
	if p.flipped {
		return mirror.Mul3x1(v)
	}
	return v
}

func (p piece) build(mesh *model.Mesh, size float32, color assets.Color) {
	first := len(mesh.Vertices)
	if len(p.points) == 1 {
		p.buildBlob(mesh, size, color)
	} else {
		p.buildTube(mesh, size, color)
	}
	for i := first; i < len(mesh.Vertices); i++ {
		mesh.Vertices[i].Part = uint8(p.part)
		mesh.Vertices[i].Sheet = model.Disc.At(0.5, 0.5)
	}
}

func (p piece) buildBlob(mesh *model.Mesh, size float32, color assets.Color) {
	first := len(mesh.Vertices)
	radii, turn := mgl32.Vec3(p.radii), p.turn
	if p.flipped {
		turn = mirror.Mul3(turn).Mul3(mirror)
	}
	top := p.points[0][1] + turn.Mul3(mgl32.Diag3(radii)).Row(1).Len()
	mesh.AsOne(top*size, func() { mesh.Blob(mgl32.Vec3{}, radii, 0, color) })
	for i := first; i < len(mesh.Vertices); i++ {
		v := &mesh.Vertices[i]
		v.At = turn.Mul3x1(v.At).Add(p.side(p.points[0])).Mul(size)
		v.Normal = turn.Mul3x1(v.Normal)
	}
}

// buildTube sweeps a ring along a smooth curve through the points, and closes both ends.
func (p piece) buildTube(mesh *model.Mesh, size float32, color assets.Color) {
	sides := 10 - 2*mesh.Level()
	lengths := len(p.points) - 1
	if lengths > 1 {
		lengths *= 4 >> mesh.Level()
	}
	rows := lengths + 2
	across := mgl32.Vec3{0.07, 0.05, 1}
	mesh.Grid(model.Disc, sides, rows, func(u, v float32) model.Vertex {
		row := scalar.Floor(v*float32(rows) + 0.5)
		at, way, radius := p.along(scalar.Clamp(float32(row-1)/float32(lengths), 0, 1))
		if u == 0 {
			across = perpendicular(across, way)
		}
		sin, cos := scalar.Sincos(u * scalar.Tau)
		normal := across.Mul(cos).Add(across.Cross(way).Mul(sin))
		reach := radius
		switch row {
		case 0:
			normal, reach = way.Mul(-1), radius/2
		case rows:
			normal, reach = way, radius/2
		}
		return model.Vertex{At: at.Add(normal.Mul(reach)).Mul(size), Normal: normal, Color: color}
	})
}

// perpendicular is the direction at right angles to way that is nearest to another.
func perpendicular(near, way mgl32.Vec3) mgl32.Vec3 {
	across := near.Sub(way.Mul(way.Dot(near)))
	if across.Len() < 0.01 {
		across = way.Cross(mgl32.Vec3{way[1], -way[2], way[0] + 0.5})
	}
	return across.Normalize()
}

// along is the tube at some share of its way.
func (p piece) along(share float32) (at, way mgl32.Vec3, radius float32) {
	last := len(p.points) - 1
	n := min(scalar.Floor(share*float32(last)), last-1)
	t := share*float32(last) - float32(n)
	point := func(i int) mgl32.Vec3 { return p.side(p.points[min(max(i, 0), last)]) }
	from, to := point(n), point(n+1)
	curve := model.Curve{from, from.Add(to.Sub(point(n - 1)).Mul(1.0 / 6)), to.Sub(point(n + 2).Sub(from).Mul(1.0 / 6)), to}
	way = curve.Way(t)
	if !(way.Len() > 0.5) { // the path doubles back on itself
		way = to.Sub(from).Normalize()
	}
	return curve.At(t), way, scalar.Mix(p.radii[n], p.radii[n+1], t)
}

// strideM is how far a guest of size 1 goes while a part swings there and back.
const strideM = 0.8

// pose gives the matrix of each part.
func (f *figure) pose(m *Motion, size float32) []mgl32.Mat4 {
	matrices := make([]mgl32.Mat4, len(f.parts))
	matrices[0] = mgl32.Ident4()
	for i, p := range f.parts[1:] {
		bend := m.Bends[p.slot]
		stride := p.swing * m.Pace * wave(m.WalkedM/float64(strideM*size))
		pivot, axis := p.pivot.Mul(size), p.axis
		if p.flipped { // legs take turns, and wings beat together
			stride, pivot, axis = -stride, mirror.Mul3x1(pivot), mirror.Mul3x1(axis).Mul(-1)
		}
		angle := bend.Angle + stride + (p.sway+bend.Sway)*wave(m.AgeS/float64(p.periodS))
		turn := mgl32.HomogRotate3D(angle, axis)
		turn.SetCol(3, pivot.Sub(turn.Mat3().Mul3x1(pivot)).Vec4(1))
		matrices[i+1] = matrices[p.parent].Mul4(turn)
	}
	return matrices
}

func wave(cycles float64) float32 { return float32(math.Sin(2 * math.Pi * cycles)) }
