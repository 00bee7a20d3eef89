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
	toastIconRoom, toastEndRoom  = 32, 18
	toastButtonHeight            = 28
	toastButtonInset             = (signHeight - toastButtonHeight) / 2
	slimHeight, slimButtonHeight = 24, 20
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

// drawToasts stacks them under the signs, unless a sheet is open.
func (n *Notices) drawToasts() {
	if n.ctx.Sheets.AnyOpen() {
		n.drawUnderSheet()
	} else {
		for at := range n.toasts {
			one := &n.toasts[at]
			if n.ctx.PhotoMode && one.lead.Screen != "" && !one.grave { // news would spoil the view, and the journal has it
				one.over = true
			}
			if one.queued {
				one.gone = one.over
			} else {
				n.drawToast(one, 1)
			}
		}
	}
	n.toasts = slices.DeleteFunc(n.toasts, func(one toast) bool { return one.gone })
}

// drawUnderSheet hides nothing that is on a sheet. The grave toasts take turns in the room that it leaves them. The
// others show one at a time, the oldest first, slim, in the margin under its contents. One that has not been seen yet waits.
func (n *Notices) drawUnderSheet() {
	k := n.ctx.Kit
	if grave := n.firstGrave(); grave != nil {
		n.y = k.Safe().Bottom()
		n.drawToast(grave, -1)
	}
	taken := false
	for at := range n.toasts {
		one := &n.toasts[at]
		yields := n.hasHadItsTurn(at)
		one.over = one.over || yields && one.undo == nil
		stepsAside := yields && !one.over // an offer to undo comes back after the others
		if one.grave || taken || stepsAside {
			if !one.grave && one.shownS > 0 {
				n.age(one)
			}
			one.gone = one.over
			continue
		}
		n.y = k.Screen.Bottom() - n.reserved - 1
		n.drawToast(one, -1)
		taken = !one.gone
	}
}

// hasHadItsTurn reports whether a toast under a sheet has shown long enough to be read, and another waits behind it.
func (n *Notices) hasHadItsTurn(at int) bool {
	const turnShare = 0.5 // of a toast's usual time
	waits := func(one toast) bool { return !one.grave && !one.over }
	return waits(n.toasts[at]) && n.toasts[at].ageS > turnShare*n.ctx.Kit.ToastTime && slices.ContainsFunc(n.toasts[at+1:], waits)
}

func (n *Notices) age(one *toast) {
	k := n.ctx.Kit
	lifeS := k.ToastTime
	if one.undo != nil || one.festive || one.lead.Screen != "" {
		lifeS = k.UndoTime
	}
	one.ageS += k.Dt
	one.shownS += k.Dt
	one.over = one.over || one.ageS > lifeS && !one.grave
}

// heights are those of a toast of one line, and of its button.
func (n *Notices) heights(one *toast) (line, button float32) {
	if n.ctx.Sheets.AnyOpen() && !one.grave {
		return slimHeight, slimButtonHeight
	}
	return signHeight, toastButtonHeight
}

// drawToast draws one at n.y, and moves that on. way is 1 down the window, or -1 up it.
func (n *Notices) drawToast(one *toast, way float32) {
	k := n.ctx.Kit
	n.age(one)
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
	lineHeight, buttonHeight := n.heights(one)
	extra := float32(toastIconRoom + toastEndRoom)
	if button, has := n.button(one); has {
		extra += k.ButtonWidth(button, buttonHeight) + toastButtonInset
	}
	widest := lane.W - extra
	if !n.ctx.Sheets.AnyOpen() {
		widest = min(widest, widestInGarden)
	}
	lines = k.Wrap(one.words(), widest, k.Body())
	height := lineHeight + float32(max(len(lines)-1, 0))*k.Body().Line()
	return n.centreIn(lane, k.WrappedWidth(one.words(), widest, k.Body())+extra, height), lines
}

func (n *Notices) paintToast(one *toast, r widget.Rect, lines []string) {
	k := n.ctx.Kit
	height, buttonHeight := n.heights(one)
	if one.festive {
		drawCelebration(k, r, one.shownS)
	}
	k.Slip(r, height/2)
	k.KeepClear(r)
	switch {
	case one.grave:
		k.Outline(r, height/2, 2, k.Seal, 1)
	case one.festive:
		k.Box(r, height/2, k.PaleGold, 0.3)
		k.Outline(r, height/2, 2, k.Gold, 1)
	case height == slimHeight: // it lies on a sheet's paper
		k.Outline(r, height/2, 1, k.Gold, 1)
	}
	if button, has := n.button(one); has {
		k.Cover(r)
		if k.Hot(r) {
			one.ageS = 0
		}
		row := k.Row(r.Centred(r.W-(height-buttonHeight), buttonHeight), 0)
		if row.ButtonRight(button) {
			n.answer(one)
		}
		n.drawLead(one, widget.Rect{X: r.X, Y: r.Y, W: row.Rect.Right() - r.X, H: r.H})
	}
	sign := r.CutLeft(toastIconRoom).Moved(3, 0).Middle()
	switch {
	case one.festive && height == slimHeight:
		k.Icon(widget.SolidStar, sign, 15, k.Seal)
	case one.festive:
		DrawFestiveSeal(k, sign)
		r.CutLeft(widget.GapSmall)
	default:
		k.Icon(widget.SolidDiamond, sign, 10, k.Gold)
	}
	r.CutTop((height - k.Body().Line()) / 2)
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
