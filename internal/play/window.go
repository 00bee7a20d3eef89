// Package play joins the loop, the renderer, the interface and the mixer in a window.
package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/loop"
	"nishiki/internal/pacing"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/internal/settings"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/devui"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Garden says which garden to make, and with what assets.
type Garden struct {
	Seed     uint64
	Koi      int
	Plants   int // 0 for as many as suit it
	Files    assets.Files
	Language string
	Tuning   *assets.Tuning
	Held     []assets.Setting // set on the command line; edits of the files do not change them
	// World is a copy of a saved garden to start from, in place of a new one. It may be nil.
	World *c.World
}

// Options are the choices for one run in a window.
type Options struct {
	Garden
	Width, Height     int
	Paused, Mute, Dev bool
	Labelled          bool            // for CPU and heap profiles
	Save              *save.Garden    // nil to save nothing
	GardensDir        save.GardensDir // where the other gardens are
	Settings          *settings.Store // nil to remember nothing
	Trial             *settings.Trial // nil unless a preset is to be chosen
	PaceLog           *pacing.Log     // may be nil
	Record            io.Writer       // may be nil
	StartupProblems   []string        // problems to show to the player at the start
	Version           string          // for a crash log
	Warn              func(string)    // prints to the terminal; any goroutine may call it
}

// window is the render thread's side of the game. Ebitengine calls Update and then Draw once a frame.
type window struct {
	Options
	done       context.Context
	profiler   *profile.Profiler
	lane       *profile.Lane
	pool       *procgen.Pool
	loop       *loop.Loop
	stage      *snapshot.Stage
	heapResult chan profile.Owner // nil unless the update thread has been asked
	keeper     *save.Keeper       // nil if the garden is not saved
	unwatch    func()             // for crashes, while there is a keeper
	recorder   *replay.Recorder   // nil unless this garden is recorded
	schedule   []systems.System   // nil for the usual one
	mixer      *audio.Mixer
	renderer   *render.Renderer
	ui         *ui.Interface
	panels     *devui.Panels // nil without --dev
	reloader   *reloader
	watch      func(*window) error // called before each frame; may be nil

	stopSound func()
	last      time.Time
	dt        float32
	frames    int
	size      image.Point // of the last frame
	second    time.Time   // when the once-a-second chores were last done
	limiter   frameLimiter
	limited   bool // the limiter is holding the frame rate down
	exporter  exporter
	departure *departure // nil unless the player wants to leave the garden
	visited   []string   // the folders of this run's gardens, which may lie anywhere

	mu      sync.Mutex
	notices []c.Notice // waiting to be handed to the interface
}

// tell shows the player a notice. Any goroutine may call it.
func (w *window) tell(notice c.Notice) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notices = append(w.notices, notice)
}

// warnAndTell prints a problem to the terminal, and shows it to the player.
func (w *window) warnAndTell(trouble string) {
	w.Warn(trouble)
	w.tell(c.Notice{Text: trouble, Grave: true})
}

// Play runs the game until its window is closed or done ends.
func Play(done context.Context, options Options) error { return run(done, options, nil, nil) }

func run(done context.Context, options Options, schedule []systems.System, watch func(*window) error) error {
	w := &window{Options: options, done: done, schedule: schedule, watch: watch}
	return w.withThreads(func() error {
		if err := showIcon(); err != nil {
			return err
		}
		ebiten.SetWindowSize(w.Width, w.Height)
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetWindowSizeLimits(MinSide, MinSide, -1, -1)
		ebiten.SetWindowClosingHandled(true) // there may be something to ask first
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetScreenClearedEveryFrame(false) // every frame covers it
		return Open(w)
	})
}

// withThreads starts the threads, calls show, and then stops them and saves.
func (w *window) withThreads(show func() error) (err error) {
	w.profiler = &profile.Profiler{Labelled: w.Labelled}
	w.reloader = &reloader{}
	w.lane = w.profiler.Lane(profile.RenderLane)
	w.pool = procgen.NewPool(w.profiler, nil)
	defer w.pool.Close()
	bank, err := audio.Load(w.Files)
	if err != nil {
		return err
	}
	w.mixer = audio.NewMixer(bank, w.Tuning, w.profiler.Lane(profile.AudioLane))
	defer func() { err = errors.Join(err, w.leave()) }()
	if err := w.enter(w.Save); err != nil {
		return err
	}
	defer func() {
		w.saveSettings()
		w.exporter.jobs.Wait()
		if w.stopSound != nil {
			w.stopSound()
		}
	}()

	return show()
}

// MinSide is the least width or height of a window or picture, in pixels.
const MinSide = 160

// Open runs a game in a window. If none can be opened, the error says so in a player's words.
func Open(game ebiten.Game) error {
	ebiten.SetWindowTitle("Nishiki")
	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "Nishiki", X11InstanceName: "nishiki"})
	if err != nil && ebiten.Tick() == 0 {
		return fmt.Errorf(
			"cannot open a window, which needs a display with OpenGL, Metal or DirectX (%s)",
			strings.Join(strings.Fields(err.Error()), " "),
		)
	}
	return err
}

func (w *window) Update() error {
	if w.done.Err() != nil {
		return ebiten.Termination
	}
	if ebiten.IsWindowBeingClosed() {
		w.Quit()
	}
	if err := w.depart(); err != nil {
		return err
	}
	if w.watch == nil { // a benchmark has no frame limit
		var sleep time.Duration
		sleep, w.limited = w.limiter.wait(time.Now(), readWindowState(w.reloader.edited.Swap(false)), windowTuning.Of(w.Tuning))
		time.Sleep(sleep)
	}
	w.takeDropped(ebiten.DroppedFiles())
	now := time.Now()
	if w.last.IsZero() {
		w.last = now
		if !w.Mute { // not earlier, so that a game that cannot open a window prints no warning about sound
			w.stopSound = audio.Play(w.mixer, w.Warn)
		}
	}
	w.advance(now, func() { w.ui.Update(w.dt) })
	if w.watch != nil {
		return w.watch(w)
	}
	return nil
}

// advance does what comes before a frame is drawn.
func (w *window) advance(now time.Time, takeInput func()) {
	w.reloader.update(w)
	w.tryPresets(now.Sub(w.last))
	w.dt, w.last = min(float32(now.Sub(w.last).Seconds()), 0.25), now
	w.renderer.Passes().Prepare("input", takeInput)
	if now.Sub(w.second) > time.Second {
		w.second = now
		w.saveSettings()
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	if ebiten.IsWindowMinimized() {
		return
	}
	defer w.lane.Begin(profile.FrameSpan).End()
	w.size = screen.Bounds().Size()
	w.loop.Frame(func(scene *snapshot.Scene, ticks float64) {
		w.frames++
		if w.frames > 1 { // the title shows first, while the driver compiles the garden's shaders
			w.renderer.Read(scene, ticks)
		}
		w.mu.Lock()
		scene.Notices, w.notices = append(scene.Notices, w.notices...), nil
		w.mu.Unlock()
		w.ui.Read(scene)
		if w.panels != nil {
			w.panels.Read(scene)
		}
		w.Tuning = scene.Tuning
		clock := c.Clocks.Get(scene.World, c.Garden)
		w.mixer.SetPaused(clock != nil && clock.Paused)
	})
	w.renderer.Draw(screen, w.dt)
	w.runExports(screen)
	w.renderer.Passes().Draw("interface", screen, func() { w.ui.Draw(screen, ebiten.Monitor().DeviceScaleFactor()) })
	w.ui.DrawProblems(w.reloader.allProblems())
	w.mixer.SetTuning(w.Tuning)
	w.mixer.Listen(w.renderer.Camera.Listener())
	if w.renderer.Passes().Fenced {
		swapCommandQueues(w.frames)
	}
}

// Layout draws at the display's own density.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(float64(width)*density)), max(1, int(float64(height)*density))
}

// DrawFinalScreen copies the frame. Ebitengine would blend it, which is slow in software OpenGL.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
