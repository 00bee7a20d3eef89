package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/parallel"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/fish"
)

// crowd is every koi in the garden, in order of ID. It is kept from frame to frame, and its slices but floors are all as long.
type crowd struct {
	ids      []c.ID
	specks   []fish.Speck // each has its koi's place, but only those that are drawn have an opacity
	sketches []fish.Sketch
	sources  []sketchSource
	tiers    []tier
	grid     koiGrid         // of those that swim in view
	floors   []floorSample   // shared in turn, if there are more koi than mostFloors
	ground   *terrain.Ground // that floors were taken from
	expected int             // koi in the garden, with those that are still being generated
}

// mostFloors is more koi than a frame reads in full.
const mostFloors = 16384

// mostVertices is about how many a frame has with every koi of a large crowd in view. It is 0 for a small crowd.
func (all *crowd) mostVertices() int {
	const largeCrowd, speckVertices, gardenVertices = 16384, 3, 40000
	if all.expected < largeCrowd {
		return 0
	}
	return speckVertices*all.expected + gardenVertices
}

// sketchSource is what a sketch was made from. Comparing it touches neither, which spares two cache misses.
type sketchSource struct {
	figure *c.Figure
	skin   *c.Skin
}

// tier is how much a frame needs to know of a koi.
type tier uint8

const (
	unseenTier tier = iota
	speckTier
	wholeTier
)

// speckRange tells which koi are too small on screen to be more than specks, in the camera's view and at its goal.
type speckRange struct {
	depths     [2]mgl32.Vec4 // planes that give a point's depth in each view
	perLengthM float32       // the depth beyond which a koi is a speck, for each metre of it; 0 for no specks
}

func (s *speckRange) holds(k *fish.Speck) bool {
	now, goal, leastM := &s.depths[0], &s.depths[1], k.LengthM*s.perLengthM
	return leastM > 0 && now[0]*k.X+now[2]*k.Z+now[3] > leastM && goal[0]*k.X+goal[2]*k.Z+goal[3] > leastM
}

func (r *Renderer) speckRange() (s speckRange) {
	belowPx := r.fish.SpeckBelowPx()
	if r.Shore() == nil || belowPx == 0 {
		return s
	}
	now, goal := r.Camera.lensAt(r.Camera.now), r.Camera.lensAt(r.Camera.goal)
	s.depths[0] = now.Forward.Vec4(-now.Forward.Dot(now.Eye))
	s.depths[1] = goal.Forward.Vec4(-goal.Forward.Dot(goal.Eye))
	s.perLengthM = r.lens.FocalPx / belowPx
	return s
}

// follow keeps each koi's sketch as others come and go.
func (all *crowd) follow(ids []c.ID) {
	if slices.Equal(ids, all.ids) {
		return
	}
	same := 0
	for same < min(len(ids), len(all.ids)) && ids[same] == all.ids[same] {
		same++
	}
	oldIDs := slices.Clone(all.ids[same:])
	oldSketches := slices.Clone(all.sketches[same:])
	oldSources := slices.Clone(all.sources[same:])
	clear(all.sketches[same:])
	clear(all.sources[same:])
	all.ids = append(all.ids[:same], ids[same:]...)
	all.specks = resized(all.specks, len(ids))
	all.sketches = resized(all.sketches, len(ids))
	all.sources = resized(all.sources, len(ids))
	all.tiers = resized(all.tiers, len(ids))
	all.floors = resized(all.floors, min(len(ids), mostFloors))
	all.grid.resize(len(ids))
	for i, old := same, 0; i < len(ids); i++ {
		for old < len(oldIDs) && oldIDs[old] < ids[i] {
			old++
		}
		if old < len(oldIDs) && oldIDs[old] == ids[i] {
			all.sketches[i], all.sources[i] = oldSketches[old], oldSources[old]
		}
	}
}

// resized leaves less room to spare than append, which matters for a large crowd.
func resized[T any](s []T, length int) []T {
	if length > cap(s) {
		s = append(make([]T, 0, length+length/16+64), s...)
	}
	return s[:length]
}

// speck is a koi's place in the crowd, or nil.
func (all *crowd) speck(id c.ID) *fish.Speck {
	i, found := slices.BinarySearch(all.ids, id)
	if !found {
		return nil
	}
	return &all.specks[i]
}

// koiPerChunk is how many koi one core reads at a time.
const koiPerChunk = 2048

// koiReader fills a frame's koi from the render world.
type koiReader struct {
	swimming, passing *c.Query
	posed             *c.Query
	poses             []*c.Pair[c.Pose]
	genes             []*genome.Koi
	figures           []*c.Generated[*c.Figure]
	skins             []*c.Generated[*c.Skin]
	lives             []*c.Life
	passers           []*c.Passer

	// These hold while a frame is read.
	frame       *frame
	breeding    *c.Breeding
	ticks, nowS float64
}

func (r *koiReader) open(w *c.World) {
	r.swimming = w.Query(
		c.Poses.PairsInto(&r.poses), c.Genes.Into(&r.genes), c.Figures.Into(&r.figures), c.Skins.Into(&r.skins), c.Lives.Into(&r.lives),
	)
	r.posed = w.Query(c.Has(c.Poses))
	r.passing = w.Query(c.Passers.Into(&r.passers))
}

func (r *koiReader) read(f *frame, ticks float64) {
	r.frame, r.breeding = f, c.LifeTuning.Of(f.tuning)
	r.ticks, r.nowS = ticks, f.seconds()
	all := &f.crowd
	all.follow(r.swimming.Refresh())
	all.expected = len(r.posed.Refresh())
	if all.ground != f.ground {
		all.ground = f.ground
		clear(all.floors[:cap(all.floors)])
	}
	parallel.For(len(all.ids), koiPerChunk, r)
	for i, id := range r.passing.Refresh() {
		k := all.speck(id)
		if k != nil && r.passers[i].GoneS > 0 {
			k.Opacity *= scalar.Smoothstep(0, c.PassingFadeS, float32(r.passers[i].GoneS-f.gardenS))
		}
	}
	f.ids, f.koi = f.ids[:0], f.koi[:0]
	all.grid.clear()
	for i, tier := range all.tiers {
		if tier != unseenTier {
			all.grid.link(i)
		}
		if tier == wholeTier {
			r.readWhole(i)
		}
	}
}

// Run reads some koi as specks, and gives each its tier.
func (r *koiReader) Run(from, to int) {
	f, all, t := r.frame, &r.frame.crowd, r.frame.blend
	for i := from; i < to; i++ {
		before, after, k := &r.poses[i].Before, &r.poses[i].After, &all.specks[i]
		k.X = scalar.Mix(before.At[0], after.At[0], t)
		k.Y = scalar.Mix(before.At[1], after.At[1], t)
		k.Z = scalar.Mix(before.At[2], after.At[2], t)
		k.HeadingX, k.HeadingZ = after.Heading[0], after.Heading[1]
		k.LengthM = after.LengthM
		k.Opacity, k.Highlight = 0, 0
		// A carried koi is drawn at the cursor, wherever the simulation has it.
		inAir := after.At[1] > 0
		switch {
		case !inAir && !f.view.Has(k.X, k.Z):
			all.tiers[i] = unseenTier
			continue
		case !inAir && f.specks.holds(k):
			all.tiers[i] = speckTier
		default:
			all.tiers[i] = wholeTier
		}
		all.grid.place(i, k.X, k.Z)
		figure, skin := r.figures[i], r.skins[i]
		source := sketchSource{figure.Value, skin.Value}
		if source != all.sources[i] {
			all.sources[i] = source
			all.sketches[i] = fish.NewSketch(r.genes[i], figure.Value, &skin.Value.Pattern)
		}
		k.Youth = r.breeding.Youth(float32(r.nowS - r.lives[i].BornS))
		k.Opacity = appeared(r.ticks, max(figure.Tick, skin.Tick))
	}
}

// readWhole adds a koi to the frame in full, in place of its speck.
func (r *koiReader) readWhole(i int) {
	f, all := r.frame, &r.frame.crowd
	f.ids = append(f.ids, all.ids[i])
	f.koi = resized(f.koi, len(f.koi)+1)
	k, speck := &f.koi[len(f.koi)-1], &all.specks[i]
	k.Pose.Blend(r.poses[i], f.blend)
	k.Become(&all.sketches[i])
	if f.ground != nil {
		k.FloorM = all.floors[i%mostFloors].heightAt(f.ground, speck.X, speck.Z)
	}
	k.Youth, k.Opacity, k.Highlight = speck.Youth, speck.Opacity, 0
	speck.Opacity = 0
}
