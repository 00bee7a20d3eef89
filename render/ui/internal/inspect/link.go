package inspect

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// linkTo makes a place lead to a parent that is here. For any other, its tip says why it leads nowhere.
func linkTo(ctx *shell.Context, id string, r widget.Rect, parent koi.Parent) {
	k := ctx.Kit
	if parent.Whereabouts != koi.Here {
		if why := absence(parent); why != "" && k.Hot(r) {
			k.Tip(r, why)
		}
		return
	}
	k.Highlight(id, r, widget.RowCorner, k.Hot(r))
	if k.Hot(r) {
		k.CursorShape = ebiten.CursorShapePointer
		k.Tip(r, assets.Say("profile.go_to", parent.Name))
	}
	if k.Pressed(id, parent.Name, r) {
		k.Sound("click")
		ctx.Reveal(parent.ID)
	}
}

// absence says why a parent's name is no link, or is empty.
func absence(parent koi.Parent) string {
	switch parent.Whereabouts {
	case koi.Gone:
		return assets.Say("profile.parent_gone")
	case koi.Ambiguous:
		return assets.Say("profile.parent_ambiguous")
	default:
		return ""
	}
}
