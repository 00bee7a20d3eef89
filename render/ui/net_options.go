package ui

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/ui/internal/input"
	"nishiki/render/ui/internal/widget"
)

const (
	optionsWidth, optionsPad = 312, 13
	chipHeight, chipGap      = 26, 5
	chipRows                 = 4 // to a page
	// The net grows by a step at each notch, from the smallest to the largest.
	netStep, smallestNet, largestNet = 1.35, -3, 4
	mostRules                        = 8
)

// netOptions is the net's size and filter, and the panel that sets them.
type netOptions struct {
	filter filter
	notch  int

	browsing bool // the qualities of topic are on show
	topic    topic
	not      bool
	page     int
	survey   survey
}

func (o *netOptions) radius(k *widget.Kit) float32 {
	return k.NetRadius * float32(math.Pow(netStep, float64(o.notch)))
}

func (o *netOptions) read(scene *c.Scene) {
	if o.browsing && o.topic == byVariety {
		o.survey.read(scene)
	}
}

// chips is buttons in rows.
type chips struct {
	buttons []widget.Button
	places  []widget.Rect
}

func flow(k *widget.Kit, buttons []widget.Button) chips {
	return chips{buttons, k.Flow(buttons, optionsWidth-2*optionsPad, chipHeight, chipGap)}
}

func (c chips) rows() int {
	if len(c.places) == 0 {
		return 0
	}
	return 1 + int(c.places[len(c.places)-1].Y/(chipHeight+chipGap)+0.5)
}

// draw shows as many rows as fit, from some row on, and returns the chip that was pressed or -1.
func (c chips) draw(k *widget.Kit, r widget.Rect, firstRow int) int {
	pressed := -1
	for n, place := range c.places {
		place = place.Moved(r.X, r.Y-float32(firstRow)*(chipHeight+chipGap))
		if r.Has(place.Middle()) && k.Button(place, c.buttons[n]) {
			pressed = n
		}
	}
	return pressed
}

func (o *netOptions) draw(k *widget.Kit, shown float32) {
	var ruleButtons, offerButtons []widget.Button
	var offered []rule
	for _, r := range o.filter {
		ruleButtons = append(ruleButtons, widget.Button{ID: "rule", Icon: widget.Close, Label: r.String(), Tip: "Drop this rule", On: true})
	}
	if o.browsing {
		for _, q := range o.topic.qualities(o.survey.varieties) {
			r := rule{q, o.not}
			button := widget.Button{ID: "offer", Label: r.String(), On: o.filter.has(r)}
			if len(o.filter) >= mostRules && o.filter.find(q) < 0 {
				button.Disabled, button.Tip = true, fmt.Sprintf("The net holds %d rules at most", mostRules)
			}
			offered, offerButtons = append(offered, r), append(offerButtons, button)
		}
	}
	const row = chipHeight + chipGap
	rules, offers := flow(k, ruleButtons), flow(k, offerButtons)
	rulesHeight, offersHeight := float32(rules.rows())*row, float32(min(offers.rows(), chipRows))*row
	height := 2*optionsPad + 32 + chipHeight
	if o.browsing {
		offersHeight += 44
	}
	// Rules come last, so that adding one moves nothing from under the cursor.
	if len(o.filter) > 0 {
		rulesHeight += 30
	}
	r := widget.Rect{X: k.Margin, Y: k.Margin + barHeight + 8*shown, W: optionsWidth, H: float32(height) + offersHeight + rulesHeight}
	k.Panel(r, k.Corner)
	r = r.Inset(optionsPad, optionsPad)
	o.drawHeading(k, r.CutTop(32).Moved(0, -4).Inset(0, 3))
	o.drawTopics(k, r.CutTop(chipHeight))
	if offersHeight > 0 {
		part := r.CutTop(offersHeight)
		k.Rule(part.CutTop(13))
		o.drawSense(k, part.CutTop(chipHeight), (offers.rows()+chipRows-1)/chipRows)
		part.CutTop(chipGap + 2)
		if n := offers.draw(k, part, o.page*chipRows); n >= 0 {
			defer func() { o.filter = o.filter.toggled(offered[n]) }()
		}
	}
	if rulesHeight > 0 {
		k.Rule(r.CutTop(13))
		k.Text(r.CutTop(17), "Takes only koi that are", k.Small())
		if n := rules.draw(k, r.Moved(0, chipGap), 0); n >= 0 {
			o.filter = slices.Delete(slices.Clone(o.filter), n, n+1)
		}
	}
}

func (o *netOptions) drawHeading(k *widget.Kit, r widget.Rect) {
	larger := widget.Button{Icon: widget.Plus, Tip: "A larger net", Key: "]", Chords: input.Keys(ebiten.KeyBracketRight), Disabled: o.notch >= largestNet}
	if k.Button(r.CutRight(r.H), larger) {
		o.notch++
	}
	r.CutRight(4)
	smaller := widget.Button{Icon: widget.Minus, Tip: "A smaller net", Key: "[", Chords: input.Keys(ebiten.KeyBracketLeft), Disabled: o.notch <= smallestNet}
	if k.Button(r.CutRight(r.H), smaller) {
		o.notch--
	}
	r.CutRight(8)
	k.Text(r, "Size", k.Small().Flush())
	k.Text(r.Moved(2, 0), "What the net takes", k.Heading().Sized(15))
}

func (o *netOptions) drawTopics(k *widget.Kit, r widget.Rect) {
	var buttons [topicCount]widget.Button
	var width float32
	for t := range topicCount {
		buttons[t] = widget.Button{ID: "topic", Label: t.String(), On: o.browsing && o.topic == t}
		width += k.ButtonWidth(buttons[t], r.H)
	}
	const gap = 3
	spare := (r.W + gap - width) / float32(topicCount)
	for t := range topicCount {
		place := r.CutLeft(k.ButtonWidth(buttons[t], r.H) + spare)
		if place.W -= gap; k.Button(place, buttons[t]) {
			o.browsing, o.topic, o.page = !buttons[t].On, t, 0
		}
	}
}

// drawSense chooses between "is" and "is not", and turns the pages.
func (o *netOptions) drawSense(k *widget.Kit, r widget.Rect, pages int) {
	o.page = min(o.page, max(pages-1, 0))
	if pages > 1 {
		if k.Button(r.CutRight(r.H), widget.Button{Icon: widget.Forward, Tip: "More", Plain: true, Disabled: o.page == pages-1}) {
			o.page++
		}
		k.Text(r.CutRight(44), fmt.Sprintf("%d / %d", o.page+1, pages), k.Small().Centred())
		if k.Button(r.CutRight(r.H), widget.Button{Icon: widget.Back, Tip: "Back", Plain: true, Disabled: o.page == 0}) {
			o.page--
		}
	}
	k.Text(r.CutLeft(68).Moved(2, 0), "A koi that", k.Small())
	both := r.CutLeft(104)
	k.Outline(both, widget.Round, 1, k.Ink, 0.3)
	if k.Button(both.CutLeft(42), widget.Button{Label: "is", Plain: true, On: !o.not}) {
		o.not = false
	}
	if k.Button(both, widget.Button{Label: "is not", Plain: true, On: o.not}) {
		o.not = true
	}
}
