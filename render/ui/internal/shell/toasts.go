package shell

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// The parts of a toast, in points.
const (
	toastIconRoom, toastEndRoom = 32, 18
	toastButtonHeight           = 28
	toastButtonInset            = (signHeight - toastButtonHeight) / 2
)

// ToastLayer draws the toasts. It belongs above the layers that draw signs.
func (n *Notices) ToastLayer() Layer {
	return Layer{Read: n.take, Arrange: n.arrange, Draw: n.drawToasts}
}

// arrange keeps room under a sheet for a grave toast, which would otherwise hide the sheet's buttons for good.
func (n *Notices) arrange() {
	k := n.ctx.Kit
	n.y = n.ctx.Bars.PanelTop()
	n.reserved = 0
	n.queueGrave()
	if grave := n.firstGrave(); grave != nil && n.ctx.Sheets.AnyOpen() {
		place, _ := n.layOut(grave, k.Safe())
		n.reserved = place.H + k.Margin
	}
}

// queueGrave lets only a few grave toasts show, so that many cannot fill the window. The others wait for those to be dismissed.
func (n *Notices) queueGrave() {
	room := 2
	if n.ctx.Sheets.AnyOpen() {
		room = 1
	}
	var last *toast
	for at := range n.toasts {
		one := &n.toasts[at]
		if !one.grave || one.over {
			continue
		}
		one.queued, one.behind = room == 0, 0
		if one.queued {
			last.behind++
		} else {
			last = one
			room--
		}
	}
}

// words is the toast's text, and says if more wait behind it.
func (one *toast) words() string {
	if one.behind == 0 {
		return one.text
	}
	return assets.Count("garden.more_notices", one.behind, one.text)
}

func (n *Notices) firstGrave() *toast {
	at := slices.IndexFunc(n.toasts, func(one toast) bool { return one.grave && !one.over })
	if at < 0 {
		return nil
	}
	return &n.toasts[at]
}

// drawToasts stacks them under the signs. A sheet has controls up there, so over a sheet they rise from the bottom.
// There the grave ones take turns, in the room that the sheet leaves.
func (n *Notices) drawToasts() {
	k := n.ctx.Kit
	overSheet := n.ctx.Sheets.AnyOpen()
	if overSheet {
		n.y = k.Safe().Bottom()
		if grave := n.firstGrave(); grave != nil {
			n.drawToast(grave, -1)
		}
	}
	for at := range n.toasts {
		switch one := &n.toasts[at]; {
		case one.queued:
			one.gone = one.over
		case !overSheet:
			n.drawToast(one, 1)
		case one.grave:
			one.gone = one.over
		default:
			n.drawToast(one, -1)
		}
	}
	n.toasts = slices.DeleteFunc(n.toasts, func(one toast) bool { return one.gone })
}

// drawToast draws one at n.y, and moves that on. way is 1 down the window, or -1 up it.
func (n *Notices) drawToast(one *toast, way float32) {
	k := n.ctx.Kit
	lifeS := k.ToastTime
	if one.undo != nil || one.festive || one.lead.Screen != "" {
		lifeS = k.UndoTime
	}
	one.ageS += k.Dt
	one.shownS += k.Dt
	one.over = one.over || one.ageS > lifeS && !one.grave
	one.gone = true
	k.Faded(one.id, !one.over, func(shown float32) {
		one.gone = false
		lane := k.Safe()
		if way > 0 {
			lane = n.lane()
		}
		r, lines := n.layOut(one, lane)
		r.Y = n.y - way*10*(1-shown) + min(way, 0)*r.H
		n.paintToast(one, r, lines)
		room := r.H + widget.Gap
		if one.over { // only then, or toasts that come together would lie on each other
			room *= shown
		}
		n.y += way * room
	})
}

// button is the toast's one button, if it has any.
func (n *Notices) button(one *toast) (b widget.Button, has bool) {
	if one.undo != nil {
		return widget.Button{
			ID: one.id, Icon: widget.Undo, Label: assets.Say("garden.undo"), Tip: assets.Say("garden.undo_tip"), Hint: input.Undo, On: true,
		}, true
	}
	if !one.grave && n.ctx.Leads(one.lead) {
		return n.leadButton(one), true
	}
	return widget.Button{ID: one.id, Icon: widget.Close, Tip: assets.Say("garden.dismiss"), Plain: true}, one.grave
}

func (n *Notices) leadButton(one *toast) widget.Button {
	if n.ctx.SheetOf(one.lead) == nil {
		return widget.Button{ID: one.id, Icon: widget.Eye, Label: assets.Say("journal.show"), Tip: assets.Say("journal.show_tip")}
	}
	open := widget.Button{ID: one.id, Label: assets.Say("journal.open"), Tip: assets.Say("journal.open_tip"), On: true, Quiet: true}
	if !n.ctx.Sheets.AnyOpen() {
		open.Hint = input.Action(one.lead.Screen)
	}
	return open
}

// layOut gives a toast its size and its x in a lane. Over a sheet it may be wide, so that it is low.
func (n *Notices) layOut(one *toast, lane widget.Rect) (r widget.Rect, lines []string) {
	const widestInGarden = 360
	k := n.ctx.Kit
	extra := float32(toastIconRoom + toastEndRoom)
	if button, has := n.button(one); has {
		extra += k.ButtonWidth(button, toastButtonHeight) + toastButtonInset
	}
	widest := lane.W - extra
	if !n.ctx.Sheets.AnyOpen() {
		widest = min(widest, widestInGarden)
	}
	lines = k.Wrap(one.words(), widest, k.Body())
	height := signHeight + float32(max(len(lines)-1, 0))*k.Body().Line()
	return n.centreIn(lane, k.WrappedWidth(one.words(), widest, k.Body())+extra, height), lines
}

func (n *Notices) paintToast(one *toast, r widget.Rect, lines []string) {
	k := n.ctx.Kit
	if one.festive {
		drawCelebration(k, r, one.shownS)
	}
	k.Slip(r, signHeight/2)
	k.KeepClear(r)
	if one.grave {
		k.Outline(r, signHeight/2, 2, k.Seal, 1)
	} else if one.festive {
		k.Box(r, signHeight/2, k.PaleGold, 0.3)
		k.Outline(r, signHeight/2, 2, k.Gold, 1)
	}
	if button, has := n.button(one); has {
		k.Cover(r)
		if k.Hot(r) {
			one.ageS = 0
		}
		row := k.Row(r.Centred(r.W-2*toastButtonInset, toastButtonHeight), 0)
		if row.ButtonRight(button) {
			n.answer(one)
		}
		n.drawLead(one, widget.Rect{X: r.X, Y: r.Y, W: row.Rect.Right() - r.X, H: r.H})
	}
	sign := r.CutLeft(toastIconRoom).Moved(3, 0).Middle()
	if one.festive {
		DrawFestiveSeal(k, sign)
		r.CutLeft(widget.GapSmall)
	} else {
		k.Icon(widget.SolidDiamond, sign, 10, k.Gold)
	}
	r.CutTop((signHeight - k.Body().Line()) / 2)
	for _, line := range lines {
		k.Text(r.CutTop(k.Body().Line()), line, k.Body())
	}
}

// drawLead lets a click on a toast's words take the player where it leads.
func (n *Notices) drawLead(one *toast, r widget.Rect) {
	k := n.ctx.Kit
	if !k.Hot(r) || !n.ctx.Leads(one.lead) {
		return
	}
	k.CursorShape = ebiten.CursorShapePointer
	if k.Clicked(one.id+" words", r) {
		one.over = !one.grave
		n.ctx.Follow(one.lead)
	}
}

func (n *Notices) answer(one *toast) {
	if one.undo != nil {
		n.Undo(one.undo)
	} else if !one.grave {
		n.ctx.Follow(one.lead)
	}
	one.over = true
}
