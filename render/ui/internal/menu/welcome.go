package menu

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Welcome is the title that covers the window until there is a garden.
type Welcome struct {
	*shell.Context
	Menu *Menu

	openS           float32 // since the garden first showed
	languagesWanted bool    // they open as soon as there is a garden
}

// Layer draws the title.
func (w *Welcome) Layer() shell.Layer {
	return shell.Layer{Draw: w.draw, WithoutGarden: true, InAmbient: true}
}

// Showing reports whether the title has not lifted yet.
func (w *Welcome) Showing() bool { return w.openS <= w.Kit.VeilTime }

func (w *Welcome) draw() {
	const width, height, stampSize = 600, 170, 56
	k := w.Kit
	if w.HasGarden() {
		w.openS += k.Dt
	}
	lifted := scalar.Smoothstep(0, k.VeilTime, w.openS)
	if w.languagesWanted && w.HasGarden() {
		w.languagesWanted = false
		w.Menu.ShowLanguages(w.Context)
	}
	if lifted >= 1 {
		return
	}
	k.Alpha = 1 - lifted
	k.Box(k.Screen, 0, k.Paper, 1)
	k.Alpha *= k.Alpha // the words go sooner than the paper
	column := k.Column(k.Screen.Centred(width, height).Moved(0, -10-30*lifted))
	k.Stamp(column.CutTop(stampSize+widget.Gap).Middle(), stampSize)
	column.Space(widget.GapSmall)
	column.Text("Nishiki", k.Body().Sized(42).Centred())
	k.Rule(column.CutTop(widget.Padding).Centred(80, 0))
	column.Text(assets.Say("garden.subtitle"), k.Small().Sized(14).Centred())
	column.Space(widget.GapWide)
	// A button that has all but faded must not take a click that is meant for what shows through it.
	k.Blocked(k.Alpha < 0.5 || w.Sheets.AnyOpen(), func() { w.drawLanguageButton(column.CutTop(widget.ButtonHeight)) })
	k.Alpha = 1
}

func (w *Welcome) drawLanguageButton(line widget.Rect) {
	k := w.Kit
	button := widget.Button{
		ID:    "welcome.language",
		Icon:  globe,
		Label: assets.Say("language.name"),
		Tip:   assets.Say("language.tip"),
		On:    w.languagesWanted,
		Plain: true,
	}
	place := line.Centred(k.ButtonWidth(button, line.H), line.H)
	if !k.InputBlocked {
		k.Cover(place)
	}
	if k.Button(place, button) {
		w.languagesWanted = true
	}
}
