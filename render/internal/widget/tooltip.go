package widget

import "nishiki/assets"

type tooltip struct {
	over      Rect
	text, key string
	frame     int     // when it was last asked for
	waitedS   float32 // carries over to the next control, whose tip then shows at once
}

// Tip asks for a tooltip beside a control. key may be empty.
func (k *Kit) Tip(over Rect, text, key string) {
	k.tip.over, k.tip.text, k.tip.key, k.tip.frame = over, text, key, k.frame
}

// TipNow is Tip with no wait, for reading off a chart.
func (k *Kit) TipNow(over Rect, text string) {
	k.Tip(over, text, "")
	k.tip.waitedS = k.TipDelay
}

func (k *Kit) drawTip() {
	t := &k.tip
	asked := t.frame == k.frame
	if t.waitedS += k.Dt; !asked || k.In.Left.Pressed {
		t.waitedS = 0
	}
	k.Faded("tip", asked && t.waitedS >= k.TipDelay, func(shown float32) {
		style := k.Body().In(k.Paper)
		r := Around(t.over.Middle(), k.Width(t.text, style)+24, 30)
		if t.key != "" {
			r = r.Inset(-(k.KeyWidth(t.key)+3)/2, 0)
		}
		if away := t.over.H/2 + r.H/2 + 7 + 4*shown; r.Y < k.Screen.H/2 {
			r.Y += away
		} else {
			r.Y -= away
		}
		r = r.Within(k.Safe())
		k.Shadow(r, 8, 4)
		k.Box(r, 8, k.Ink, 1)
		r.CutLeft(12)
		k.Text(r, t.text, style)
		if t.key != "" {
			r.CutRight(6)
			k.KeyCap(r.CutRight(k.KeyWidth(t.key)), t.key, k.PaleGold)
		}
	})
}

// KeyWidth is the width of a key's cap.
func (k *Kit) KeyWidth(key string) float32 {
	return max(k.Width(k.Keymap.Label(key), k.Small())+12, 20)
}

// KeyCap draws the name of a key, at the left of a rectangle.
func (k *Kit) KeyCap(r Rect, key string, color assets.Color) {
	r = Rect{r.X, r.Middle()[1] - 10, k.KeyWidth(key), 20}
	k.Box(r, 5, color, 0.08)
	k.Outline(r, 5, 1, color, 0.4)
	k.Text(r, k.Keymap.Label(key), k.Small().In(color).Centred())
}
