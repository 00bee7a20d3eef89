package shell

// AsyncResult is a value that the worker makes once, when it is first asked for. The zero value is ready to use.
type AsyncResult[T any] struct {
	coming chan T // nil until the worker has taken the job
	result T
	done   bool
}

// Get starts the work if that has not happened yet. It reports false until the result is there.
func (a *AsyncResult[T]) Get(ctx *Context, job string, work func() T) (T, bool) {
	if a.coming == nil {
		coming := make(chan T, 1)
		if ctx.worker.Try(job, func() { coming <- work() }) {
			a.coming = coming
		}
	}
	select {
	case a.result = <-a.coming:
		a.done = true
	default:
	}
	ctx.waiting = ctx.waiting || !a.done
	return a.result, a.done
}
