// Package placement remembers where the game's window was, and fits that to the monitors that there are now.
// All lengths are in points, which are pixels at a scale of 100%.
package placement

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"nishiki/internal/lib/atomicfile"
)

// MinSide is the least width or height of a window.
const MinSide = 160

// Monitors do not say how much of them task bars and docks take, so this much is left free.
const (
	titleBarHeight = 32
	sideRoom       = 16
	taskBarHeight  = 56
)

// Monitor is a screen.
type Monitor struct {
	Name          string
	Width, Height int
}

// Window is a window's size and place. While it is maximised or fullscreen, they are those that it will return to.
type Window struct {
	Monitor      string `json:"monitor"` // empty for a window that has no place yet
	MonitorIndex int    `json:"monitor_index"`
	X            int    `json:"x"` // from the monitor's corner
	Y            int    `json:"y"`
	Width        int    `json:"width"`
	Height       int    `json:"height"`
	Maximised    bool   `json:"maximised"`
	Fullscreen   bool   `json:"fullscreen"`
}

// Memory is what is kept between runs. A window with no width has not been opened yet.
type Memory struct {
	Normal  Window `json:"normal"`
	Ambient Window `json:"ambient"`
}

// Fit puts a window wholly on its monitor. A new window, or one whose monitor is gone, goes to the middle of the first.
// There must be a monitor.
func (w Window) Fit(monitors []Monitor) Window {
	index := w.findMonitor(monitors)
	lost := index < 0
	index = max(index, 0)
	on := monitors[index]
	w.Monitor, w.MonitorIndex = on.Name, index
	if lost || w.Width > on.Width || w.Height > on.Height-titleBarHeight {
		w.Width = min(w.Width, on.Width-2*sideRoom)
		w.Height = min(w.Height, on.Height-titleBarHeight-taskBarHeight)
	}
	w.Width = max(w.Width, MinSide)
	w.Height = max(w.Height, MinSide)
	if lost {
		w.X = (on.Width - w.Width) / 2
		w.Y = titleBarHeight + (on.Height-titleBarHeight-taskBarHeight-w.Height)/2
	}
	w.X = max(min(w.X, on.Width-w.Width), 0)
	w.Y = max(min(w.Y, on.Height-w.Height), titleBarHeight)
	return w
}

// findMonitor is -1 if the window's is gone. Windows gives many monitors one name, so their order counts too.
func (w Window) findMonitor(monitors []Monitor) int {
	if w.MonitorIndex >= 0 && w.MonitorIndex < len(monitors) && monitors[w.MonitorIndex].Name == w.Monitor {
		return w.MonitorIndex
	}
	return slices.IndexFunc(monitors, func(m Monitor) bool { return m.Name == w.Monitor })
}

// Corner is a window of some size at the lower right of the monitor that another is on.
func (w Window) Corner(monitors []Monitor, width, height int) Window {
	index := w.Fit(monitors).MonitorIndex
	on := monitors[index]
	return Window{
		Monitor: on.Name, MonitorIndex: index, Width: width, Height: height,
		X: on.Width - width - sideRoom, Y: on.Height - height - taskBarHeight - sideRoom,
	}
}

// Load reads a file. One that is missing or damaged remembers nothing.
func Load(path string) (m Memory) {
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &m) != nil {
		return Memory{}
	}
	return m
}

// Save replaces the file.
func (m Memory) Save(path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	text, _ := json.MarshalIndent(m, "", "  ") // it is plain data
	return atomicfile.Replace(root, filepath.Base(path), append(text, '\n'), 0o644, nil)
}
