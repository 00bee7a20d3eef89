// Package procgen runs slow generators on low-priority threads. The generators are its subpackages.
package procgen

import (
	"sync"

	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/thread"
)

// QueueLength is how many jobs may wait for one worker.
const QueueLength = 128

// Pool has a worker for each kind of work, so that no kind waits for another.
type Pool struct {
	Bodies, Patterns, Plants, Terrain *Worker

	stop    chan struct{}
	running sync.WaitGroup
}

// NewPool starts the workers. If beforeJob is not nil, each worker calls it before each job, to slow it in tests.
func NewPool(profiler *profile.Profiler, beforeJob func()) *Pool {
	p := &Pool{stop: make(chan struct{})}
	start := func(name string) *Worker {
		w := &Worker{Name: name, jobs: make(chan job, QueueLength), lane: profiler.Lane(name)}
		p.running.Go(func() { w.work(p.stop, beforeJob) })
		return w
	}
	p.Bodies, p.Patterns, p.Plants, p.Terrain = start("koi bodies"), start("koi patterns"), start("plants"), start("terrain")
	return p
}

// Workers lists the pool's workers.
func (p *Pool) Workers() []*Worker { return []*Worker{p.Bodies, p.Patterns, p.Plants, p.Terrain} }

// Close waits for the running jobs and drops the rest.
func (p *Pool) Close() {
	close(p.stop)
	p.running.Wait()
}

// Worker runs jobs one at a time, oldest first.
type Worker struct {
	Name string // also of its lane in the profiler

	jobs chan job
	lane *profile.Lane
}

type job struct {
	name string
	run  func()
}

// Try queues a job, or reports false at once if the queue is full. The name labels the job's timing span.
func (w *Worker) Try(name string, run func()) bool {
	select {
	case w.jobs <- job{name, run}:
		return true
	default:
		return false
	}
}

func (w *Worker) work(stop <-chan struct{}, beforeJob func()) {
	thread.Background()
	for {
		select {
		case <-stop:
			return
		case j := <-w.jobs:
			if beforeJob != nil {
				beforeJob()
			}
			if j.name == "" { // it is only a mark in the queue
				j.run()
			} else {
				w.lane.Do(j.name, j.run)
			}
		}
	}
}

// Wait returns once every job queued so far is done. Commands with no window use it to keep step with the workers.
func (p *Pool) Wait() {
	var done sync.WaitGroup
	for _, w := range p.Workers() {
		done.Add(1)
		w.jobs <- job{run: done.Done}
	}
	done.Wait()
}
