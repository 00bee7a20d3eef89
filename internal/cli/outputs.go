package cli

import (
	"fmt"
	"os"

	"nishiki/internal/lib/profile"
)

// outputs are the files that a long run writes. They are made first, so that a bad path wastes no run.
type outputs struct {
	files []*os.File
	err   error // the first
}

// create returns nil if the flag was not given, or failed.
func (o *outputs) create(flag, path string) *os.File {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	o.fail(flag, err)
	if err == nil {
		o.files = append(o.files, file)
	}
	return file
}

func (o *outputs) fail(flag string, err error) {
	if err != nil && o.err == nil {
		o.err = fmt.Errorf("%s: %w", flag, err)
	}
}

// writeTrace does nothing without a file, or after a run that failed.
func (o *outputs) writeTrace(file *os.File, capture *profile.Capture) {
	if file != nil && capture != nil {
		o.fail("--trace", capture.WriteTrace(file))
	}
}

func (o *outputs) close() error {
	for _, file := range o.files {
		o.fail(file.Name(), file.Close())
	}
	return o.err
}

type profileFlags struct {
	CPUProfile  string `name:"cpuprofile" placeholder:"FILE" help:"Write a CPU profile of the measurement for go tool pprof, labelled by system."`
	HeapProfile string `name:"memprofile" placeholder:"FILE" help:"Write a heap profile at its end, labelled likewise."`
	Trace       string `placeholder:"FILE" help:"Write every span as a Chrome trace, which Perfetto opens."`
}

// open returns the function to tell when a measurement begins and ends.
func (f profileFlags) open(out *outputs) (measuring func(begun bool)) {
	cpu := out.create("--cpuprofile", f.CPUProfile)
	heap := out.create("--memprofile", f.HeapProfile)
	return func(begun bool) {
		switch {
		case cpu != nil && begun:
			out.fail("--cpuprofile", profile.StartCPU(cpu))
		case cpu != nil:
			profile.StopCPU()
		}
		if heap != nil && !begun {
			out.fail("--memprofile", profile.WriteHeap(heap))
		}
	}
}
