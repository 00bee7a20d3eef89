package shell

import (
	"slices"

	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
)

// Sheet is a screen that lies over the garden, and has the player's input until it is closed.
// It must be a pointer, or another type that can be compared. It may also implement any of the interfaces below.
type Sheet interface {
	Title() string
	// Size is the room that it wants under its title. In a small window it gets less.
	Size(ctx *Context) (w, h float32)
	Draw(ctx *Context, r widget.Rect)
}

type (
	// SheetReader copies what it shows out of the scene, in each frame in which it is open.
	SheetReader interface {
		Read(ctx *Context, scene *snapshot.Scene)
	}
	// SheetOpener is told when it opens.
	SheetOpener interface{ Opened(ctx *Context) }
	// SheetCloser is told when it closes. A sheet that waits under another has not closed.
	SheetCloser interface{ Closed(ctx *Context) }
	// SheetCanceller can use Esc for itself. It reports whether it did; if not, the sheet closes.
	SheetCanceller interface{ Cancel(ctx *Context) bool }
	// SheetHeader has controls beside its title.
	SheetHeader interface {
		DrawHeader(ctx *Context, r widget.Rect)
	}
	// SheetPlacer chooses its own place in the room that there is, and gets a narrower margin.
	SheetPlacer interface {
		Place(ctx *Context, room widget.Rect) widget.Rect
	}
)

// Sheets shows one sheet at a time. Others may wait under it.
type Sheets struct {
	ctx   *Context
	stack []*openSheet
	drawn *openSheet // the top one, or the last one while it fades out
}

type openSheet struct {
	Sheet
	focus widget.Focus
}

// Top is the sheet that shows, or nil.
func (s *Sheets) Top() Sheet {
	if !s.AnyOpen() {
		return nil
	}
	return s.stack[len(s.stack)-1].Sheet
}

// AnyOpen reports whether a sheet shows.
func (s *Sheets) AnyOpen() bool { return len(s.stack) > 0 }

// Has reports whether a sheet shows, or waits under another.
func (s *Sheets) Has(sheet Sheet) bool { return holds(s.stack, sheet) }

func holds(stack []*openSheet, sheet Sheet) bool {
	return slices.ContainsFunc(stack, func(open *openSheet) bool { return open.Sheet == sheet })
}

// Show opens a sheet in place of all the others.
func (s *Sheets) Show(sheet Sheet) { s.openOver(nil, sheet) }

// Push opens a sheet that closes back to the one that shows now.
func (s *Sheets) Push(sheet Sheet) { s.openOver(slices.Clip(s.stack), sheet) }

func (s *Sheets) openOver(under []*openSheet, sheet Sheet) {
	s.ctx.Interrupt()
	s.ctx.Popup.Close()
	s.ctx.In.TakePrimary() // in a slow frame, the click that opened it would close it too
	s.ctx.Sound("open")
	s.change(append(under, &openSheet{Sheet: sheet}))
}

// Toggle closes a sheet if it shows, and else shows it.
func (s *Sheets) Toggle(sheet Sheet) {
	if s.Top() == sheet {
		s.Close()
	} else {
		s.Show(sheet)
	}
}

// Close goes back to the sheet under the one that shows, or to the garden.
func (s *Sheets) Close() { s.closeTo(max(len(s.stack)-1, 0)) }

// CloseAll goes back to the garden.
func (s *Sheets) CloseAll() { s.closeTo(0) }

func (s *Sheets) closeTo(count int) {
	s.ctx.Sound("close")
	s.change(s.stack[:count])
}

func (s *Sheets) change(stack []*openSheet) {
	before := s.stack
	s.stack = stack
	if len(stack) > 0 {
		s.drawn = stack[len(stack)-1]
	}
	for _, open := range before {
		if closer, cares := open.Sheet.(SheetCloser); cares && !holds(stack, open.Sheet) {
			closer.Closed(s.ctx)
		}
	}
	for _, open := range stack {
		if opener, cares := open.Sheet.(SheetOpener); cares && !holds(before, open.Sheet) {
			opener.Opened(s.ctx)
		}
	}
}

// Layer draws the sheet that shows.
func (s *Sheets) Layer() Layer {
	return Layer{Read: s.read, Draw: s.draw, Cancel: s.cancel, Blocks: s.AnyOpen}
}

func (s *Sheets) read(scene *snapshot.Scene) {
	if reader, reads := s.Top().(SheetReader); reads {
		reader.Read(s.ctx, scene)
	}
}

func (s *Sheets) cancel() bool {
	if !s.AnyOpen() {
		return false
	}
	canceller, cancels := s.Top().(SheetCanceller)
	if !cancels || !canceller.Cancel(s.ctx) {
		s.Close()
	}
	return true
}
