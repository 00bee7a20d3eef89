package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// causticsUpToM is the coarsest wave field under which lines of light could still be seen.
const causticsUpToM = 0.3

func (r *Renderer) drawPasses(picture *ebiten.Image, dt float32) {
	f, size := &r.frame, picture.Bounds().Size()
	r.lens = view.NewLens(r.Camera.now, mgl32.DegToRad(r.Camera.tuning.FieldOfView), size.X, size.Y)
	now := cacheKey{r.lens, f.ground, f.tuning, f.thingsVersion, r.light()}
	moved := r.passes.Due() || now != r.cached || r.scenery.Unfinished()
	r.framesSinceRelight++
	if now.light != r.cached.light {
		r.framesSinceRelight = 0
	}
	r.cached = now
	if moved {
		r.drawCached(size.X, size.Y)
	}
	r.fish.Relight(r.koiLight)
	defer r.fish.Relight(r.morning) // for portraits
	r.passes.Prepare("sort koi", func() { r.sortKoi(dt) })
	// The frame after the last koi has landed must still erase it from the cached targets.
	r.guestsInView = r.guests.aim(r)
	leaping := len(r.leaping) > 0 || r.guestsInView || r.wasLeaping
	r.wasLeaping, r.koiDrawn = len(r.leaping) > 0 || r.guestsInView, 0

	r.passes.Prepare("waves", func() {
		r.surface.advance(f, &r.lens, r.swimming)
		r.landscape.SetWaves(
			&r.mirror,
			r.surface.field,
			r.surface.stride.Blend(f.blend),
			landscape.WaterTuning.Of(f.tuning).Caustics && r.surface.field.CellM < causticsUpToM,
		)
	})
	var reprinted bool
	r.passes.Prepare("impostors", func() { reprinted = r.scenery.Refresh() })
	r.drawUnderwater()
	if moved || leaping || reprinted || landscape.GroundTuning.Of(f.tuning).Sway > 0 && f.tickS > 0 {
		r.passes.Start("above water", r.above, r.drawAbove)
	}
	if r.mirror.Buffer != nil && (moved || leaping) {
		r.passes.Start("reflections", r.mirror.Buffer, r.drawReflections)
	}
	r.passes.Start("water", picture, func() {
		r.landscape.SetVeil(f.veil(&r.cached.light))
		r.landscape.DrawWater(picture, r.underwater, r.above, r.relief, &r.mirror)
		r.landscape.DrawGlitter(picture, r.above, r.relief, &r.mirror, &r.lens, r.scenery.Flames())
	})
	r.passes.Draw("spray", picture, func() {
		r.beads.drawAfloat(picture, r.above, &r.lens, f, &r.surface)
		r.beads.drawSpray(picture, &r.lens, f, &r.surface)
	})
	r.passes.Draw("air", picture, func() {
		r.surface.air.Draw(
			picture,
			r.above,
			r.relief,
			air.Moment{Seconds: f.seconds(), LateS: (f.blend - 1) * f.tickS, Light: &r.cached.light, Flames: r.scenery.Flames()},
		)
	})
}

func (r *Renderer) drawCached(width, height int) {
	f, light := &r.frame, r.cached.light
	targets := map[string]**ebiten.Image{"ground": &r.ground, "relief": &r.relief, "underwater": &r.underwater, "above water": &r.above}
	for name, target := range targets {
		*target = paint.Fit(*target, paint.Target(name), width, height)
	}
	size := image.Pt(width, height)
	r.shade = paint.Fit(r.shade, paint.Target("shade"), shadeSize(size).X, shadeSize(size).Y)
	r.air = paint.Free(r.air)
	if fine := qualityTuning.Of(f.tuning).leaves(size); fine != size {
		r.leaves = paint.Fit(r.leaves, paint.Target("fine leaves"), fine.X, fine.Y)
	} else {
		r.leaves = paint.Free(r.leaves)
	}
	r.mirror.Fit(width, height, landscape.WaterTuning.Of(f.tuning).Reflections)
	r.passes.Prepare("project", func() {
		r.landscape.Aim(&r.lens, f.ground, f.tuning, light)
		r.scenery.AimIn(light, &r.lens, f.things, f.ground.Shore, f.tuning, qualityTuning.Of(f.tuning).Detail)
		r.beads.aim(f.tuning, light.ForKoi(f.tuning))
		r.koiLight = fish.NewLighting(light.ForKoi(f.tuning))
		r.morning = fish.NewLighting(paint.LightOf(f.tuning))
	})
	r.passes.Start("shade", r.shade, func() { r.scenery.DrawShadows(r.shade) })
	r.passes.Start("ground", r.ground, func() {
		r.landscape.DrawBed(r.ground, r.shade)
		r.scenery.DrawSunken(r.ground)
		r.landscape.DrawLand(r.ground, r.shade)
	})
	r.passes.Start("relief", r.relief, func() {
		r.landscape.DrawRelief(r.relief)
		r.scenery.DrawRelief(r.relief)
	})
}

func (r *Renderer) drawUnderwater() {
	r.passes.Start("underwater", r.underwater, func() { r.landscape.DrawCaustics(r.underwater, r.ground, &r.mirror) })
	r.passes.Draw("koi shadows", r.underwater, func() {
		r.fish.DrawShadows(r.underwater, &r.lens, r.swimming, fish.Underwater)
		r.fish.DrawShadows(r.underwater, &r.lens, r.leaping, fish.Air)
		r.guests.drawShadows(r, r.underwater)
	})
	r.passes.Draw("koi", r.underwater, func() {
		r.koiDrawn += r.drawSwimming(r.underwater)
		r.guests.painter.DrawSunken(r.underwater)
	})
}

// drawAbove leaves the ground at alpha 0, because the water may rise over it, and over nothing else.
func (r *Renderer) drawAbove() {
	f := &r.frame
	paint.Blit(r.above, r.ground, &ebiten.DrawImageOptions{Blend: paint.ColorOnly})
	r.guests.drawShadows(r, r.above)
	r.scenery.Sway(landscape.GroundTuning.Of(f.tuning).Sway*f.windiness(), f.seconds(), r.surface.field)
	onto, scale := r.above, float32(1)
	// Fine leaves are drawn larger, and laid over the rest in one or two layers.
	lay := func() {}
	if r.leaves != nil {
		onto, scale = r.leaves, float32(r.leaves.Bounds().Dy())/r.lens.Height
		lay = func() {
			paint.Stretch(r.above, r.above.Bounds(), r.leaves, &ebiten.DrawImageOptions{})
			r.leaves.Clear()
		}
	}
	defer lay()
	if len(r.leaping) == 0 && !r.guestsInView {
		r.scenery.Draw(onto, scale, nil)
		return
	}
	r.scenery.Draw(onto, scale, func() {
		r.guests.painter.Draw(onto, scale, nil)
		if len(r.leaping) == 0 {
			return
		}
		lay()
		r.fish.DrawShadows(r.above, &r.lens, r.leaping, fish.Air)
		r.koiDrawn += r.fish.Draw(r.above, &r.lens, r.leaping, fish.Air)
	})
}

func (r *Renderer) drawReflections() {
	buffer := r.mirror.Buffer
	if len(r.leaping) == 0 {
		r.air = paint.Free(r.air)
	} else {
		size := buffer.Bounds().Size()
		small := view.NewLens(r.lens.Orbit, mgl32.DegToRad(r.Camera.tuning.FieldOfView), size.X, size.Y)
		r.air = paint.Fit(r.air, paint.Target("koi in the air"), size.X, size.Y)
		r.air.Clear()
		r.fish.Draw(r.air, &small, r.leaping, fish.Air)
	}
	r.landscape.DrawMirrored(buffer, r.relief)
	r.scenery.DrawMirrored(buffer, r.relief, r.air)
	if r.guestsInView {
		r.guests.painter.DrawMirrored(buffer, r.relief, r.air)
	}

	var cards paint.Batch
	for i := range r.leaping {
		pose, first := &r.leaping[i].Pose, uint32(len(cards.Vertices))
		along := mgl32.Vec3{pose.Heading[0], 0, pose.Heading[1]}
		across := mgl32.Vec3{-pose.Heading[1], 0, pose.Heading[0]}
		for _, corner := range [...]mgl32.Vec2{{0.4, -0.6}, {0.4, 0.6}, {-1.2, 0.6}, {-1.2, -0.6}} {
			at := pose.At.Add(along.Mul(corner[0] * pose.LengthM)).Add(across.Mul(corner[1] * pose.LengthM))
			cards.Vertices = append(cards.Vertices, landscape.Mirrored(&r.lens, at, -1))
		}
		cards.Quad(first, first+1, first+2, first+3)
	}
	r.airMirror.Images[0], r.airMirror.Blend = r.air, ebiten.BlendCopy
	cards.Draw(buffer, r.airMirror)
}
