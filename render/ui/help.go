package ui

import (
	"slices"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// help is the sheet that lists the controls.
type help struct{}

// lesson is a key or gesture, and what it does.
type lesson struct{ how, what string }

func lessonsOf(actions ...action) (lessons []lesson) {
	for _, a := range actions {
		lessons = append(lessons, lesson{a.key, a.tip})
	}
	return lessons
}

func (help) frame() (title string, w, h float32) { return assets.Say("garden.bar.help"), 860, 470 }

func (help) draw(i *Interface, r widget.Rect) {
	k, bars := i.kit, &i.bars
	k.Paragraph(&r, assets.Say("help.life"), k.Body().Sized(14.5))
	r.CutTop(12)
	column := func(n int, title string, lessons ...[]lesson) {
		at, all := r.Column(n, 3, 22), slices.Concat(lessons...)
		k.Text(at.CutTop(24), assets.Say("help."+title), subheading(k))
		k.Rule(at.CutTop(8))
		var keys float32
		for _, l := range all {
			keys = max(keys, k.KeyWidth(l.how))
		}
		for _, l := range all {
			row := at.CutTop(29)
			k.KeyCap(row.CutLeft(keys+10), l.how, k.Ink)
			k.Text(row, l.what, k.Shrunk(l.what, row.W, 0.8, k.Body().Sized(13)))
		}
	}
	key := func(key, what string) lesson { return lesson{key, assets.Say("help." + what)} }
	mouse := func(gesture, what string) lesson { return key(assets.Say("help.mouse."+gesture), what) }
	column(0, "koi", []lesson{
		mouse("drag", "carry"), mouse("drag_down", "stow"), mouse("drag_card", "place"), mouse("right", "put_back"), mouse("double", "follow"),
		mouse("water", "startle"), mouse("click", "look"), key("P", "pair"), key("C", "card"), key("I", "inspect"), key("F2", "rename"), key("Delete", "release"),
	})
	column(1, "garden", lessonsOf(bars.tools...), []lesson{key("[ ]", "size")}, lessonsOf(slices.Concat(bars.undo, bars.book, bars.cards)...), []lesson{key("Esc", "back")})
	column(2, "view", []lesson{mouse("right_drag", "orbit"), key("W A S D", "move"), mouse("wheel", "zoom")}, lessonsOf(bars.camera...), lessonsOf(bars.game[0], bars.game[1], bars.game[3]))
}

func subheading(k *widget.Kit) widget.Style { return k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2)) }
