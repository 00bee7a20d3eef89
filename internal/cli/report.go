package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"
)

// meter shows progress on a terminal, once work has taken two seconds.
type meter struct {
	percent atomic.Int32
	stop    func()
}

func (m *meter) set(share float64) { m.percent.Store(int32(min(share, 1) * 100)) }

// reading shows how much of a file has been read.
func (m *meter) reading(file *os.File) io.Reader {
	info, _ := file.Stat()
	return meteredFile{file, m, max(info.Size(), 1)}
}

type meteredFile struct {
	file  *os.File
	meter *meter
	size  int64
}

func (f meteredFile) Read(into []byte) (int, error) {
	at, _ := f.file.Seek(0, io.SeekCurrent)
	f.meter.set(float64(at) / float64(f.size))
	return f.file.Read(into)
}

func (t terminal) meter(doing string) *meter {
	m := &meter{stop: func() {}}
	file, isFile := unguarded(t.err).(*os.File)
	if !isFile {
		return m
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return m
	}
	done, began := make(chan struct{}), time.Now()
	m.stop = func() { done <- struct{}{}; <-done }
	go func() {
		defer close(done)
		for wait := 2 * time.Second; ; wait = 200 * time.Millisecond {
			select {
			case <-done:
				fmt.Fprintf(file, "\r%40s\r", "")
				return
			case <-time.After(wait):
				fmt.Fprintf(file, "\r%s: %d%%, %.0f s", doing, m.percent.Load(), time.Since(began).Seconds())
			}
		}
	}()
	return m
}
