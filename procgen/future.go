package procgen

import "sync"

// Future is a result that a rule will read, and so must be there on a certain tick.
type Future[T any] func() T

// Promise starts work on a worker. Calling the Future waits for it, or does it there and then if the worker
// has not reached it, so a tick never queues behind other jobs.
func Promise[T any](w *Worker, name string, work func() T) Future[T] {
	once := sync.OnceValue(work)
	w.Try(name, func() { once() })
	return once
}
