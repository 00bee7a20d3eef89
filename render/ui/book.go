package ui

import c "nishiki/components"

// book is the challenges and the album.
type book struct{}

// actions are its buttons in the upper right bar.
func (*book) actions(*Interface) []action { return nil }

func (*book) read(*Interface, *c.Scene) {}

// draw shows what lies over the garden while the book is shut.
func (*book) draw(*Interface) {}
