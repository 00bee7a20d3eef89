// Package play joins the loop, the renderer, the interface and the mixer in a window.
package play

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/desktop/placement"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/locale"
	"nishiki/internal/loop"
	"nishiki/internal/mod"
	"nishiki/internal/pacing"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/internal/settings"
	"nishiki/procgen"
	"nishiki/procgen/planting"
	"nishiki/render"
	"nishiki/render/devui"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Garden says which garden to make, and with what assets.
type Garden struct {
	Seed   uint64
	Layout planting.Layout
	Koi    int
	Plants int // 0 for as many as suit it
	Files  assets.Files
	Locale locale.Defaults
	Tuning *assets.Tuning
	Held   []assets.Setting // set on the command line; edits of the files do not change them
	// World is a copy of a saved garden to start from, in place of a new one. It may be nil.
	World *c.World
}

// Options are the choices for one run in a window.
type Options struct {
	Garden
	Width, Height     int    // 0 for the remembered size
	WindowFile        string // where the window's size and place are remembered; may be empty
	Ambient           bool
	Paused, Mute, Dev bool
	FirstStart        bool             // the player has no other garden and did not choose this one, so they are offered the choice
	Restarted         bool             // the Mods page has started this process
	Baseline          *profile.Report  // for the panels to compare with; may be nil
	Save              *save.Garden     // nil to save nothing
	GardensDir        save.GardensDir  // where the other gardens are
	Settings          *settings.Store  // nil to remember nothing
	Trial             *settings.Trial  // nil unless a preset is to be chosen
	PaceLog           *pacing.Log      // may be nil
	Record            io.Writer        // may be nil
	StartupProblems   []string         // problems to show to the player at the start
	WallClock         func() time.Time // gives a saved garden the date and its time away; may be nil
	Version           string           // for a crash log
	Warn              func(string)     // prints to the terminal; any goroutine may call it
}

// window is the render thread's side of the game. Ebitengine calls Update and then Draw once a frame.
type window struct {
	Options
	done       context.Context
	profiler   *profile.Profiler // nil unless a developer or a benchmark can read it
	monitor    *profile.Monitor  // nil without --dev
	profiling  atomic.Bool       // a CPU profile is being saved
	lane       *profile.Lane
	pool       *procgen.Pool
	loop       *loop.Loop
	stage      *snapshot.Stage
	heapResult chan weighedWorld // nil unless the update thread has been asked
	keeper     *save.Keeper      // nil if the garden is not saved
	unwatch    func()            // for crashes, while there is a keeper
	recorder   *replay.Recorder  // nil unless this garden is recorded
	schedule   []systems.System  // nil for the usual one
	mixer      *audio.Mixer
	renderer   *render.Renderer
	ui         *ui.Interface
	panels     *devui.Panels // nil without --dev
	reloader   *reloader
	watch      func(*window) error // called before each frame; may be nil

	presented bool // frames go to a real screen
	sweeper   queueSweeper
	stopSound func()
	last      time.Time
	dt        float32
	frameSpan profile.Span // from the start of a frame's input to the end of its drawing
	frames    int
	size      image.Point // of the last frame
	second    time.Time   // when the once-a-second chores were last done
	limiter   frameLimiter
	display   display
	placer    placer
	onTop     bool
	straining bool // frames are being measured for the Trial
	exporter  exporter
	mods      *mod.Manager
	spoken    gametext.Locale // the choice that was last applied
	restart   *Restart        // nil unless the game has ended for one
	departure *departure      // nil unless the player wants to leave the garden
	visited   []string        // the folders of this run's gardens, which may lie anywhere

	rest                   rest
	input                  ui.Input // of the last step
	stepped                bool     // the interface has had a step since the last Draw
	cursorMoved            bool     // in the last step
	paused                 bool
	modsRunInPause         bool
	activity               int64 // the loop's, at the last step
	screen, standIn, blank *ebiten.Image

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

// Play runs the game until its window is closed or done ends. restart is nil unless the player has asked for one.
func Play(done context.Context, options Options) (restart *Restart, err error) {
	w := &window{Options: options, done: done}
	err = w.run()
	return w.restart, err
}

func run(done context.Context, options Options, schedule []systems.System, watch func(*window) error) error {
	w := &window{Options: options, done: done, schedule: schedule, watch: watch}
	return w.run()
}

func (w *window) run() error {
	w.presented = true
	return w.withThreads(func() error {
		if err := showIcon(); err != nil {
			return err
		}
		ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
		ebiten.SetWindowSizeLimits(MinSide, MinSide, -1, -1)
		w.placer.open(&w.Options)
		w.ui.SetAmbient(w.Ambient)
		ebiten.SetWindowClosingHandled(true) // there may be something to ask first
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetScreenClearedEveryFrame(false) // every frame covers it, and a game at rest draws none
		return Open(w)
	})
}

// withThreads starts the threads, calls show, and then stops them and saves.
func (w *window) withThreads(show func() error) (err error) {
	if w.Dev || w.watch != nil {
		w.profiler = &profile.Profiler{}
	}
	if w.Dev {
		w.monitor = profile.NewMonitor(w.profiler)
		stop := w.monitor.Watch()
		defer stop()
	}
	w.reloader = &reloader{}
	w.spoken = *gametext.LocaleTuning.Of(w.Tuning)
	w.mods = mod.NewManager(mod.Dir(), w.Dev)
	if w.Restarted {
		w.tell(c.Notice{Text: assets.Say("mod_page.restarted")})
	}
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
const MinSide = placement.MinSide

// Open runs a game in a window. If none can be opened, the error says so in a player's words.
func Open(game ebiten.Game) error {
	ebiten.SetWindowTitle("Nishiki")
	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "Nishiki", X11InstanceName: "nishiki"})
	if err != nil && ebiten.Tick() == 0 {
		return errors.New(assets.Say("desktop.no_window", strings.Join(strings.Fields(err.Error()), " ")))
	}
	return err
}

func (w *window) Update() error {
	err := w.update()
	if err != nil { // the window is about to close
		w.placer.remember()
	}
	return err
}

func (w *window) update() error {
	if w.done.Err() != nil {
		return ebiten.Termination
	}
	if ebiten.IsWindowBeingClosed() {
		w.Quit()
	}
	if err := w.depart(); err != nil {
		return err
	}
	edited := w.reloader.edited.Swap(false)
	if err := w.waitForFrame(edited); err != nil {
		return err
	}
	w.frameSpan = w.lane.Begin(profile.FrameSpan)
	displayChanged := w.checkDisplay()
	w.takeDropped(ebiten.DroppedFiles())
	now := time.Now()
	if w.last.IsZero() {
		w.last = now
		if !w.Mute { // not earlier, so that a game that cannot open a window prints no warning about sound
			w.stopSound = audio.Play(w.mixer, w.tellOfSound)
		}
	}
	w.step(now, w.ui.Poll(), edited || displayChanged)
	w.followAmbient()
	w.placer.follow(now)
	return nil
}

// tellOfSound says that the sound has gone or come back. Any goroutine may call it.
func (w *window) tellOfSound(news string) {
	w.Warn(news)
	w.tell(c.Notice{Text: news, Topic: "sound device"})
}

// waitForFrame keeps to the frame limit. A benchmark has none, and does its own work here.
func (w *window) waitForFrame(edited bool) error {
	if w.watch != nil {
		return w.watch(w)
	}
	state := windowState{minimised: w.display.minimised, focused: w.display.focused, edited: edited}
	if x, y := ebiten.CursorPosition(); image.Pt(x, y).In(image.Rectangle{Max: w.size}) {
		state.cursor = [2]int{x, y}
	}
	limits := *windowTuning.Of(w.Tuning)
	if w.straining {
		limits.FrameCap = 0
	}
	if w.ui.Ambient() { // only the mouse wakes it, even if it has the keyboard
		state.focused = false
		limits.IdleFrames = render.AmbientTuning.Of(w.Tuning).Frames
	}
	time.Sleep(w.limiter.wait(time.Now(), state, &limits))
	return nil
}

// LayoutF draws at the display's own density. At a scale such as 125%, a window is not a whole number of points wide.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	if w.display.density == 0 {
		w.display = readDisplay()
	}
	density := w.display.density
	return max(1, math.Round(width*density)), max(1, math.Round(height*density))
}

// Layout completes ebiten.Game. Ebitengine calls LayoutF in its place.
func (*window) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen finishes the frame on the real screen.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	w.renderer.Present(screen, frame, place)
}
