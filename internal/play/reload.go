package play

import "github.com/hajimehoshi/ebiten/v2"

// reloader follows the assets of a game that runs with --dev.
type reloader struct{}

func (*reloader) start(*window) error { return nil }

// update applies what has changed, before a frame.
func (*reloader) update(*window) {}

// draw shows what is broken, over a frame.
func (*reloader) draw(*window, *ebiten.Image) {}

func (*reloader) stop() {}
