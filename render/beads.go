package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// beadLook is tuning/beads.toml, which says what each field does.
type beadLook struct {
	WeedColor, PaleWeedColor, FryColor, EyeColor assets.Color

	EggSize    float32 `range:"0.005,0.1" unit:"m"`
	TuftSize   float32 `range:"0.1,1" unit:"m"`
	Stirring   float32 `range:"0,2"`
	PelletSize float32 `range:"0.005,0.1" unit:"m"`
	DropScale  float32 `range:"0.1,2"`
}

var beadTuning = assets.Register[beadLook]("beads")

// beads draws the small round things: eggs, food and spray.
type beads struct {
	shader *paint.Shader
	batch  paint.Batch
	eggs   eggPainter
	look   *beadLook
	water  *landscape.Water
	spray  assets.Color // in the hour's light
}

type bead struct {
	at               mgl32.Vec3
	radiusM, opacity float32
	clear            float32 // 0 for a pellet, and 1 for a bubble, of which only the rim and a gleam show
	color            assets.Color
}

func (b *beads) open(files assets.Files) (err error) {
	b.shader, err = paint.NewShader(files, "bead")
	return cmp.Or(err, b.eggs.open(files))
}

func (b *beads) aim(tuning *assets.Tuning, light paint.Light) {
	paint.Bind(b.shader, &light)
	b.eggs.aim(tuning, light)
	b.look = beadTuning.Of(tuning)
	b.water = landscape.WaterTuning.Of(tuning)
	b.spray = paint.Times(b.water.SprayColor, light.Ambient.Mix(light.CloudColor, 0.4))
}

func (b *beads) add(lens *view.Lens, one bead) {
	px, py, nearness := lens.Project(one.at[0], one.at[1], one.at[2])
	radiusPx := max(one.radiusM*lens.FocalPx*nearness, 0.6)
	first, reach := uint32(len(b.batch.Vertices)), 1+1/radiusPx
	for _, corner := range [...]mgl32.Vec2{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}} {
		b.batch.Vertices = append(b.batch.Vertices, ebiten.Vertex{
			DstX: px + corner[0]*radiusPx, DstY: py + corner[1]*radiusPx,
			ColorR: one.color[0], ColorG: one.color[1], ColorB: one.color[2], ColorA: one.opacity,
			Custom0: corner[0], Custom1: corner[1], Custom2: radiusPx, Custom3: one.clear,
		})
	}
	b.batch.Quad(first, first+1, first+2, first+3)
}

// drawAfloat draws eggs, food and bubbles on the waves, behind what stands above the water.
func (b *beads) drawAfloat(onto, above *ebiten.Image, lens *view.Lens, f *frame, s *surface) {
	b.eggs.addAfloat(lens, f, s.field)
	b.eggs.draw(onto, above)
	b.batch.Reset()
	for _, pellet := range f.pellets {
		own := scalar.Hash(int(1000*pellet.what.SinkS), 0, 1)
		b.add(lens, bead{
			at: mgl32.Vec3{pellet.at[0], s.field.Height(pellet.at), pellet.at[1]}, color: b.water.PelletColor.Scale(0.85 + 0.3*own),
			radiusM: b.look.PelletSize * (0.55 - 0.1*own), opacity: scalar.Smoothstep(0, 3, float32(pellet.what.SinkS-f.gardenS)),
		})
	}
	for _, p := range s.bubbles {
		at := p.at.Add(p.drift.Mul((f.blend - 1) * f.tickS))
		radiusM := b.look.DropScale * p.radiusM
		b.add(lens, bead{at: mgl32.Vec3{at[0], 0, at[1]}, color: b.spray, radiusM: radiusM, opacity: 0.85 * min(1, p.leftS), clear: 1})
	}
	b.shader.Images[0] = above
	b.batch.Draw(onto, b.shader)
	b.shader.Images[0] = nil
}

// drawSpray draws drops in the air, each drawn out along its way.
func (b *beads) drawSpray(onto *ebiten.Image, lens *view.Lens, f *frame, s *surface) {
	b.batch.Reset()
	for _, d := range s.droplets {
		at := d.at.Add(d.velocity.Mul((f.blend - 1) * f.tickS))
		b.add(lens, bead{at: at, color: b.spray, radiusM: b.look.DropScale * d.radiusM, opacity: 0.9, clear: 0.55})
		x, y, _ := lens.Project(at[0], at[1], at[2])
		tail := at.Sub(d.velocity.Mul(0.022))
		tailX, tailY, _ := lens.Project(tail[0], tail[1], tail[2])
		quad := b.batch.Vertices[len(b.batch.Vertices)-4:]
		if tailY > y {
			quad = quad[2:]
		}
		for i := range 2 {
			quad[i].DstX, quad[i].DstY = quad[i].DstX+tailX-x, quad[i].DstY+tailY-y
		}
	}
	b.batch.Draw(onto, b.shader)
}
