package card

import (
	"maps"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/render"
)

const (
	// mostGrowing keeps a fast scroll from filling the worker's queue with cards that have gone by.
	mostGrowing = 16
	// keptFrames is how long a subject outlives the last card that wanted it.
	keptFrames = 30
)

// subjects has a worker generate what is on the cards that show, and soon forgets it.
type subjects struct {
	worker  *procgen.Worker
	known   map[c.Fingerprint]*sitting
	grown   chan grown // has room for every job, so a worker never waits
	growing int
	frame   uint64
}

type sitting struct {
	subject *render.Subject // nil while it grows
	used    uint64
	stirred uint64 // the last frame in which it was live
	aliveS  float32
}

type grown struct {
	into    *sitting
	subject *render.Subject
}

func newSubjects(worker *procgen.Worker) subjects {
	return subjects{worker: worker, known: map[c.Fingerprint]*sitting{}, grown: make(chan grown, mostGrowing)}
}

// collect takes up what the worker has finished.
func (s *subjects) collect() {
	for ; len(s.grown) > 0; s.growing-- {
		done := <-s.grown
		done.into.subject = done.subject
	}
}

// release forgets a subject at once, unless it is live.
func (s *subjects) release(face *c.Face) {
	if one := s.known[face.Print]; one != nil && one.stirred == 0 {
		delete(s.known, face.Print)
	}
}

func (s *subjects) beginFrame() {
	s.frame++
	s.collect()
	maps.DeleteFunc(s.known, func(_ c.Fingerprint, one *sitting) bool { return one.used+keptFrames < s.frame })
}

// of returns a face's subject, or nil until it has been generated.
func (s *subjects) of(face *c.Face, tuning *assets.Tuning) *render.Subject {
	if one := s.known[face.Print]; one != nil {
		one.used = s.frame
		return one.subject
	}
	if s.growing < mostGrowing {
		one := &sitting{used: s.frame}
		if s.worker.Try("card art", func() { s.grown <- grown{one, render.NewSubject(&face.Thing, tuning)} }) {
			s.known[face.Print] = one
			s.growing++
		}
	}
	return nil
}

// alive is how long a face has been drawn live, counting this frame once.
func (s *subjects) alive(face *c.Face, dt float32) (seconds float32) {
	const loopS = 3600 // keeps the time small enough for a float32
	one := s.known[face.Print]
	if one == nil || one.subject == nil {
		return 0
	}
	if one.stirred+1 == s.frame && one.aliveS < loopS {
		one.aliveS += dt
	} else if one.stirred != s.frame {
		one.aliveS = 0
	}
	one.stirred = s.frame
	return one.aliveS
}
