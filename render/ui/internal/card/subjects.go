package card

import (
	"maps"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/procgen/koilook"
	"nishiki/procgen/plant"
	"nishiki/render"
)

const (
	// mostGenerating keeps a fast scroll from filling the worker's queue with cards that have gone by.
	mostGenerating = 16
	// keptFrames is how long a subject outlives the last card that wanted it.
	keptFrames = 30
)

// subjects caches the models and patterns of the cards that show. A worker generates them, and unused ones are soon dropped.
type subjects struct {
	worker     *procgen.Worker
	known      map[subjectKey]*cachedSubject
	generated  chan generated // has room for every job, so a worker never waits
	generating int
	frame      uint64
}

// subjectKey tells apart the stages of a plant, which keeps its fingerprint as it grows, and the looks that mods give a koi.
type subjectKey struct {
	print c.Fingerprint
	stage plant.Stage
	look  koilook.Effect
}

func keyOf(face *c.Face) subjectKey { return subjectKey{face.Print, face.Plant.Stage, face.GeneLook()} }

type cachedSubject struct {
	subject       *render.Subject // nil while it is being generated
	used          uint64
	lastLiveFrame uint64 // the last frame in which it was live
	aliveS        float32
}

type generated struct {
	into    *cachedSubject
	subject *render.Subject
}

func newSubjects(worker *procgen.Worker) subjects {
	return subjects{worker: worker, known: map[subjectKey]*cachedSubject{}, generated: make(chan generated, mostGenerating)}
}

// collect takes up what the worker has finished.
func (s *subjects) collect() {
	for ; len(s.generated) > 0; s.generating-- {
		done := <-s.generated
		done.into.subject = done.subject
	}
}

// release forgets a subject at once, unless it is live.
func (s *subjects) release(face *c.Face) {
	if one := s.known[keyOf(face)]; one != nil && one.lastLiveFrame == 0 {
		delete(s.known, keyOf(face))
	}
}

func (s *subjects) beginFrame() {
	s.frame++
	s.collect()
	maps.DeleteFunc(s.known, func(_ subjectKey, one *cachedSubject) bool { return one.used+keptFrames < s.frame })
}

// of returns a face's subject, or nil until it has been generated.
func (s *subjects) of(face *c.Face, tuning *assets.Tuning) *render.Subject {
	if one := s.known[keyOf(face)]; one != nil {
		one.used = s.frame
		return one.subject
	}
	if s.generating < mostGenerating {
		one := &cachedSubject{used: s.frame}
		if s.worker.Try("card art", func() { s.generated <- generated{one, render.NewSubject(&face.Thing, tuning)} }) {
			s.known[keyOf(face)] = one
			s.generating++
		}
	}
	return nil
}

// alive is how long a face has been drawn live, counting this frame once.
func (s *subjects) alive(face *c.Face, dt float32) (seconds float32) {
	const loopS = 3600 // keeps the time small enough for a float32
	one := s.known[keyOf(face)]
	if one == nil || one.subject == nil {
		return 0
	}
	if one.lastLiveFrame+1 == s.frame && one.aliveS < loopS {
		one.aliveS += dt
	} else if one.lastLiveFrame != s.frame {
		one.aliveS = 0
	}
	one.lastLiveFrame = s.frame
	return one.aliveS
}
