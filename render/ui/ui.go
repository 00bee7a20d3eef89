// Package ui is what players see over the garden, and turns their input into commands and camera moves.
package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/render"
)

// Interface belongs to the render thread. Each frame calls Update, then Read while it holds the stage, then Draw.
type Interface struct {
	renderer *render.Renderer
	send     func(c.Command)
}

// New makes the interface. Slow work, such as a forecast, goes to the worker.
func New(_ assets.Files, renderer *render.Renderer, _ *procgen.Worker, send func(c.Command)) (*Interface, error) {
	return &Interface{renderer: renderer, send: send}, nil
}

// Update reads the keyboard and mouse. dt is the real time since the last frame.
func (i *Interface) Update(_ float32) {}

// Read copies what the interface shows out of the scene.
func (i *Interface) Read(_ *c.Scene) {}

// Draw draws over the garden, on a display with some pixels to each point.
func (i *Interface) Draw(_ *ebiten.Image, _ float64) {}
