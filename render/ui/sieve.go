package ui

import (
	"fmt"
	"slices"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

const (
	chipHeight, chipGap = 26, 5
	chipRows            = 4 // to a page
	mostRules           = 8
)

// sieve is a filter with the controls that set it. The net and storage have one each.
type sieve struct {
	filter   filter
	browsing bool // the qualities of topic are on show
	topic    topic
	not      bool
	page     int
}

// chips is buttons in rows.
type chips struct {
	buttons []widget.Button
	places  []widget.Rect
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

// laidSieve is a sieve's controls, laid out for one frame.
type laidSieve struct {
	*sieve
	topics        []topic
	phrases       string // the start of the keys of its words
	rules, offers chips
	offered       []rule
}

func (s *sieve) lay(k *widget.Kit, topics []topic, varieties []string, width float32, phrases string) laidSieve {
	l := laidSieve{sieve: s, topics: topics, phrases: phrases}
	for _, r := range s.filter {
		l.rules.buttons = append(l.rules.buttons, widget.Button{ID: "rule", Icon: widget.Close, Label: r.String(), Tip: assets.Say("garden.sieve.drop"), On: true})
	}
	if s.browsing {
		for _, q := range s.topic.qualities(varieties) {
			r := rule{q, s.not}
			button := widget.Button{ID: "offer", Label: r.String(), On: s.filter.has(r)}
			if len(s.filter) >= mostRules && s.filter.find(q) < 0 {
				button.Disabled, button.Tip = true, assets.Count("garden.sieve.full", mostRules)
			}
			l.offered, l.offers.buttons = append(l.offered, r), append(l.offers.buttons, button)
		}
	}
	l.rules.places, l.offers.places = k.Flow(l.rules.buttons, width, chipHeight, chipGap), k.Flow(l.offers.buttons, width, chipHeight, chipGap)
	return l
}

func (l laidSieve) heights() (offers, rules float32) {
	if l.browsing {
		offers = 44 + float32(min(l.offers.rows(), chipRows))*(chipHeight+chipGap)
	}
	if len(l.filter) > 0 {
		rules = 30 + float32(l.rules.rows())*(chipHeight+chipGap)
	}
	return offers, rules
}

func (l laidSieve) height() float32 {
	offers, rules := l.heights()
	return chipHeight + offers + rules
}

// draw reports whether the filter changed. Rules come last, so that adding one moves nothing from under the cursor.
func (l laidSieve) draw(k *widget.Kit, r widget.Rect) (changed bool) {
	offersHeight, rulesHeight := l.heights()
	if l.drawTopics(k, r.CutTop(chipHeight)); offersHeight > 0 {
		part := r.CutTop(offersHeight)
		k.Rule(part.CutTop(13))
		l.drawSense(k, part.CutTop(chipHeight), (l.offers.rows()+chipRows-1)/chipRows)
		part.CutTop(chipGap + 2)
		if n := l.offers.draw(k, part, l.page*chipRows); n >= 0 {
			l.filter, changed = l.filter.toggled(l.offered[n]), true
		}
	}
	if rulesHeight > 0 {
		k.Rule(r.CutTop(13))
		k.Text(r.CutTop(17), assets.Say(l.phrases+"rules"), k.Small())
		if n := l.rules.draw(k, r.Moved(0, chipGap), 0); n >= 0 {
			l.filter, changed = slices.Delete(slices.Clone(l.filter), n, n+1), true
		}
	}
	return changed
}

func (l laidSieve) drawTopics(k *widget.Kit, r widget.Rect) {
	const gap = 3
	buttons, spare := make([]widget.Button, len(l.topics)), r.W+gap
	for n, t := range l.topics {
		buttons[n] = widget.Button{ID: "topic", Label: t.String(), On: l.browsing && l.topic == t}
		spare -= k.ButtonWidth(buttons[n], r.H)
	}
	for n, t := range l.topics {
		place := r.CutLeft(k.ButtonWidth(buttons[n], r.H) + spare/float32(len(l.topics)))
		if place.W -= gap; k.Button(place, buttons[n]) {
			l.browsing, l.topic, l.page = !buttons[n].On, t, 0
		}
	}
}

// drawSense chooses between "is" and "is not", and turns the pages.
func (l laidSieve) drawSense(k *widget.Kit, r widget.Rect, pages int) {
	l.page = min(l.page, max(pages-1, 0))
	if pages > 1 {
		if k.Button(r.CutRight(r.H), widget.Button{Icon: widget.Forward, Tip: assets.Say("garden.sieve.more"), Plain: true, Disabled: l.page == pages-1}) {
			l.page++
		}
		k.Text(r.CutRight(44), fmt.Sprintf("%d / %d", l.page+1, pages), k.Small().Centred())
		if k.Button(r.CutRight(r.H), widget.Button{Icon: widget.Back, Tip: assets.Say("garden.sieve.back"), Plain: true, Disabled: l.page == 0}) {
			l.page--
		}
	}
	lead := assets.Say(l.phrases + "lead")
	k.Text(r.CutLeft(k.Width(lead, k.Small())+12).Moved(2, 0), lead, k.Small())
	both := r.CutLeft(104)
	k.Outline(both, widget.Round, 1, k.Ink, 0.3)
	if k.Button(both.CutLeft(42), widget.Button{Label: assets.Say("garden.sieve.is"), Plain: true, On: !l.not}) {
		l.not = false
	}
	if k.Button(both, widget.Button{Label: assets.Say("garden.sieve.is_not"), Plain: true, On: l.not}) {
		l.not = true
	}
}
