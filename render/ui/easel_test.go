package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render"
)

// blankEasel draws nothing.
type blankEasel struct{}

func (blankEasel) SubjectReady(*render.Subject, float32) bool                 { return true }
func (blankEasel) DrawSubject(*ebiten.Image, *render.Subject, render.Staging) {}
