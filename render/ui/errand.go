package ui

// errand is a result that the worker makes once, when it is first asked for. The zero value is ready.
type errand[T any] struct {
	coming chan T // nil until the worker has taken the job
	result T
	done   bool
}

// get reports false until the result is there.
func (e *errand[T]) get(i *Interface, name string, work func() T) (T, bool) {
	if e.coming == nil {
		if coming := make(chan T, 1); i.worker.Try(name, func() { coming <- work() }) {
			e.coming = coming
		}
	}
	select {
	case e.result = <-e.coming:
		e.done = true
	default:
	}
	i.waiting = i.waiting || !e.done
	return e.result, e.done
}
