package shell

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
)

// Lead is where a notice takes the player: to a screen, or else to a koi. The zero value leads nowhere.
type Lead struct {
	Koi    c.ID
	Screen string
	// KoiHere is whether the koi, the plant or the guest is in the garden or on a card. Read sets it.
	KoiHere bool
}

// SheetFinder is a screen that can turn to what a notice's koi belongs to, once it has been opened.
type SheetFinder interface {
	// Has reports whether there is anything to turn to.
	Has(ctx *Context, koi c.ID) bool
	TurnTo(ctx *Context, koi c.ID)
}

// Read looks whether the koi is still there.
func (l *Lead) Read(scene *snapshot.Scene) {
	w := scene.World
	l.KoiHere = c.Poses.Get(w, l.Koi) != nil || c.Cards.Get(w, l.Koi) != nil || c.Plants.Get(w, l.Koi) != nil || c.Guests.Get(w, l.Koi) != nil
}

// SheetOf is the screen that a lead opens, or nil.
func (ctx *Context) SheetOf(l Lead) Sheet {
	sheet := ctx.Bars.screens[input.Action(l.Screen)]
	if finder, finds := sheet.(SheetFinder); finds && l.Koi != c.Nobody && !finder.Has(ctx, l.Koi) {
		return nil
	}
	return sheet
}

// Leads reports whether Follow would go anywhere.
func (ctx *Context) Leads(l Lead) bool { return l.KoiHere || ctx.SheetOf(l) != nil }

// Follow takes the player where a lead goes.
func (ctx *Context) Follow(l Lead) {
	sheet := ctx.SheetOf(l)
	if sheet == nil {
		if l.KoiHere {
			ctx.Reveal(l.Koi)
		}
		return
	}
	if ctx.Sheets.Top() != sheet {
		ctx.Sheets.Show(sheet)
	}
	if turn := ctx.Bars.pageTurns[l.Screen]; turn != nil {
		turn()
	}
	if finder, finds := sheet.(SheetFinder); finds && l.Koi != c.Nobody {
		finder.TurnTo(ctx, l.Koi)
	}
}
