package ui

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// mostToasts is how many notices show at once.
const mostToasts = 3

// toasts shows the game's notices for a while, oldest at the top.
type toasts struct {
	shown []toast
	count int
}

type toast struct {
	c.Notice
	id   string
	ageS float32
	over bool // fading out
}

func (t *toasts) take(scene *snapshot.Scene) {
	for _, notice := range scene.Notices {
		t.add(notice)
	}
	scene.Notices = scene.Notices[:0]
}

func (t *toasts) add(notice c.Notice) {
	notice.Text = notice.String()
	for n := range t.shown {
		// Undo reaches only the latest deed, so an older offer would bring back the wrong koi.
		if old := &t.shown[n]; old.Text == notice.Text || old.Topic != "" && old.Topic == notice.Topic || old.Undo != nil && notice.Undo != nil {
			old.over = true
		}
	}
	t.count++
	t.shown = append(t.shown, toast{Notice: notice, id: fmt.Sprint("toast ", t.count)})
	room := mostToasts
	for n, old := range slices.Backward(t.shown) {
		if !old.over && old.Undo == nil && !old.Grave { // an offer to undo is never crowded out
			room--
			t.shown[n].over = room < 0
		}
	}
	if len(t.shown) > 3*mostToasts { // more came in one frame than can fade out
		t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.over })
	}
}

// undo sends a command that undoes something, and withdraws the offer to.
func (t *toasts) undo(i *Interface, command c.Command) {
	i.send(command)
	for n := range t.shown {
		t.shown[n].over = t.shown[n].over || t.shown[n].Undo != nil
	}
}

// draw stacks them under the signs. A sheet has controls up there, so over one they rise from below.
func (t *toasts) draw(i *Interface) {
	k, y, way := i.kit, i.drawSigns(), float32(1)
	if i.sheets.open != nil {
		y, way = k.Safe().Bottom(), -1
	}
	var gone []string
	for n := range t.shown {
		one := &t.shown[n]
		lifeS := k.ToastTime
		if one.Undo != nil {
			lifeS = k.UndoTime
		}
		one.ageS += k.Dt
		one.over = one.over || one.ageS > lifeS && !one.Grave
		gone = append(gone, one.id)
		k.Faded(one.id, !one.over, func(shown float32) {
			room := t.drawOne(i, one, y-way*10*(1-shown), way) + signGap
			if one.over { // only then, or those that come together would lie on each other
				room *= shown
			}
			y += way * room
			gone = gone[:len(gone)-1]
		})
	}
	t.shown = slices.DeleteFunc(t.shown, func(one toast) bool { return slices.Contains(gone, one.id) })
}

func (t *toasts) drawOne(i *Interface, one *toast, y, way float32) (height float32) {
	const undoWidth, sideRoom = 84, 362 // the guide and a tool's panel lie at the sides
	k := i.kit
	widest := scalar.Clamp(k.Screen.W-2*sideRoom, 240, 360)
	lines, width := k.Wrap(one.Text, widest, k.Body()), float32(0)
	for _, line := range lines {
		width = max(width, k.Width(line, k.Body()))
	}
	if one.Undo != nil {
		width += undoWidth
	} else if one.Grave {
		width += signHeight
	}
	height = signHeight + float32(len(lines)-1)*k.Body().Line()
	r := widget.Around(mgl32.Vec2{k.Screen.W / 2, y + way*height/2}, width+50, height)
	k.Slip(r, signHeight/2)
	if one.Undo != nil {
		if k.Cover(r); k.Hot(r) {
			one.ageS = 0
		}
		button := widget.Around(mgl32.Vec2{r.Right() - 5 - undoWidth/2, r.Middle()[1]}, undoWidth, 28)
		if k.Button(button, widget.Button{ID: one.id, Icon: widget.Undo, Label: assets.Say("garden.undo"), Tip: assets.Say("garden.undo_tip"), Key: "Ctrl+Z", On: true}) {
			t.undo(i, one.Undo)
		}
	}
	if one.Grave {
		k.Outline(r, signHeight/2, 2, k.Seal, 1)
		k.Cover(r)
		dismiss := widget.Button{ID: one.id, Icon: widget.Close, Tip: assets.Say("garden.dismiss"), Plain: true}
		one.over = k.Button(widget.Around(r.CutRight(signHeight).Middle(), 28, 28), dismiss) || one.over
	}
	k.Icon(widget.SolidDiamond, r.CutLeft(32).Moved(3, 0).Middle(), 10, k.Gold)
	r.CutTop((signHeight - k.Body().Line()) / 2)
	for _, line := range lines {
		k.Text(r.CutTop(k.Body().Line()), line, k.Body())
	}
	return height
}
