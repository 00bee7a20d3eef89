package tools

import (
	"math"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/filter"
)

// The net grows by a step at each notch, from the smallest to the largest.
const netStep, smallestNet, largestNet = 1.35, -3, 4

// netOptions is the net's size and filter, and the panel that sets them.
type netOptions struct {
	filterEditor filter.Editor
	notch        int
	survey       koiSurvey
}

func newNet() *net {
	editor := filter.Editor{Topics: filter.KoiTopics, LeadPhrase: "garden.net.lead", RulesPhrase: "garden.net.rules"}
	return &net{options: netOptions{filterEditor: editor}, caught: map[c.ID]bool{}}
}

func (o *netOptions) radius(k *widget.Kit) float32 {
	return k.NetRadius * float32(math.Pow(netStep, float64(o.notch)))
}

func (o *netOptions) read(scene *snapshot.Scene) {
	if o.filterEditor.Browsing && o.filterEditor.Topic.Surveyed() {
		o.survey.read(scene, o.filterEditor.Topic)
	}
}

func (o *netOptions) draw(t *Tools, shown float32) {
	size := newStepper(assets.Say("garden.net.title"), assets.Say("garden.net.size"), "garden.net.smaller", "garden.net.larger")
	size.less.Disabled = o.notch <= smallestNet
	size.more.Disabled = o.notch >= largestNet
	o.filterEditor.Prepare(o.survey.choices)
	t.drawOptionsPanel(shown, func(column *widget.Column) {
		o.notch += size.draw(t.Kit, column)
		column.Space(widget.GapSmall)
		o.filterEditor.Draw(t.Kit, column)
	})
}
