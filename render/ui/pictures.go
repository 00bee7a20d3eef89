package ui

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/inspect"
	"nishiki/render/ui/internal/picture"
)

// This file is for the program that draws pictures of the game.

type (
	// Plate is a page of labelled koi, as in a book.
	Plate = picture.Plate
	// Group is the koi under one heading of a Plate.
	Group = picture.Group
	// Exhibit is a koi with its label.
	Exhibit = picture.Exhibit
	// Laid is a card in a spread.
	Laid = picture.Laid
	// Specimen is a thing on the sheet of species.
	Specimen = picture.Specimen
)

// PostcardSize is in pixels.
var PostcardSize = picture.PostcardSize

// DrawCloseUp fills a picture with one koi in sunlit water.
func (i *Interface) DrawCloseUp(screen *ebiten.Image, who render.Sitter, how render.Sitting) {
	picture.DrawCloseUp(&i.shell.Context, screen, who, how)
}

// DrawPlate fills a picture with a plate.
func (i *Interface) DrawPlate(screen *ebiten.Image, plate Plate) {
	picture.DrawPlate(&i.shell.Context, screen, plate)
}

// DrawSpecies fills a picture with labelled specimens.
func (i *Interface) DrawSpecies(screen *ebiten.Image, title, caption string, specimens []Specimen) {
	picture.DrawSpecies(&i.shell.Context, screen, title, caption, specimens)
}

// DrawSpread fills a picture with cards.
func (i *Interface) DrawSpread(screen *ebiten.Image, laid []Laid) {
	picture.DrawSpread(&i.shell.Context, screen, laid)
}

// DrawPostcard fills an image of PostcardSize with a card's thing, the name of its garden, any note and its QR code.
// If it reports false, the worker is still making the art: draw again later. Call it outside Draw, after the renderer's Draw
// or BeginPortraits.
func (i *Interface) DrawPostcard(onto *ebiten.Image, face *c.Face, garden, note string, qr *image.Alpha) (finished bool) {
	return picture.DrawPostcard(&i.shell.Context, onto, face, garden, note, qr)
}

// Settled reports whether the last frame had all of its art.
func (i *Interface) Settled() bool { return i.shell.Settled() }

// Find is the pixel at which to press the button with some label, if the last frame had one.
func (i *Interface) Find(label string) (mgl32.Vec2, bool) {
	r, found := i.shell.Kit.Find(label)
	return r.Middle().Mul(i.shell.Kit.PerPt), found
}

// Shortcut is the input that presses the key of the action with some name, such as "book".
func (i *Interface) Shortcut(action string) Input {
	return i.shell.In.Keymap.Frame(input.Action(action))
}

// Study opens the sheet that inspects one card or thing in the garden, or the one that compares two to four.
func (i *Interface) Study(ids ...c.ID) { inspect.Study(&i.shell.Context, ids...) }

// Browse inspects the thing at an index of a list, with next and previous.
func (i *Interface) Browse(ids []c.ID, at int) { inspect.Browse(&i.shell.Context, ids, at) }
