package book

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

const guideWidth = 288

// stepTitles ends with that of the guide's last words.
var stepTitles = [...]string{
	"guide.title.carry", "guide.title.pair", "guide.title.hatch", "guide.title.cull", "guide.title.card", "guide.title.present",
	"guide.title.dig", "guide.title.done",
}

const steps = len(stepTitles) - 1

func (g *Guide) drawRing(target widget.Rect) {
	if target.W == 0 {
		return
	}
	pulse := float32(0.5)
	if !g.Kit.ReducedMotion {
		pulse += 0.5 * scalar.Sin(4*g.Kit.LoopedSeconds())
	}
	reach := 2 + 4*pulse
	g.Kit.Halo(target.Inset(-reach, -reach))
}

func (g *Guide) drawPanel(shown float32) {
	k := g.Kit
	advice, target := g.advise(), g.Target()
	if advice.button != "" {
		g.drawRing(target)
	}
	words := g.words(advice)
	step := ""
	if g.step() < steps {
		step = assets.Say("guide.step", strconv.Itoa(g.step()+1), strconv.Itoa(steps))
	}
	fill := func(column *widget.Column) {
		g.drawHead(column, step)
		column.Space(widget.GapTight)
		column.Text(words, k.Body())
		g.drawHints(column, advice)
		column.Space(widget.GapHair)
	}
	height := k.Measure(guideWidth-2*widget.Padding, fill) + 2*widget.GapLarge - 1
	r := g.place(height, target).Moved(0, 10*(1-shown))
	k.Panel(r, k.Corner)
	k.Name("guide", r)
	fill(k.Column(r.Inset(widget.Padding, widget.GapLarge-1)))
}

// place keeps the panel where it is for as long as it covers neither its target nor another panel.
// The lower places lie over the ponds, so it leaves those as soon as it can.
func (g *Guide) place(height float32, target widget.Rect) widget.Rect {
	const upperCorners = 2
	k := g.Kit
	left := k.Safe().X
	right := k.Safe().Right() - guideWidth
	top := g.Bars.PanelTop()
	low := g.deck.Tray().Y - widget.Gap - height
	places := []widget.Rect{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: low}, {X: left, Y: low}, {X: (left + right) / 2, Y: low}}
	for n := range places {
		places[n].W = guideWidth
		places[n].H = height
	}
	apart := func(r widget.Rect) bool { return !r.Overlaps(target.Inset(-widget.GapLarge, -widget.GapLarge)) }
	free := func(r widget.Rect) bool { return apart(r) && k.Uncovered(r) }
	if n := slices.IndexFunc(places, free); n >= 0 && (!free(places[g.corner]) || n < upperCorners && g.corner >= upperCorners) {
		g.corner = n
	} else if !apart(places[g.corner]) {
		g.corner = max(slices.IndexFunc(places, apart), 0)
	}
	return places[g.corner]
}

func (g *Guide) drawHead(column *widget.Column, step string) {
	const height = 24
	k := g.Kit
	end := widget.Button{ID: "guide.end", Label: assets.Say("guide.skip"), Tip: assets.Say("guide.skip_tip"), Plain: true}
	if g.step() == steps {
		end = widget.Button{ID: end.ID, Label: assets.Say("garden.close"), On: true}
	}
	place := column.Labelled(height, k.Width(step, k.Small())+k.ButtonWidth(end, height), height, func(title *widget.Column) {
		title.Line(assets.Say(stepTitles[g.step()]), k.PanelTitle())
	})
	k.Text(place, step, k.Small())
	if k.Button(place.CutRight(k.ButtonWidth(end, height)).Moved(widget.GapTight, 0), end) {
		g.Send(c.ShowGuide{})
	}
}
