// Package scenery draws plants and items: above the water, under it, mirrored in it, and their shadows.
//
// Every vertex costs CPU time, so each pass takes only the triangles that matter to it (see gatherer), and what is small
// in the picture is drawn as an impostor. docs/rendering.md has the whole story.
package scenery

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/lib/parallel"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Thing is a model in its place.
type Thing struct {
	components.Placement
	ID    components.ID
	Model *model.Model
	Scale float32 // below 1 while it appears
	RiseM float32 // of a guest over the ground or the water
	LiftM float32 // while it is carried
}

// FirstBackdropID is the lowest ID of the things that surround the garden. They are no entities, and cannot be picked.
const FirstBackdropID components.ID = 1 << 62

// Role says what a painter draws, and so which passes it prepares.
type Role int

// The roles.
const (
	Standing Role = iota // the garden's plants and items: every pass, and impostors
	Moving               // guests: no relief and no impostors
	Alone                // the subject of a card: only the picture
)

// View is how the scenery is seen in one frame.
type View struct {
	Lens   *view.Lens
	Light  paint.Light
	Detail float32 // scales the distances at which things coarsen
	Scale  float32 // of the image that Draw draws on, against the lens
	// Still asks for the finished picture at once, with no work put off to later frames.
	Still bool
}

// Painter keeps the projected scenery while the camera rests.
type Painter struct {
	role  Role
	atlas *Atlas

	shaders struct{ picture, plain, snowy, shade, sunken, relief, contact, mirror, pool, zero *paint.Shader }

	sites  sites
	tuning *assets.Tuning
	look   *Look
	water  *landscape.Water

	view       View
	lens       view.Lens
	seen       []visibleThing // far to near
	spare      []visibleThing
	keys       []uint64
	changing   bool // some site has a former look
	fader      fader
	flames     []mgl32.Vec3 // of the burning lanterns
	openFlames []mgl32.Vec3 // those of them that no building hides

	impostors                      impostors
	picture                        picture
	mirrored, sunken, relief, soft gatherer // soft is for shadows
	contacts                       paint.Batch
	picker                         gatherer
	excerpt                        paint.Excerpt
	tasks                          []func()
}

// NewPainter compiles the shaders.
func NewPainter(files assets.Files, atlas *Atlas, role Role) (*Painter, error) {
	p := &Painter{atlas: atlas, role: role}
	s := &p.shaders
	var errs [9]error
	type season struct{ Snowy bool }
	s.plain, errs[0] = paint.NewVariant(files, "scenery", season{})
	s.snowy, errs[8] = paint.NewVariant(files, "scenery", season{Snowy: true})
	s.picture = s.plain
	s.shade, errs[1] = paint.NewShader(files, "shade")
	s.sunken, errs[2] = paint.NewShader(files, "sunken")
	s.relief, errs[3] = paint.NewShader(files, "scenery_relief", "relief")
	s.contact, errs[4] = paint.NewShader(files, "contact")
	s.mirror, errs[5] = paint.NewShader(files, "scenery_mirror", "relief", "mirror")
	s.pool, errs[6] = paint.NewShader(files, "lamp")
	s.zero, errs[7] = paint.NewShader(files, "zero")
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	if role == Standing {
		s.mirror.Fix(append(paint.NamesOf[Look](), "Everywhere")...)
		s.plain.Fix(paint.NamesOf[Look]()...)
		s.snowy.Fix(paint.NamesOf[Look]()...)
	}
	p.tasks = []func(){p.gatherPicture}
	if role != Alone {
		p.tasks = append(p.tasks, p.gatherMirrored, p.gatherSunken)
	}
	if role == Standing {
		p.tasks = append(p.tasks, p.gatherRelief, p.gatherContacts)
	}
	return p, nil
}

// Place sets the things, in order of ID. It returns the areas whose shadows have changed, which hold until the next call.
func (p *Painter) Place(things []Thing, shore *terrain.Shore, tuning *assets.Tuning) (changed []view.Area) {
	retuned := tuning != p.tuning
	if retuned {
		p.tuning = tuning
		p.look = Tuning.Of(tuning)
		p.water = landscape.WaterTuning.Of(tuning)
		paint.Bind(p.shaders.mirror, p.look)
		paint.Bind(p.shaders.plain, p.look)
		paint.Bind(p.shaders.snowy, p.look)
		paint.Bind(p.shaders.sunken, p.water)
		paint.Bind(p.shaders.contact, p.water)
	}
	return p.updateSites(things, shore, retuned)
}

// Aim finds which of the things are in a view. Call Bake next if the role is Standing, and then Project.
func (p *Painter) Aim(v View) {
	if v.Light != p.view.Light {
		p.bindLight(v.Light)
	}
	p.view = v
	p.lens = *v.Lens
	p.findFlames()
	p.cull()
	p.findOverhangs()
}

// bindLight gives the shaders a new light, and chooses the one that can show snow while there is any.
func (p *Painter) bindLight(light paint.Light) {
	s := &p.shaders
	s.picture = s.plain
	if winterShare(&light) > 0 {
		s.picture = s.snowy
	}
	paint.Bind(s.sunken, &light)
	paint.Bind(s.picture, &light)
	s.picture.Uniforms["SunGain"] = mgl32.Vec3(paint.Over(light.SunColor, light.ShadeColor)).Sub(mgl32.Vec3{1, 1, 1})
}

// Project prepares the passes. If the view is the same as before, only the picture needs that, for its new impostors.
func (p *Painter) Project(newView bool) {
	if newView {
		parallel.For(len(p.tasks), 1, (*tasks)(&p.tasks))
	} else {
		p.gatherPicture()
	}
}

// tasks prepare one pass each. They write nothing that another reads.
type tasks []func()

func (t *tasks) Run(from, to int) {
	for _, task := range (*t)[from:to] {
		task()
	}
}

// Drawn counts the garden's things that show.
func (p *Painter) Drawn() (n int) {
	for i := range p.seen {
		if s := &p.seen[i]; (s.shows || s.weed) && !s.waits && s.ID < FirstBackdropID {
			n++
		}
	}
	return n
}

// Aimed reports whether the last Aim found anything to draw.
func (p *Painter) Aimed() bool { return len(p.seen) > 0 }
