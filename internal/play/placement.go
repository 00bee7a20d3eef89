package play

import (
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/desktop/placement"
)

// The sizes of new windows, in points.
const (
	UsualWidth    = 1280
	UsualHeight   = 720
	ambientWidth  = 480
	ambientHeight = 300
)

// placer moves the window, and remembers where the player puts it.
type placer struct {
	placement.Memory
	file    string // empty to remember nothing
	saved   placement.Memory
	ambient bool      // the window is the small one
	checked time.Time // when it was last read or moved

	// A window that goes fullscreen just as it is moved may come back to where it was before the move.
	mayStray bool
}

// open places the window before it shows. A size that was asked for is taken as it is.
func (p *placer) open(options *Options) {
	p.file = options.WindowFile
	if p.file != "" {
		p.saved = placement.Load(p.file)
	}
	p.Memory = p.saved
	p.checked = time.Now()
	if p.Normal.Width == 0 {
		p.Normal = placement.Window{Width: UsualWidth, Height: UsualHeight, Fullscreen: os.Getenv("SteamDeck") == "1"}
	}
	p.ambient = options.Ambient
	if options.Width == 0 {
		p.show()
		return
	}
	*p.current() = placement.Window{Width: options.Width, Height: options.Height}
	ebiten.SetWindowSize(options.Width, options.Height)
}

func (p *placer) current() *placement.Window {
	if p.ambient {
		return &p.Ambient
	}
	return &p.Normal
}

// setAmbient changes between the two windows.
func (p *placer) setAmbient(on bool) {
	p.remember()
	p.ambient = on
	if ebiten.IsFullscreen() {
		ebiten.SetFullscreen(false)
	}
	if ebiten.IsWindowMaximized() {
		ebiten.RestoreWindow()
	}
	p.show()
}

// show gives the window the place that is remembered for it.
func (p *placer) show() {
	screens := ebiten.AppendMonitors(nil)
	if len(screens) == 0 { // opening the window will fail, and say why
		return
	}
	var monitors []placement.Monitor
	for _, screen := range screens {
		width, height := screen.Size()
		monitors = append(monitors, placement.Monitor{Name: nameOf(screen), Width: width, Height: height})
	}
	if p.ambient && p.Ambient.Width == 0 {
		p.Ambient = p.Normal.Corner(monitors, ambientWidth, ambientHeight)
	}
	w := p.current().Fit(monitors)
	*p.current() = w
	ebiten.SetMonitor(screens[w.MonitorIndex])
	ebiten.SetWindowSize(w.Width, w.Height)
	ebiten.SetWindowPosition(w.X, w.Y)
	if w.Maximised {
		ebiten.MaximizeWindow()
	}
	if w.Fullscreen {
		ebiten.SetFullscreen(true)
	}
	p.mayStray = w.Fullscreen
	p.checked = time.Now()
}

// nameOf is never empty, which would mean no monitor.
func nameOf(screen *ebiten.MonitorType) string { return cmp.Or(screen.Name(), "unnamed") }

// follow remembers the window once a second, so that a crash forgets little.
func (p *placer) follow(now time.Time) {
	if p.file != "" && now.Sub(p.checked) >= time.Second {
		p.remember()
	}
}

func (p *placer) remember() {
	p.checked = time.Now()
	screen := ebiten.Monitor()
	if screen == nil || ebiten.IsWindowMinimized() {
		return
	}
	w := p.current()
	w.Monitor = nameOf(screen)
	w.MonitorIndex = slices.Index(ebiten.AppendMonitors(nil), screen)
	w.Fullscreen = ebiten.IsFullscreen()
	if p.mayStray && !w.Fullscreen {
		p.show()
		return
	}
	if !w.Fullscreen {
		w.Maximised = ebiten.IsWindowMaximized()
	}
	if !w.Fullscreen && !w.Maximised {
		w.X, w.Y = ebiten.WindowPosition()
		w.Width, w.Height = ebiten.WindowSize()
	}
	if p.file != "" && p.Memory != p.saved {
		p.saved = p.Memory
		_ = p.Save(p.file) // the settings and the garden report a disk that cannot be written
	}
}
