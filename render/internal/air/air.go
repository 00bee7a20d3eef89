// Package air draws rain, snow, petals, leaves, dragonflies, fireflies and the water of fountains. They do not affect the simulation.
package air

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// look is air.toml, which says what each field does.
type look struct {
	RainColor   assets.Color
	RainDrops   float32 `range:"0,4000" unit:"/s"`
	RainSpeed   float32 `range:"2,20" unit:"m/s"`
	RainSlant   float32 `range:"0,1"`
	RainStreak  float32 `range:"0.01,0.3" unit:"s"`
	RainOpacity float32 `range:"0,1"`
	RainDent    float32 `range:"0,0.05" unit:"m"`
	RingSize    float32 `range:"0.02,0.6" unit:"m"`
	RingTime    float32 `range:"0.1,2" unit:"s"`
	RingOpacity float32 `range:"0,1"`

	SnowColor     assets.Color
	Snowflakes    int     `range:"0,4000"`
	SnowflakeSize float32 `range:"0.002,0.1" unit:"m"`
	SnowFall      float32 `range:"0.1,3" unit:"m/s"`
	SnowStreak    float32 `range:"0,8"`
	Flurries      float32 `range:"0,1"`

	PetalColor, PalePetalColor assets.Color
	Petals                     float32 `range:"0,20" unit:"/s"`
	StreamPetals               float32 `range:"0,5" unit:"/m²"`
	PetalSize                  float32 `range:"0.01,0.2" unit:"m"`
	PetalFall                  float32 `range:"0.1,3" unit:"m/s"`
	PetalDrift                 float32 `range:"0,3" unit:"m/s"`
	PetalFloat                 float32 `range:"2,120" unit:"s"`

	LeafColor, TurnedLeafColor, RedLeafColor assets.Color
	LeafShare                                float32 `range:"0,1"`
	LeafSize                                 float32 `range:"0.02,0.3" unit:"m"`
	AutumnLeaves                             float32 `range:"0,100" unit:"/s"`
	Gathering                                float32 `range:"0,0.3" unit:"m/s"`
	StormLeaves                              float32 `range:"0,100" unit:"/s"`
	StormLeafSpeed                           float32 `range:"0,10" unit:"m/s"`
	Afloat                                   float32 `range:"0,3"`
	ShadowColor                              assets.Color
	ShadowOpacity                            float32 `range:"0,1"`

	Riffles       float32 `range:"0,20" unit:"/m²"`
	RiffleOpacity float32 `range:"0,1"`

	PourColor, FrothColor assets.Color
	PourWidth             float32 `range:"0.005,0.1" unit:"m"`
	PourSpeed             float32 `range:"0,1.5" unit:"m/s"`
	PourDent              float32 `range:"0,1" unit:"m/s"`
	FrothSize             float32 `range:"0.02,0.5" unit:"m"`
	ChuteColor            assets.Color
	ChuteDent             float32 `range:"0,2" unit:"m/s"`
	ChuteMist             float32 `range:"0,1"`
	ChuteSpeed            float32 `range:"0.1,2"`

	DragonflyColor, OtherDragonflyColor, WingColor assets.Color
	Dragonflies                                    int     `range:"0,20"`
	DragonflySize                                  float32 `range:"0.03,0.6" unit:"m"`
	DragonflySpeed                                 float32 `range:"0.5,10" unit:"m/s"`
	DragonflyHover                                 float32 `range:"0.2,20" unit:"s"`
	DragonflyDip                                   float32 `range:"0,1"`

	FireflyColor assets.Color
	Fireflies    float32 `range:"0,1"`
	FireflySize  float32 `range:"0.02,0.6" unit:"m"`
	FireflyBlink float32 `range:"1,20" unit:"s"`
}

var lookSection = assets.Register[look]("air")

// Garden is what the particles need to know about the garden.
type Garden struct {
	Tuning     *assets.Tuning
	Shore      *terrain.Shore
	Water      *waves.Field
	Lens       *view.Lens
	Sky        c.Sky
	Wind       float32 // 1 in a fair breeze
	Liveliness float32 // 1, or less for reduced motion
	FlowMps    float32 // of the stream
	Spouts     []Spout
	Chutes     []model.Chute // of all waterfalls
	Trees      []Tree
}

// Air belongs to the render thread.
type Air struct {
	Garden
	*look
	chance      c.Chance
	drops       []drop
	rings       []ring
	riffles     []riffle
	petals      []petal
	dragonflies []dragonfly
	near        []int   // the trees in view
	pulse       float32 // how far the fountains are through their rhythm, from 0 to 1

	// Each has a shader of its own, because software OpenGL pays for every branch of a shader in every pixel.
	leaves, pours, insects, motes layer
}

// layer is what one shader draws.
type layer struct {
	shader *paint.Shader
	paint.Batch
}

// downwind is the way that gusts cross the garden.
var downwind = mgl32.Vec3{0.92, 0, 0.4}

// New compiles the shaders.
func New(files assets.Files) (*Air, error) {
	a := &Air{chance: c.Chance{State: 7}}
	var errs [4]error
	a.leaves.shader, errs[0] = paint.NewShader(files, "leaf", "relief", "airborne", "foliage")
	a.pours.shader, errs[1] = paint.NewShader(files, "pour", "relief", "airborne")
	a.insects.shader, errs[2] = paint.NewShader(files, "dragonfly", "relief", "airborne")
	a.motes.shader, errs[3] = paint.NewShader(files, "mote", "relief", "airborne")
	return a, cmp.Or(errs[:]...)
}

// Follow sets the current state of the garden. Call it before Step and Draw.
func (a *Air) Follow(g Garden) {
	before := a.Sky.Year
	a.Garden, a.look = g, lookSection.Of(g.Tuning)
	if now := g.Sky.Year.Season(); g.Sky.Year.Share(now)-before.Share(now) > 0.3 {
		a.leap()
	}
}

// leap changes what is in the air at once, when a season was chosen and did not come by itself. That may be in a pause.
func (a *Air) leap() {
	a.petals, a.dragonflies, a.drops, a.rings = a.petals[:0], a.dragonflies[:0], a.drops[:0], a.rings[:0]
	for range 15 {
		a.strew(1)
	}
	for i := range a.petals {
		a.petals[i].ageS = petalFadeS
	}
}

// Step advances the particles by dt seconds of the garden's time.
func (a *Air) Step(dt float32) {
	a.moveRain(dt)
	a.moveRiffles(dt)
	a.movePetals(dt)
	a.moveDragonflies(dt)
	a.pour(dt)
}

// Moment is when a picture is taken, and in what light.
type Moment struct {
	Seconds float64
	LateS   float32 // since the last step; below 0 between the last two
	Light   *paint.Light
	Flames  []mgl32.Vec3
}

// Draw draws the particles onto the finished garden. above and relief say where scenery hides them.
func (a *Air) Draw(onto, above, relief *ebiten.Image, m Moment) {
	a.gather(m)
	a.pours.shader.Uniforms["Tint"] = a.PourColor
	a.pours.shader.Uniforms["ChuteTint"] = a.ChuteColor
	a.insects.shader.Uniforms["Wing"] = m.Light.Shine(a.WingColor, 1, 0)
	for _, l := range a.layers() {
		if len(l.Indices) > 0 {
			l.shader.Images[0], l.shader.Images[1] = above, relief
			l.Draw(onto, l.shader)
		}
	}
}

// layers lists them in the order of drawing.
func (a *Air) layers() [4]*layer { return [...]*layer{&a.leaves, &a.pours, &a.insects, &a.motes} }

// gather fills the layers.
func (a *Air) gather(m Moment) {
	for _, l := range a.layers() {
		l.Reset()
	}
	a.addRiffles(m)
	a.addRings(m)
	a.addPetals(m)
	a.addPours(m)
	a.addDragonflies(m)
	a.addGlows(m)
	a.addStreaks(m)
	a.addSnow(m)
}

// inView picks a random place in the picture. margin widens the picture by a share of its size.
func (a *Air) inView(margin float32) mgl32.Vec2 {
	return a.Lens.Under(a.Lens.Width*a.chance.Between(-margin, 1+margin), a.Lens.Height*a.chance.Between(-margin, 1+margin), 0)
}

// floorM is the height of the land or the still water.
func (a *Air) floorM(at mgl32.Vec2) float32 { return max(a.Shore.Height(at), 0) }

func over(at mgl32.Vec2, y float32) mgl32.Vec3 { return mgl32.Vec3{at[0], y, at[1]} }

func under(at mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{at[0], at[2]} }
