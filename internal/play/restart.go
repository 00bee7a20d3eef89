package play

import "github.com/hajimehoshi/ebiten/v2"

// Restart is the player's wish to go on in a new process.
type Restart struct {
	Garden string // the folder of the garden, which has been saved and closed
}

// Restart ends the game once the garden is saved, and has Play return a Restart.
func (w *window) Restart() { w.departure = &departure{restart: true} }

// end stops the window, for good or for a restart.
func (w *window) end(restart bool) error {
	if restart && w.keeper != nil {
		w.restart = &Restart{Garden: w.keeper.Dir()}
	}
	return ebiten.Termination
}
