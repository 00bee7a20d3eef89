package widget

import "nishiki/render/internal/input"

type tooltip struct {
	over    Rect
	text    string
	action  input.Action
	frame   int     // in which it was last asked for
	waitedS float32 // this carries over to the next control, whose tip then shows at once
}

// Tip asks for a tooltip beside a control.
func (k *Kit) Tip(over Rect, text string) { k.TipWithKey(over, text, "") }

// TipWithKey is Tip with the key of an action after the text.
func (k *Kit) TipWithKey(over Rect, text string, action input.Action) {
	k.tip = tooltip{over: over, text: text, action: action, frame: k.frame, waitedS: k.tip.waitedS}
}

// TipNow is Tip with no wait, for reading off a chart.
func (k *Kit) TipNow(over Rect, text string) {
	k.Tip(over, text)
	k.tip.waitedS = k.TipDelay
}

func (k *Kit) drawTip() {
	t := &k.tip
	asked := t.frame == k.frame
	t.waitedS += k.Dt
	if !asked || k.In.Primary().Pressed {
		t.waitedS = 0
	}
	k.Faded("tip", asked && t.waitedS >= k.TipDelay, func(shown float32) {
		const widest = 560
		style := k.Body().In(k.Paper)
		keyWidth := k.CapsWidth(t.action)
		textWidth := k.WrappedWidth(t.text, widest, style)
		lines := k.Wrap(t.text, widest, style)
		textHeight := float32(len(lines)) * style.Line()
		r := t.over.Centred(textWidth+2*GapLarge, RowHeight+textHeight-style.Line())
		if keyWidth > 0 {
			r = r.Inset(-(keyWidth+GapTight)/2, 0)
		}
		away := t.over.H/2 + r.H/2 + 7 + GapTight*shown
		if r.Y >= k.Screen.H/2 {
			away = -away
		}
		r = k.FreePlace(t.over, k.Safe(), r.Moved(0, away), r.Moved(0, -away))
		k.Shadow(r, RowCorner, 4)
		k.Box(r, RowCorner, k.Ink, 1)
		k.report(Mark{Kind: PaperMark, Rect: r})
		r.CutLeft(GapLarge)
		text := r.Centred(r.W, textHeight)
		for _, line := range lines {
			k.Text(text.CutTop(style.Line()), line, style)
		}
		if keyWidth > 0 {
			r.CutRight(GapSmall)
			k.Caps(r.CutRight(keyWidth), k.PaleGold, t.action)
		}
	})
}
