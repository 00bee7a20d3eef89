package shell

import (
	"nishiki/assets"
	"nishiki/render/internal/widget"
)

const (
	// mostModButtons keeps mods from hiding the garden. The last of them lists any more.
	mostModButtons  = 5
	widestModButton = 240
	modButtonPitch  = BarHeight + widget.Gap
)

// drawMods stacks mods' buttons down the left side. If a panel is there, they go under it, or else beside it.
func (b *Bars) drawMods(room widget.Rect) {
	buttons := b.buttons[ModBar]
	places := min(len(buttons), mostModButtons, max(1, int(room.H/modButtonPitch)))
	switch {
	case b.docked.W == 0:
	case b.docked.Bottom()+float32(places)*modButtonPitch <= room.Bottom():
		room.CutTop(b.docked.Bottom() + widget.Gap - room.Y)
	default:
		room.CutLeft(b.docked.Right() + widget.Gap - room.X)
	}
	direct := places
	if places < len(buttons) {
		direct--
	}
	for n, button := range buttons[:direct] {
		if b.drawModButton(&room, button) {
			b.shown[ModBar][n].Do()
		}
	}
	rest := b.shown[ModBar][direct:]
	if len(rest) == 0 {
		return
	}
	more := widget.Button{
		ID: "mods.more", Icon: widget.Unfold, Label: assets.Count("mod_keys.more", len(rest)), Tip: assets.Say("mod_keys.more_tip"),
		Plain: true, Quiet: true,
	}
	if b.drawModButton(&room, more) {
		b.listMods(b.ctx.Kit.PlaceOf(more.ID), rest)
	}
}

func (b *Bars) drawModButton(room *widget.Rect, button widget.Button) (pressed bool) {
	k := b.ctx.Kit
	row := room.CutTop(BarHeight)
	room.CutTop(widget.Gap)
	r := row.CutLeft(min(BarWidth(k, BarHeight, button), widestModButton))
	k.Slip(r, widget.Round)
	k.Cover(r)
	return k.Button(r.Inset(BarPad, BarPad), button)
}

func (b *Bars) listMods(beside widget.Rect, controls []*Control) {
	list := &ListQuestion{Title: assets.Say("mod_keys.title")}
	for _, control := range controls {
		list.Answers = append(list.Answers, Answer{
			Icon: widget.SolidDiamond, Color: b.ctx.Kit.Gold,
			Label: assets.Say(control.Label), Note: b.ctx.In.Keymap.Caption(control.Action), Do: control.Do,
		})
	}
	b.ctx.Popup.Show(beside, list)
}
