package filter

import (
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

const (
	chipGap      = 5
	chipPitch    = widget.ChipHeight + chipGap
	rowsToAPage  = 4
	mostRules    = 8
	sectionSpace = 13
)

// Editor is a filter with the controls that set it. The net, storage and the roster have one each.
type Editor struct {
	Filter Filter
	Topics []Topic
	// LeadPhrase and RulesPhrase are the keys of the words before "is", and over the rules.
	LeadPhrase, RulesPhrase string
	Browsing                bool // the qualities of Topic show
	Topic                   Topic

	not           bool // "is not" is chosen
	under         bool // the same for points
	page          int
	offered       []rule
	offers, rules chips
}

// chips is buttons in rows.
type chips struct {
	buttons []widget.Button
	places  []widget.Rect
}

// layOut returns the number of rows that the buttons take.
func (ch *chips) layOut(k *widget.Kit, width float32) (rows int) {
	ch.places = k.Flow(ch.places[:0], ch.buttons, width, widget.ChipHeight, chipGap)
	if len(ch.places) == 0 {
		return 0
	}
	return 1 + int(ch.places[len(ch.places)-1].Y/chipPitch+0.5)
}

// draw shows as many rows as fit, from some row on. It returns the chip that was pressed, or -1.
func (ch *chips) draw(k *widget.Kit, r widget.Rect, firstRow int) (pressed int) {
	pressed = -1
	for n, place := range ch.places {
		place = place.Moved(r.X, r.Y-float32(firstRow)*chipPitch)
		if r.Has(place.Middle()) && k.Button(place, ch.buttons[n]) {
			pressed = n
		}
	}
	return pressed
}

// Prepare makes the buttons of a frame. Call it before Draw, with what there is to offer on its Topic.
func (e *Editor) Prepare(choices Choices) {
	e.rules.buttons = e.rules.buttons[:0]
	for _, r := range e.Filter {
		button := widget.Button{ID: "rule " + r.id, Icon: widget.Close, Label: r.String(), Tip: assets.Say("garden.sieve.drop"), On: true}
		e.rules.buttons = append(e.rules.buttons, button)
	}
	e.offered = e.offered[:0]
	e.offers.buttons = e.offers.buttons[:0]
	if !e.Browsing {
		return
	}
	qualities := e.Topic.qualities(choices)
	if e.Topic == ByPoints {
		qualities = pointQualities(e.under)
	}
	for _, q := range qualities {
		r := rule{q, e.not && e.Topic != ByPoints}
		button := widget.Button{ID: "offer " + q.id, Label: q.offer(), Tip: q.tip, On: e.Filter.has(r)}
		if len(e.Filter) >= mostRules && e.Filter.find(q) < 0 {
			button.Refuse(assets.Count("garden.sieve.full", mostRules))
		}
		e.offered = append(e.offered, r)
		e.offers.buttons = append(e.offers.buttons, button)
	}
}

// Draw reports whether the filter changed. The rules come last, so that a new one moves nothing from under the cursor.
func (e *Editor) Draw(k *widget.Kit, column *widget.Column) (changed bool) {
	browsing, filter := e.Browsing, e.Filter
	e.drawTopics(column)
	if browsing {
		rows := e.offers.layOut(k, column.W)
		column.Rule(sectionSpace)
		e.drawSense(k, column, (rows+rowsToAPage-1)/rowsToAPage)
		e.drawCaption(k, column)
		place := column.CutTop(float32(min(rows, rowsToAPage))*chipPitch + chipGap)
		place.CutTop(chipGap + widget.GapHair)
		if n := e.offers.draw(k, place, e.page*rowsToAPage); n >= 0 {
			e.Filter = filter.toggled(e.offered[n])
			changed = true
		}
	}
	if len(filter) > 0 {
		column.Rule(sectionSpace)
		column.Text(assets.Say(e.RulesPhrase), k.Small())
		place := column.CutTop(float32(e.rules.layOut(k, column.W)) * chipPitch)
		if n := e.rules.draw(k, place.Moved(0, chipGap), 0); n >= 0 {
			e.Filter = slices.Delete(slices.Clone(filter), n, n+1)
			changed = true
		}
	}
	return changed
}

func (e *Editor) drawTopics(column *widget.Column) {
	const gap = 3
	topics := e.Topics
	if c.HasModProperties() {
		topics = append(slices.Clip(topics), ByProperty)
	}
	var room [topicCount]widget.Button
	buttons := room[:len(topics)]
	for n, topic := range topics {
		buttons[n] = widget.Button{ID: topicPhrases[topic], Label: assets.Say(topicPhrases[topic]), On: e.Browsing && e.Topic == topic}
	}
	if n := column.Buttons(widget.ChipHeight, gap, buttons...); n >= 0 {
		e.Browsing = !buttons[n].On
		e.Topic = topics[n]
		e.page = 0
	}
}

// drawCaption says what the buttons of a topic stand for, or that it has none.
func (e *Editor) drawCaption(k *widget.Kit, column *widget.Column) {
	caption := captionPhrases[e.Topic]
	if len(e.offered) == 0 {
		caption = "garden.sieve.nothing"
	}
	if caption != "" {
		column.Space(widget.GapTight)
		column.Text(assets.Say(caption), k.Small())
	}
}

// drawSense chooses between "is" and "is not", or "at least" and "under", and turns the pages.
func (e *Editor) drawSense(k *widget.Kit, column *widget.Column, pages int) {
	lead, yes, no, not := e.LeadPhrase, "garden.sieve.is", "garden.sieve.is_not", &e.not
	if e.Topic == ByPoints {
		lead, yes, no, not = "garden.topic.points", "garden.sieve.at_least", "garden.sieve.under", &e.under
	}
	is := widget.Button{ID: "filter.is", Label: assets.Say(yes), Plain: true, On: !*not}
	isNot := widget.Button{ID: "filter.is_not", Label: assets.Say(no), Plain: true, On: *not}
	row := column.Row(widget.ChipHeight, widget.Gap)
	row.CutLeft(widget.GapHair)
	row.Text(assets.Say(lead), k.Small())
	both := k.Row(row.Left(k.RowWidth(row.H, 2*widget.Gap, is, isNot)), 0)
	k.Outline(both.Rect, widget.Round, 1, k.Ink, 0.3)
	if k.Button(both.Left(k.ButtonWidth(is, row.H)+widget.Gap), is) {
		*not = false
	}
	if k.Button(both.Rect, isNot) {
		*not = true
	}
	e.page = min(e.page, max(pages-1, 0))
	if pages <= 1 {
		return
	}
	number := fmt.Sprintf("%d / %d", e.page+1, pages)
	if row.W < k.Width(number, k.Small())+2*(row.H+widget.Gap) {
		row = column.Row(widget.ChipHeight, widget.Gap)
	}
	more := widget.Button{
		ID: "filter.more", Icon: widget.Forward, Tip: assets.Say("garden.sieve.more"), Plain: true, Disabled: e.page == pages-1,
	}
	back := widget.Button{ID: "filter.back", Icon: widget.Back, Tip: assets.Say("garden.sieve.back"), Plain: true, Disabled: e.page == 0}
	if row.ButtonRight(more) {
		e.page++
	}
	row.TextRight(number, k.Small())
	if row.ButtonRight(back) {
		e.page--
	}
}
