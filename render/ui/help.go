package ui

import (
	"slices"

	"nishiki/render/ui/internal/widget"
)

// help is the sheet that lists the controls.
type help struct{}

// lesson is a key or gesture, and what it does.
type lesson struct{ how, what string }

var (
	koiLessons = []lesson{
		{"Drag", "Carry a koi"}, {"Right-click", "Put it back"}, {"Click", "Look closely at a koi"}, {"F2", "Rename it"}, {"P", "Pair it"},
		{"F", "Follow it"}, {"Delete", "Release it"}, {"Double-click", "Follow any koi"}, {"Click water", "Startle the koi"},
	}
	toolLessons = []lesson{{"[  ]", "Size of a tool, or turn a thing"}}
	backLessons = []lesson{{"Esc", "Cancel or close"}}
	viewLessons = []lesson{{"Right-drag", "Orbit"}, {"W A S D", "Move, or drag the land"}, {"Wheel", "Zoom to the cursor"}}
)

func lessonsOf(actions []action) (lessons []lesson) {
	for _, a := range actions {
		lessons = append(lessons, lesson{a.key, a.tip})
	}
	return lessons
}

const lifeLesson = "Catch wild koi in the stream. Pair two adults, or leave them alone together in a pond, and they lay eggs. " +
	"Keep the fry that you love, and carry the rest to the stream to release them."

func (help) frame() (title string, w, h float32) { return "How to play", 800, 416 }

func (help) draw(i *Interface, r widget.Rect) {
	k := i.kit
	k.Paragraph(&r, lifeLesson, k.Body().Sized(14.5))
	r.CutTop(14)
	column := func(n int, title string, lessons []lesson) {
		at := r.Column(n, 3, 22)
		k.Text(at.CutTop(24), title, k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2)))
		k.Rule(at.CutTop(8))
		var keys float32
		for _, l := range lessons {
			keys = max(keys, k.KeyWidth(l.how))
		}
		for _, l := range lessons {
			row := at.CutTop(30)
			k.KeyCap(row.CutLeft(keys+10), l.how, k.Ink)
			k.Text(row, l.what, k.Body().Sized(13))
		}
	}
	column(0, "Koi", koiLessons)
	column(1, "Garden", slices.Concat(lessonsOf(i.bars.tools), toolLessons, lessonsOf(i.bars.undo), lessonsOf(i.bars.game[:1]), backLessons))
	column(2, "View", slices.Concat(viewLessons, lessonsOf(i.bars.camera), lessonsOf(i.bars.game[1:3])))
}
