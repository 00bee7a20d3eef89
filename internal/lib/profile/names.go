package profile

// The lanes besides those of the procgen workers.
const (
	UpdateLane = "update"
	RenderLane = "render"
	AudioLane  = "audio"
	// FenceLane has a record for each pass that was waited for, as long as the graphics card took over it.
	FenceLane = "fences"
	// LoopLane is no thread's: it has lengths of time that the loop measures.
	LoopLane = "loop"
)

// The spans that are no system, job or pass.
const (
	TickSpan  = "tick"
	FrameSpan = "frame"
	// SyncSpan is the system that holds the stage.
	SyncSpan = "snapshot"

	LateSpan     = "late"     // from when a tick was due to when it began
	IntervalSpan = "interval" // from one frame to the next
	MedianSpan   = "median"   // what the pacer takes the interval to be
	StrideSpan   = "stride"   // by which a frame advanced the time drawn
)
