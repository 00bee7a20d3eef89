package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
)

// causticsUpToM is the coarsest wave field under which lines of light could still be seen.
const causticsUpToM = 0.3

func (r *Renderer) drawPasses(screen, picture *ebiten.Image, dt float32) {
	f, size := &r.frame, picture.Bounds().Size()
	r.lens = view.NewLens(r.Camera.now, mgl32.DegToRad(r.Camera.tuning.FieldOfView), size.X, size.Y)
	now := cacheKey{r.lens, f.ground, f.tuning, f.thingsVersion, r.light()}
	moved := r.passes.Due() || now != r.cached
	r.framesSinceRelight++
	relit := now.light != r.cached.light || now.tuning != r.cached.tuning
	replanted := now.replants != r.cached.replants || now.ground != r.cached.ground || now.tuning != r.cached.tuning
	replanted = replanted || r.surroundings.turning(f)
	r.cached = now
	if relit {
		r.framesSinceRelight = 0
		r.relight()
	}
	if moved {
		r.passes.Prepare("aim", func() { r.aim(size, replanted, dt == 0) })
	}
	changed := r.drawLasting(moved, dt)
	r.fish.Relight(r.koiLight)
	defer r.fish.Relight(r.morning) // for portraits
	r.passes.Prepare("sort koi", func() { r.sortKoi(dt) })
	// The frame after the last koi has landed must still erase it from the cached targets.
	r.guestsInView = r.guests.aim(r)
	previewing := r.preview.aim(r)
	leaping := len(r.leaping) > 0 || r.guestsInView || r.wasLeaping
	r.wasLeaping, r.koiDrawn = len(r.leaping) > 0 || r.guestsInView, 0

	r.passes.Prepare("waves", func() {
		if f.clock.Ticks != r.surface.ticks && r.surface.field.CellM > 0 {
			r.wildlife.Stir(r.surface.field, f.tickS)
		}
		r.surface.advance(f, &r.lens, r.swimming)
		r.landscape.SetWaves(
			&r.mirror,
			r.surface.field,
			r.surface.stride.Blend(f.blend),
			landscape.WaterTuning.Of(f.tuning).Caustics && r.surface.field.CellM < causticsUpToM,
		)
	})
	refreshed := r.refreshAbove(moved || leaping || previewing || dt == 0, changed)
	r.placeUnderwater(screen, size)
	r.drawUnderwater(changed)
	if r.mirror.Buffer != nil && (moved || leaping) {
		r.passes.Start("reflections", r.mirror.Buffer, r.drawReflections)
	}
	r.passes.Start("water", picture, func() {
		r.landscape.SetVeil(f.veil(&r.cached.light, r.lens.DistanceM))
		r.drawWater(picture, moved, refreshed)
		r.landscape.DrawGlitter(picture, r.above, r.relief, &r.mirror, &r.lens, r.scenery.Flames())
	})
	defer r.overPicture.Stop()
	r.passes.Draw("spray", picture, func() {
		r.beads.drawAfloat(picture, r.above, &r.lens, f, &r.surface)
		r.beads.drawSpray(picture, &r.lens, f, &r.surface)
	})
	r.passes.Draw("air", picture, func() {
		r.drawVisitors(picture)
		r.surface.air.Draw(
			picture,
			r.above,
			r.relief,
			air.Moment{Seconds: f.seconds(), LateS: (f.blend - 1) * f.tickS, Light: &r.cached.light, Flames: r.scenery.Flames()},
		)
	})
}

// drawWater makes the picture. One that is scaled outlasts the frame, so at rest its land is drawn only where it is
// stale: in the refreshed part of what stands above the water, and under what flew there in the last frame.
func (r *Renderer) drawWater(picture *ebiten.Image, moved bool, refreshed image.Rectangle) {
	var stale *paint.Damage
	if picture == r.scaled.Target && !moved {
		stale = &r.overPicture
		stale.Add(refreshed)
	}
	r.landscape.DrawWater(picture, r.underwater, r.above, r.relief, &r.mirror, stale)
	if picture == r.scaled.Target {
		r.overPicture.Record(picture)
	}
}

// aim prepares the passes for a new view, garden, tuning or light.
func (r *Renderer) aim(size image.Point, replanted, still bool) {
	f, light := &r.frame, r.cached.light
	q := qualityTuning.Of(f.tuning)
	r.relief = paint.Fit(r.relief, paint.Target("relief"), size.X, size.Y)
	r.above = paint.Fit(r.above, paint.Target("above water"), size.X, size.Y)
	if fine := q.leaves(size); fine != size {
		r.leaves = paint.Fit(r.leaves, paint.Target("fine leaves"), fine.X, fine.Y)
	} else {
		r.leaves = paint.Free(r.leaves)
	}
	r.mirror.Fit(size, landscape.WaterTuning.Of(f.tuning).Reflections)
	r.atlas.Fit(q.sceneryAtlas())
	r.landscape.Follow(f.ground, f.tuning, light, landscape.AtlasSize(size, q.LargePatternCache))
	if replanted {
		for _, area := range r.scenery.Place(r.surroundings.around(f), f.ground.Shore, f.tuning) {
			r.landscape.Outdate(area)
		}
	}
	r.landscape.Aim(&r.lens, still)
	r.scenery.Aim(r.sceneryView(still))
}

func (r *Renderer) relight() {
	f, light := &r.frame, r.cached.light
	r.beads.aim(f.tuning, light.ForKoi(f.tuning))
	r.koiLight = fish.NewLighting(light.ForKoi(f.tuning))
	r.morning = fish.NewLighting(paint.LightOf(f.tuning))
}

func (r *Renderer) sceneryView(still bool) scenery.View {
	v := scenery.View{Lens: &r.lens, Light: r.cached.light, Detail: qualityTuning.Of(r.frame.tuning).Detail, Scale: 1, Still: still}
	if r.leaves != nil {
		v.Scale = float32(r.leaves.Bounds().Dy()) / r.lens.Height
	}
	return v
}

// drawLasting draws what outlasts a frame: tiles, impostors and the relief. It reports whether any of it has changed.
func (r *Renderer) drawLasting(moved bool, dt float32) (changed bool) {
	bakesScenery, bakesGround := moved || !r.scenery.Settled(), moved || !r.landscape.Settled()
	if bakesScenery {
		r.passes.Draw("impostors", r.atlas.Image(), func() { r.scenery.Bake(dt) })
		r.passes.Prepare("project", func() { r.scenery.Project(moved) })
	}
	if bakesGround {
		r.passes.Draw("ground", r.landscape.Tiles(), func() { r.landscape.Bake(r.scenery, dt, dt == 0) })
	}
	if moved {
		r.passes.Start("relief", r.relief, func() {
			r.landscape.DrawRelief(r.relief)
			r.scenery.DrawRelief(r.relief)
		})
	}
	return bakesScenery || bakesGround
}

// drawUnderwater leaves alpha at 0, except where koi are.
func (r *Renderer) drawUnderwater(changed bool) {
	r.passes.Start("underwater", r.underwater, func() {
		if !r.landscape.HasCaustics() {
			r.drawPlainBed(changed)
			return
		}
		r.bedKept = false
		r.landscape.DrawBed(r.underwater, ebiten.BlendCopy)
		r.scenery.DrawSunken(r.underwater, paint.OverColor)
		r.landscape.DrawCaustics(r.underwater, &r.mirror)
	})
	if r.scaled.HasRoom() {
		r.overBed.Record(r.underwater)
		defer r.overBed.Stop()
	}
	r.passes.Draw("koi shadows", r.underwater, func() {
		r.fish.DrawShadows(r.underwater, &r.lens, r.swimming, fish.Underwater)
		r.fish.DrawShadows(r.underwater, &r.lens, r.leaping, fish.Air)
		r.guests.drawShadows(r, r.underwater)
	})
	r.passes.Draw("koi", r.underwater, func() {
		r.koiDrawn += r.drawSwimming(r.underwater)
		r.guests.painter.DrawSunken(r.underwater, ebiten.BlendSourceOver)
		r.preview.drawSunken(r.underwater)
	})
}

// drawPlainBed draws a bed with no caustics. That rests when the camera does, so a slow machine keeps a copy,
// with which it wipes out the last frame's koi.
func (r *Renderer) drawPlainBed(changed bool) {
	rests := !changed && r.scaled.HasRoom()
	if rests && r.bedKept {
		if r.underwaterHost != nil { // the frame, on which the interface has drawn since
			r.backdrop.AddFilled(&r.overBed)
		}
		r.overBed.Repair(&r.scaled)
		return
	}
	r.landscape.DrawBed(r.underwater, paint.ColorOnly)
	r.scenery.DrawSunken(r.underwater, paint.OverColor)
	if rests {
		r.scaled.Keep(r.underwater)
	}
	r.bedKept = rests
}

// refreshAbove draws what is above the water again: all of it at once if it has moved, and else a strip of it, as long
// as plants sway or some strip lacks a change. It returns the part that it drew.
func (r *Renderer) refreshAbove(moved, changed bool) image.Rectangle {
	f := &r.frame
	rows := paint.Whole(r.above)
	if !moved && r.leaves == nil {
		rows.Count = qualityTuning.Of(f.tuning).swayStrips()
	}
	if moved || changed || landscape.GroundTuning.Of(f.tuning).Sway > 0 && f.tickS > 0 {
		r.staleStrips = rows.Count
	}
	if r.staleStrips == 0 {
		return image.Rectangle{}
	}
	r.staleStrips--
	r.strip++
	rows.Index = r.strip % rows.Count
	r.passes.Start("above water", r.above, func() { r.drawAbove(rows) })
	return rows.Bounds()
}

// drawAbove leaves the ground at alpha 0, because the water may rise over it, and over nothing else.
func (r *Renderer) drawAbove(rows paint.Rows) {
	f := &r.frame
	r.landscape.DrawLand(rows)
	wind := landscape.GroundTuning.Of(f.tuning).Sway * f.windiness()
	r.landscape.DrawGrass(rows, scenery.Tuning.Of(f.tuning).Breeze(wind, f.seconds()))
	r.guests.drawShadows(r, rows.Image())
	r.scenery.Sway(wind, f.seconds(), r.surface.field)
	// Fine leaves are drawn larger, and laid over the rest in one or two layers.
	lay := func() {}
	if r.leaves != nil {
		rows = paint.Whole(r.leaves)
		r.leaves.Clear()
		lay = func() { paint.Stretch(r.above, r.above.Bounds(), r.leaves, &ebiten.DrawImageOptions{}) }
	}
	defer lay()
	defer r.preview.draw(rows)
	if len(r.leaping) == 0 && !r.guestsInView {
		r.scenery.Draw(rows, nil)
		return
	}
	r.scenery.Draw(rows, func() {
		r.guests.painter.Draw(rows, nil)
		if len(r.leaping) == 0 {
			return
		}
		lay()
		if r.leaves != nil {
			r.leaves.Clear()
		}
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
	r.scenery.DrawMirrored(buffer, r.relief, r.air, r.above)
	if r.guestsInView {
		r.guests.painter.DrawMirrored(buffer, r.relief, r.air, r.above)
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
