package tools

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/ui/internal/shell"
)

// GardenLayer takes the input for the garden, and draws the rings and marks that lie on it.
func (t *Tools) GardenLayer() shell.Layer {
	return shell.Layer{Input: t.step, Read: t.read, Draw: t.drawMarks, Interrupt: t.interrupt, Cancel: t.Unfollow}
}

// LabelLayer draws the labels at the cursor, and over them the counts of full ponds.
func (t *Tools) LabelLayer() shell.Layer {
	return shell.Layer{Draw: func() {
		if !t.Sheets.AnyOpen() {
			t.current.drawLabels(t)
		}
		if !t.PhotoMode {
			t.drawFullPonds()
		}
	}}
}

// OptionsLayer draws the panel of the tool in use. Esc puts the tool away.
func (t *Tools) OptionsLayer() shell.Layer {
	return shell.Layer{Draw: func() { t.current.drawOptions(t) }, Cancel: t.putAway}
}

// SignLayer draws the signs of pairing and of following.
func (t *Tools) SignLayer() shell.Layer {
	return shell.Layer{Draw: func() {
		if m, pairing := t.current.(*matchmaker); pairing {
			m.drawSign(t)
		}
		if p, crossing := t.current.(*pollinator); crossing {
			p.drawSign(t)
		}
		t.camera.drawSign(t)
	}}
}

// DragLayer says what would come of letting go of what the player is carrying.
func (t *Tools) DragLayer() shell.Layer {
	return shell.Layer{Drags: t.Carrying, Draw: func() {
		t.koiDrag.drawLabel(t)
		t.sceneryDrag.drawLabel(t)
		t.hint()
	}}
}

func (t *Tools) step() {
	t.showRevealed()
	t.camera.step(t)
	t.seeker.step(t)
	t.hover.step(t)
	if !t.Sheets.AnyOpen() && !t.Cards.CardPressed() {
		t.current.use(t)
	}
	t.koiDrag.step(t)
	t.sceneryDrag.step(t)
	t.Garden.SetFade(t.fade())
	if open := t.Panel.Koi(); open != c.Nobody {
		t.Garden.Mark(open, 1)
	}
}

func (t *Tools) read(scene *snapshot.Scene) {
	t.hover.koi.Read(scene)
	t.rows.read(scene, &t.hover.thing)
	t.ghosts.read(scene)
	t.camera.followed.Read(scene)
	t.current.read(t, scene)
	t.seeker.read(t, scene)
}

func (t *Tools) drawMarks() {
	if t.Playing() && !t.CarriesKoi() {
		t.drawKoiRings()
	}
	t.current.drawMarks(t)
	t.koiDrag.drawRing(t)
	t.sceneryDrag.drawMarks(t)
}

func (t *Tools) interrupt() bool {
	hadKoi := t.koiDrag.putBack(t)
	hadScenery := t.sceneryDrag.cancel()
	hadGesture := t.current.cancel(t)
	return hadKoi || hadScenery || hadGesture
}
