package profile

// The lanes besides those of the procgen workers.
const (
	UpdateLane = "update"
	RenderLane = "render"
	AudioLane  = "audio"
	// FenceLane has a record for each fenced pass, with the time that the graphics card needed for it.
	FenceLane = "fences"
	// LoopLane belongs to no thread. It holds durations that the loop measures.
	LoopLane = "loop"
	// CollectorLane has a record for each garbage collection, as long as the collection stopped all threads.
	CollectorLane = "collector"
)

// IsWorker reports whether the lane is that of a procgen worker.
func (l *Lane) IsWorker() bool {
	switch l.Name {
	case UpdateLane, RenderLane, AudioLane, FenceLane, LoopLane, CollectorLane:
		return false
	default:
		return true
	}
}

// The names of the spans that are not a system, a job or a pass.
const (
	TickSpan  = "tick"
	FrameSpan = "frame"
	// SyncSpan is the system that holds the stage.
	SyncSpan       = "snapshot"
	WaitSpan       = "wait for the stage"
	CollectionSpan = "garbage collection"

	LateSpan     = "late"     // from when a tick was due to when it began
	IntervalSpan = "interval" // from one frame to the next
	MedianSpan   = "median"   // the pacer's estimate of the interval
	StrideSpan   = "stride"   // how far a frame advanced the time that is drawn
)
