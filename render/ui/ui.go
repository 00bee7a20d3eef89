// Package ui is what players see over the garden. It turns their input into commands and camera moves.
//
// This package only joins the parts, in wiring.go. They are in the packages under internal, and docs/interface.md
// explains them.
package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/book"
	"nishiki/render/ui/internal/menu"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/tools"
)

type (
	// Input is what the player did in one frame.
	Input = input.Frame
	// Button is the state of one of the pointer's buttons in an Input.
	Button = input.Button
	// Pad is what the player did with a gamepad in an Input.
	Pad = input.Pad
	// PadReader turns gamepads into a Pad.
	PadReader = input.PadReader
	// Host is what the interface asks of the program around it.
	Host = shell.Host
	// SavedGarden is a line in the menu's lists: a garden, another version of one, or a backup.
	SavedGarden = shell.SavedGarden
	// NewGarden is a garden to begin.
	NewGarden = shell.NewGarden
	// Remedy is the player's answer when a garden that they are leaving cannot be saved.
	Remedy = menu.Remedy
)

// The remedies.
const (
	TryAgain      = menu.TryAgain
	SaveElsewhere = menu.SaveElsewhere
	LeaveUnsaved  = menu.LeaveUnsaved
)

// Interface belongs to the render thread. Each frame calls Poll and Step, then Read while it holds the stage, then Draw.
type Interface struct {
	// Host does nothing until it is replaced.
	Host Host
	// Overlay draws over everything. It may be nil.
	Overlay func(*widget.Kit)
	// Eyedropper is nil unless a tuner can reach the game.
	Eyedropper Eyedropper

	shell   *shell.Shell
	tools   *tools.Tools
	guide   *book.Guide
	first   *menu.FirstGarden
	menu    *menu.Menu
	devices input.Devices

	cursorMode ebiten.CursorModeType
}

// New makes the interface. Slow work, such as a forecast, goes to the worker.
func New(
	files assets.Files, renderer *render.Renderer, worker *procgen.Worker, send func(c.Command), play func(c.Sound),
) (*Interface, error) {
	s, err := shell.New(files, renderer, &renderer.Camera, worker, send, play)
	if err != nil {
		return nil, err
	}
	return wire(s, files), nil
}

// Poll reads the keyboard, the mouse and the gamepads.
func (i *Interface) Poll() Input {
	if ebiten.CursorShape() != i.shell.CursorShape {
		ebiten.SetCursorShape(i.shell.CursorShape)
	}
	mode := ebiten.CursorModeVisible
	if i.shell.In.Mouseless() {
		mode = ebiten.CursorModeHidden
	}
	if mode != i.cursorMode {
		i.cursorMode = mode
		ebiten.SetCursorMode(mode)
	}
	return i.devices.Poll(i.shell.Kit.Caret)
}

// Step handles a frame's input. dt is the real time since the last frame.
func (i *Interface) Step(in Input, dt float32) {
	i.shell.Host = i.Host
	i.shell.Step(in, dt)
}

// StopDecorations holds still what would otherwise move endlessly, such as the koi in a portrait, or lets it go on.
func (i *Interface) StopDecorations(stopped bool) { i.shell.Kit.DecorationsStopped = stopped }

// Read copies what the interface shows out of the scene.
func (i *Interface) Read(scene *snapshot.Scene) { i.shell.Read(scene) }

// Draw draws over the garden, on a display with some pixels to each point.
func (i *Interface) Draw(screen *ebiten.Image, density float64) {
	i.shell.Draw(screen, float32(density))
}

// DrawProblems lists what is wrong with the assets, over everything. Call it after Draw.
func (i *Interface) DrawProblems(problems []string) { i.shell.DrawProblems(problems) }

// AskAboutUnsaved asks what to do with a garden that cannot be saved. answer is not called if the player stays.
func (i *Interface) AskAboutUnsaved(why string, answer func(Remedy)) {
	menu.AskAboutUnsaved(&i.shell.Context, why, answer)
}

// OfferOtherGardens lets a new player swap the garden that they were given for one of their choice.
func (i *Interface) OfferOtherGardens(given NewGarden) { i.first.Garden = &given }

// Ambient reports whether the player wants ambient mode.
func (i *Interface) Ambient() bool { return i.shell.Ambient }

// SetAmbient turns ambient mode on or off.
func (i *Interface) SetAmbient(on bool) { i.shell.Ambient = on }

// Guided reports whether the player has finished or closed the guide.
func (i *Interface) Guided() bool { return i.guide.Finished() }

// BeginPlacing takes up a species as a click in the catalogue does. It is for tests and pictures.
func (i *Interface) BeginPlacing(thing c.Thing) { i.tools.BeginPlacing(thing) }
