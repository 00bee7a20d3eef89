package play

import "github.com/hajimehoshi/ebiten/v2"

// displayEvery is how many frames pass between two readings of the display, while frames are not being held back.
const displayEvery = 16

// display is what the system says of the window. Each question waits for the main thread, and on Linux for the X server.
type display struct {
	minimised, focused bool
	density            float64 // pixels to a point
}

func readDisplay() display {
	return display{minimised: ebiten.IsWindowMinimized(), focused: ebiten.IsFocused(), density: ebiten.Monitor().DeviceScaleFactor()}
}

// checkDisplay reads the display now and then, and reports whether it has changed.
func (w *window) checkDisplay() (changed bool) {
	if ebiten.Tick()%displayEvery != 0 && !w.limiter.idle {
		return false
	}
	was := w.display
	w.display = readDisplay()
	return w.display != was
}
