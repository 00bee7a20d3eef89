package ui

import "nishiki/render/ui/internal/widget"

// help is the sheet that lists the controls.
type help struct{}

// lesson is a key or gesture, and what it does.
type lesson struct{ how, what string }

var (
	koiLessons = []lesson{
		{"Drag", "Carry a koi"}, {"Esc", "Put it back, or right-click"}, {"Click", "Open a koi, or tap the water"}, {"Click twice", "Follow a koi"},
		{"F2", "Rename the open koi"}, {"P", "Pair it"}, {"F", "Follow it"}, {"Delete", "Release it"},
	}
	viewLessons = []lesson{{"Right-drag", "Orbit"}, {"W A S D", "Move, or drag the land"}, {"Wheel", "Zoom to the cursor"}}
)

const lifeLesson = "Catch wild koi in the stream. Pair two adults, or leave them alone together in a pond, and they lay eggs. " +
	"Keep the fry that you love, and carry the rest to the stream to release them."

func (help) frame() (title string, w, h float32) { return "How to play", 800, 356 }

func (help) draw(i *Interface, r widget.Rect) {
	k := i.kit
	k.Paragraph(&r, lifeLesson, k.Body().Sized(14.5))
	r.CutTop(14)
	column := func(n int, title string, lessons []lesson, bars ...[]action) {
		at := r.Column(n, 3, 22)
		k.Text(at.CutTop(24), title, k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2)))
		k.Rule(at.CutTop(8))
		for _, bar := range bars {
			for _, a := range bar {
				lessons = append(lessons[:len(lessons):len(lessons)], lesson{a.key, a.tip})
			}
		}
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
	column(1, "Garden", nil, i.bars.tools, i.bars.undo, i.bars.game)
	column(2, "View", viewLessons, i.bars.camera)
}
