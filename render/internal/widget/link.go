package widget

// LinkArrow is the room for the arrow that follows the words of a link.
const LinkArrow = 16

// Underline marks words that were set at the left of a rectangle as a link.
func (k *Kit) Underline(r Rect, words string, style Style) {
	k.Box(Rect{X: r.X, Y: r.Middle()[1] + 0.55*style.Size, W: min(k.Width(words, style), r.W), H: 1}, 0, k.Gold, 1)
}
