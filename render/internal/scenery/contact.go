package scenery

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

// contact is a stretch along which a thing meets the water: a line with a radius around it.
type contact struct {
	from, to mgl32.Vec2
	radiusM  float32
}

// gatherContacts lays the lines at which the water curls up. Each thing's are found once, and kept.
func (p *Painter) gatherContacts() {
	const leastWidthPx = 2.2
	p.contacts.Reset()
	for i := 0; p.water.Meniscus && i < len(p.seen); i++ {
		s := &p.seen[i]
		if !s.wading || !s.shows || s.LiftM > 0 || s.perMetre*p.water.MeniscusWidth < leastWidthPx {
			continue
		}
		if s.contacts == nil {
			s.contacts = p.findContacts(s.site)
		}
		for _, line := range s.contacts {
			p.addContact(line)
		}
	}
}

func (p *Painter) findContacts(s *site) []contact {
	mesh := &s.Model.Meshes[0]
	found := []contact{}
	for triangle := range slices.Chunk(mesh.Indices[:mesh.BandEnds[waterBands-1]], 3) {
		var corners [3]mgl32.Vec3
		for i, index := range triangle {
			corners[i][0], corners[i][1], corners[i][2] = s.place(&mesh.Points[index].At)
		}
		line, touches := p.contactOf(s, corners)
		if touches && p.sites.shore.Distance(line.from.Add(line.to).Mul(0.5)) > -0.1 {
			found = merge(found, line)
		}
	}
	return found
}

// contactOf is where a triangle meets the water: where a solid cuts it, a pad lies on it or a stem leaves it.
func (p *Painter) contactOf(s *site, corners [3]mgl32.Vec3) (line contact, touches bool) {
	const skinM = 0.025
	slices.SortFunc(corners[:], func(a, b mgl32.Vec3) int { return cmp.Compare(a[1], b[1]) })
	low, middle, high := corners[0], corners[1], corners[2]
	between := func(a, b mgl32.Vec3, t float32) mgl32.Vec2 {
		return mgl32.Vec2{scalar.Mix(a[0], b[0], t), scalar.Mix(a[2], b[2], t)}
	}
	crossing := func(a, b mgl32.Vec3) mgl32.Vec2 { return between(a, b, a[1]/(a[1]-b[1])) }
	switch {
	case s.Model.Solid && low[1] <= 0 && middle[1] > 0:
		return contact{from: crossing(low, high), to: crossing(low, middle)}, true
	case s.Model.Solid && middle[1] <= 0 && high[1] > 0:
		return contact{from: crossing(low, high), to: crossing(middle, high)}, true
	case s.Model.Solid:
		return contact{}, false
	case high[1] < skinM: // half of a pad's square, whose diagonal is the longest side
		all := corners
		slices.SortFunc(corners[:], func(a, b mgl32.Vec3) int { return cmp.Compare(reach(all, b), reach(all, a)) })
		centre := between(corners[0], corners[1], 0.5)
		return contact{centre, centre, 0.3 * corners[1].Sub(corners[0]).Len()}, true
	default:
		root := between(low, middle, 0.5)
		return contact{root, root, -p.water.MeniscusWidth / 3}, middle[1] < skinM && !s.Model.Floats
	}
}

// reach is how far a corner lies from the other two.
func reach(corners [3]mgl32.Vec3, from mgl32.Vec3) float32 {
	return from.Sub(corners[0]).Len() + from.Sub(corners[1]).Len() + from.Sub(corners[2]).Len()
}

// merge adds a line to some others, or lengthens one of them if the two are nearly one straight line.
func merge(lines []contact, line contact) []contact {
	const straightM, gapM = 0.012, 0.06
	for i, other := range lines {
		ends := [...]mgl32.Vec2{other.from, other.to, line.from, line.to}
		joined := contact{ends[0], ends[1], max(other.radiusM, line.radiusM)}
		for _, a := range ends {
			for _, b := range ends {
				if a.Sub(b).Len() > joined.length() {
					joined.from, joined.to = a, b
				}
			}
		}
		bent := slices.ContainsFunc(ends[:], func(end mgl32.Vec2) bool { return joined.aside(end) > straightM })
		if !bent && joined.length() < other.length()+line.length()+gapM {
			return merge(slices.Delete(lines, i, i+1), joined)
		}
	}
	return append(lines, line)
}

func (c contact) length() float32 { return c.to.Sub(c.from).Len() }

// aside is how far a point lies to either side of the line.
func (c contact) aside(at mgl32.Vec2) float32 {
	along, off := c.to.Sub(c.from), at.Sub(c.from)
	return scalar.Abs(along[0]*off[1]-along[1]*off[0]) / (c.length() + 1e-6)
}

func (p *Painter) addContact(line contact) {
	b := &p.contacts
	middle := line.from.Add(line.to).Mul(0.5)
	along := line.to.Sub(line.from).Add(mgl32.Vec2{1e-4, 0})
	halfM, reachM := along.Len()/2, line.radiusM+p.water.MeniscusWidth
	along = along.Normalize()
	first := uint32(len(b.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		u, v := corner[0]*(halfM+reachM), corner[1]*reachM
		x, y, _ := p.lens.Project(middle[0]+along[0]*u-along[1]*v, 0, middle[1]+along[1]*u+along[0]*v)
		b.Vertices = append(b.Vertices, ebiten.Vertex{DstX: x, DstY: y, Custom0: u, Custom1: v, Custom2: halfM, Custom3: line.radiusM})
	}
	b.Quad(first, first+1, first+2, first+3)
}
