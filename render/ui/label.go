package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
)

// drawTag writes a few words on the garden, around a point. icon may be empty.
func (i *Interface) drawTag(middle mgl32.Vec2, icon widget.Icon, words string, color assets.Color) {
	k := i.kit
	style := k.Body().Sized(12.5).In(color)
	r := widget.Around(middle, k.Width(words, style)+22, 26)
	if icon != "" {
		r = r.Inset(-9, 0)
	}
	r = r.Within(k.Screen.Inset(4, 4))
	k.Slip(r, widget.Round)
	if r = r.Inset(11, 0); icon != "" {
		k.Icon(icon, r.CutLeft(18).Moved(-3, 0).Middle(), 15, color)
	}
	k.Text(r, words, style)
}

// belowCursor is a point some way under the cursor, or over it near the bottom of the window.
func (i *Interface) belowCursor(by float32) mgl32.Vec2 {
	at := i.kit.Cursor()
	if at[1]+by+16 > i.kit.Screen.H {
		by = -by
	}
	return at.Add(mgl32.Vec2{0, by})
}

// besideCursor places a label where it hides neither the cursor nor the koi under it.
func (i *Interface) besideCursor(w, h float32) widget.Rect {
	const gap = 26
	at, safe := i.kit.Cursor(), i.kit.Safe()
	r := widget.Rect{X: at[0] + gap, Y: at[1] + gap, W: w, H: h}
	if r.Right() > safe.Right() || i.panel.open && !i.panel.left && r.Right() > safe.Right()-panelWidth {
		r.X = at[0] - gap - w
	}
	if r.Bottom() > safe.Bottom() {
		r.Y = at[1] - gap - h
	}
	return r.Within(safe)
}

const rarityPip = 11

func (i *Interface) rarityWidth(rarity variety.Rarity) float32 {
	return float32(rarity+1)*rarityPip + 4 + i.kit.Width(names.Capital(rarity.String()), i.kit.Small())
}

// drawRarity shows a rarity at the left of a rectangle, as a word and as that many diamonds.
func (i *Interface) drawRarity(r widget.Rect, rarity variety.Rarity) {
	k := i.kit
	icon, color := widget.SolidDiamond, k.Gold
	if rarity == variety.Common {
		icon, color = widget.Diamond, k.FaintInk
	}
	for range rarity + 1 {
		k.Icon(icon, r.CutLeft(rarityPip).Middle(), rarityPip+1, color)
	}
	r.CutLeft(4)
	k.Text(r, names.Capital(rarity.String()), k.Small().In(color.Mix(k.Ink, 0.25)))
}

// drawKoiLabel tells what a koi is, beside the cursor. The remark may be empty.
func (i *Interface) drawKoiLabel(p *profile, remark string, color assets.Color) {
	const pad, widest, starWidth = 13, 330, 20
	k, looks := i.kit, p.looks()
	note, rarity := k.Small().In(color), i.rarityWidth(looks.Rarity)
	w := max(k.Width(p.name, k.Heading())+starWidth, k.Width(looks.Name(), k.Body()), k.Width(p.stature(), k.Small())+14+rarity, k.Width(remark, note))
	h := float32(80)
	if remark != "" {
		h += 26
	}
	r := i.besideCursor(min(w, widest)+2*pad, h)
	k.Slip(r, 10)
	r = r.Inset(pad, 9)
	heading := r.CutTop(23)
	if p.favourite {
		k.Icon(widget.SolidStar, heading.CutRight(starWidth).Middle(), 16, k.Gold)
	}
	k.Text(heading, p.name, k.Heading())
	k.Text(r.CutTop(20), looks.Name(), k.Body())
	row := r.CutTop(19)
	i.drawRarity(row.CutRight(rarity), looks.Rarity)
	k.Text(row, p.stature(), k.Small())
	if remark != "" {
		k.Rule(r.CutTop(8))
		k.Text(r, remark, note)
	}
}
