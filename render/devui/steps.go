package devui

import (
	"cmp"
	"fmt"
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// stepRow is a system, a span, a job or a pass in a table.
type stepRow struct {
	name string
	step *profile.Step // nil for what cannot be switched off
	profile.Timing
}

func (s *stepRow) isOff() bool { return s.step != nil && s.step.Off.Load() }

// column is one of a table's, besides the switch and the name.
type column struct {
	name  string // its heading is the phrase panels.NAME
	width float32
	// worth says which columns a narrow table keeps.
	worth int
	cell  func(line *row, s *stepRow, width float32)
	// rank is nil unless the table can be sorted by the column.
	rank func(*stepRow) float64
}

// textColumn has nothing for a step that has not run.
func textColumn(name string, width float32, worth int, text func(*stepRow) string) column {
	return column{name: name, width: width, worth: worth, cell: func(line *row, s *stepRow, width float32) {
		if s.Count > 0 {
			line.number(width, text(s))
		} else {
			line.rest.CutLeft(width)
		}
	}}
}

func timeColumn(name string, worth int, value func(*stepRow) float64) column {
	made := textColumn(name, 62, worth, func(s *stepRow) string { return ms(value(s)) })
	made.rank = value
	return made
}

// marked has a column's cell stand out in a colour, for some steps.
func (c column) marked(color assets.Color, applies func(*stepRow) bool) column {
	plain := c.cell
	c.cell = func(line *row, s *stepRow, width float32) {
		style := line.style
		if applies(s) {
			line.Box(widget.Rect{X: line.rest.X + 6, Y: line.rest.Y + 1, W: width - 3, H: line.rest.H - 2}, 3, color, 0.16)
			line.style = style.In(color).Strong()
		}
		plain(line, s, width)
		line.style = style
	}
	return c
}

// timingColumns are those of every table. Spikes are marked if they matter beside the worst of timings.
func timingColumns(p *Panels, timings map[string]profile.Timing, lane string) []column {
	worst, measured := profile.WorstSpiking(timings), p.game.Monitor.KnowsAllocations(lane)
	spike := textColumn("spike_height", 62, 9, func(s *stepRow) string {
		if s.SpikeTicks == nil {
			return ""
		}
		return ms(s.Spike)
	})
	spike.rank = func(s *stepRow) float64 { return s.Spike }
	allocates := textColumn("allocates", 76, 8, func(s *stepRow) string {
		if !measured {
			return assets.Say("panels.measuring")
		}
		return profile.Size(s.AllocBytes)
	})
	allocates.rank = func(s *stepRow) float64 { return s.AllocBytes }
	return []column{
		timeColumn("total", 4, func(s *stepRow) float64 { return s.Total }),
		timeColumn("mean", 10, func(s *stepRow) float64 { return s.Mean }),
		timeColumn("p50", 3, func(s *stepRow) float64 { return s.P50 }),
		timeColumn("p99", 1, func(s *stepRow) float64 { return s.P99 }),
		timeColumn("max", 7, func(s *stepRow) float64 { return s.Max }),
		textColumn("max_tick", 58, 4, func(s *stepRow) string { return whole(s.MaxTick) }),
		spike.marked(p.kit.Seal, func(s *stepRow) bool { return s.SpikesBeside(worst) }),
		allocates.marked(p.look.JobColor, (*stepRow).Allocates),
	}
}

// changeColumn shows how medians differ from a baseline.
func changeColumn(p *Panels, name string, changes map[string]profile.Change) column {
	return column{name: name, width: 106, worth: 11, cell: func(line *row, s *stepRow, width float32) {
		change, compared := changes[s.name]
		text := fmt.Sprintf("%s ±%.2f", profile.Signed(change.Ms, 2), change.Noise)
		style := line.style.In(line.FaintInk).Flush()
		switch {
		case !compared:
			text = ""
		case !change.Known:
			text = assets.Say("panels.measuring")
		case change.Marked && change.Ms > 0:
			style = style.In(line.Seal).Strong()
		case change.Marked:
			style = style.In(p.look.GainColor).Strong()
		}
		line.Text(line.rest.CutLeft(width), text, style)
	}}
}

// compare is profile.Compare, for which a step that is switched off is known to take no time.
func compare(before, after map[string]profile.Timing, steps []*profile.Step) map[string]profile.Change {
	now := map[string]profile.Timing{}
	for name := range before {
		now[name] = after[name]
	}
	for _, step := range steps {
		if step.Off.Load() {
			now[step.Name] = profile.Timing{Count: profile.LeastCompared}
		}
	}
	return profile.Compare(before, now)
}

// stepTable lists steps by their total time, until a click on a heading says otherwise.
type stepTable struct {
	rows    []stepRow // in the order in which they run
	sortBy  string    // the name of a column, or inOrder
	order   map[string]int
	scroll  widget.Scroll
	pointed bool // the cursor is on a row
}

const inOrder = "in order"

// tableActions are what the rows of a table can do.
type tableActions struct {
	flip   func(*profile.Step)
	choose func(*stepRow) // may be nil
	chosen string
}

const leastNameWidth = 130

func fitting(columns []column, width float32) (kept []column, nameWidth float32) {
	for {
		nameWidth = width
		for _, c := range columns {
			nameWidth -= c.width
		}
		if nameWidth >= leastNameWidth || len(columns) == 1 {
			return columns, nameWidth
		}
		least := slices.MinFunc(columns, func(a, b column) int { return cmp.Compare(a.worth, b.worth) })
		columns = slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.name == least.name })
	}
}

// sorted keeps the order while the cursor is on a row, so that a click meets the row that it was aimed at.
func (t *stepTable) sorted(columns []column) []stepRow {
	rows := slices.Clone(t.rows)
	if t.pointed {
		slices.SortStableFunc(rows, func(a, b stepRow) int { return cmp.Compare(t.order[a.name], t.order[b.name]) })
		return rows
	}
	if at := slices.IndexFunc(columns, func(c column) bool { return c.name == t.sortBy }); at >= 0 {
		slices.SortStableFunc(rows, func(a, b stepRow) int { return cmp.Compare(columns[at].rank(&b), columns[at].rank(&a)) })
	}
	t.order = map[string]int{}
	for n, s := range rows {
		t.order[s.name] = n - len(rows) // a new row has 0, and so comes last
	}
	return rows
}

func (t *stepTable) draw(p *Panels, r widget.Rect, title string, columns []column, actions tableActions) {
	k := p.kit
	t.sortBy = cmp.Or(t.sortBy, "total")
	rows := t.sorted(columns)
	head := heading(k, &r)
	columns, nameWidth := fitting(columns, head.rest.W-switchWidth)
	head.words(switchWidth, assets.Say("panels.on"))
	t.drawHeading(&head, nameWidth, inOrder, title, true)
	head.style = head.style.Flush()
	for _, c := range columns {
		t.drawHeading(&head, c.width, c.name, assets.Say("panels."+c.name), c.rank != nil)
	}
	var most float64
	for _, s := range rows {
		most = max(most, s.Total)
	}
	t.pointed = k.Hot(r)
	k.List("panels.steps", r, &t.scroll, len(rows), rowHeight, func(n int, r widget.Rect) {
		s := &rows[n]
		line := newRow(k, r, n, s.name == actions.chosen)
		if s.step == nil {
			line.rest.CutLeft(switchWidth)
		} else if line.check(s.name, !s.isOff()) {
			actions.flip(s.step)
		}
		k.Name(s.name, line.rest)
		if actions.choose != nil && k.Clicked("choose "+s.name, line.rest) {
			actions.choose(s)
		}
		name := line.rest.CutLeft(nameWidth)
		if s.Total > 0 {
			k.Box(widget.Rect{X: name.X - 3, Y: name.Y + 2, W: name.W * float32(s.Total/most), H: name.H - 4}, 2, p.look.TickColor, 0.35)
		}
		k.TextOrTip(name, s.name, line.style)
		for _, c := range columns {
			c.cell(&line, s, c.width)
		}
	})
}

func (t *stepTable) drawHeading(head *row, width float32, name, title string, sorts bool) {
	place, style := head.rest.CutLeft(width), head.style
	if name == t.sortBy {
		style = style.In(head.Ink)
		head.Box(widget.Rect{X: place.X + 6*style.Align, Y: place.Bottom() - 3, W: place.W - 6, H: 1.5}, 0, head.Gold, 1)
	}
	head.Text(place, title, style)
	if !sorts {
		return
	}
	head.Name(title, place)
	if head.Hot(place) && name == inOrder {
		head.Tip(place, assets.Say("panels.in_order_tip"))
	} else if head.Hot(place) {
		head.Tip(place, assets.Say("panels.sort_tip"))
	}
	if head.Clicked("sort "+name, place) {
		t.sortBy = name
		t.scroll.Top()
	}
}
