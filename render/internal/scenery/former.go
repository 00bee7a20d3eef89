package scenery

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/view"
)

// mostFormers bounds the things that change their look gently at one time, as each is drawn twice.
const mostFormers = 24

// former is the model that a thing had before it grew or its season turned. It fades out as the new one fades in.
type former struct {
	site
	gone float32 // from 0 to 1
}

// formerOf keeps a thing's last look, if it has stayed in its place.
func (p *Painter) formerOf(was *site, now Thing) *former {
	if p.role != Standing || was.Placement != now.Placement || was.LiftM != now.LiftM {
		return nil
	}
	f := &former{site: *was}
	f.former, f.impostor = nil, nil
	p.changing = true
	return f
}

// fadeFormers moves each change on. A still shows none, and neither does what is out of view.
func (p *Painter) fadeFormers(dt float32) {
	if !p.changing {
		return
	}
	var fading [mostFormers]*site
	count := 0
	for i := range p.seen {
		s := &p.seen[i]
		if s.former == nil || !s.shows || dt == 0 || count == mostFormers {
			continue
		}
		s.former.gone += dt / p.look.ChangeTime
		if s.former.gone < 1 {
			fading[count] = s.site
			count++
		}
	}
	for i := range p.sites.all {
		if s := &p.sites.all[i]; s.former != nil && !slices.Contains(fading[:count], s) {
			s.former = nil
		}
	}
	p.changing = count > 0
}

func (p *Painter) addFormer(s *visibleThing, lens *view.Lens) {
	was := *s
	was.site = &s.former.site
	was.prepare(was.level, p.sites.shore)
	p.addMesh(&was, lens)
}

// blend sets how clear the two looks are. One of them is always whole, so that the ground never shows through both.
func (f *former) blend(old, fresh []ebiten.Vertex) {
	for i := range old {
		old[i].ColorA = max(0, 2*f.gone-1)
	}
	for i := range fresh {
		fresh[i].ColorA = max(0, 1-2*f.gone)
	}
}
