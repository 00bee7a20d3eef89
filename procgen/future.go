package procgen

import "sync"

// Future is a result that the game's rules will read, so it must be ready on a fixed tick.
type Future[T any] func() T

// Promise starts work on a worker. Calling the Future waits for the result. If the worker has not started the job, the
// caller runs it itself, so a tick never waits behind other jobs.
func Promise[T any](w *Worker, name string, work func() T) Future[T] {
	once := sync.OnceValue(work)
	w.Try(name, func() { once() })
	return once
}
