package ui

import c "nishiki/components"

// post takes cards to and from other players.
type post struct{}

// step takes each frame's input, once there is a garden.
func (*post) step(*Interface) {}

func (*post) read(*Interface, *c.Scene) {}

// draw lies over everything, sheets too.
func (*post) draw(*Interface) {}

// share offers cards to other players.
func (i *Interface) share([]c.ID) {}

// pasteCards takes in the cards whose codes are on the clipboard.
func (i *Interface) pasteCards() {}
