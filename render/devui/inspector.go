package devui

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/render/internal/widget"
)

// inspector finds entities in either world, and shows and edits the components of one.
type inspector struct {
	query
	due     bool
	answers chan answer
	answer
	history                 []c.ID          // the entities that links were followed from
	turned                  map[string]bool // components that were folded or unfolded by hand
	kinds, entities, fields widget.Scroll

	searchField, editField widget.Field
	edit                   c.EditField // what editField is for
	refusal                string      // of the last edit
}

type query struct {
	filter
	id       c.ID
	firstRow int // of the list that shows
}

type filter struct {
	render bool        // the render world, and not the simulation's
	kind   c.Component // nil for all
	words  string
}

// answer shares nothing with the world that it describes.
type answer struct {
	of         query
	matches    []c.ID
	labels     map[c.ID]string // of the matches near firstRow, and of the entity
	components [][]field       // each begins with its name
}

func newInspector() *inspector {
	return &inspector{
		query: query{id: c.Garden}, turned: map[string]bool{}, answers: make(chan answer, 4),
		searchField: widget.Field{Check: anyText}, editField: widget.Field{Check: anyText},
	}
}

func (*inspector) name() string { return "entities" }

// ask holds up the world's thread. So in a large world it searches only when the filter has changed since the last answer.
func (q query) ask(w *c.World, last answer, answers chan<- answer) {
	const mostSearchedAgain, rowsLabelled = 5000, 60
	a := answer{of: q, matches: last.matches, labels: map[c.ID]string{q.id: label(w, q.id)}}
	if last.labels == nil || q.filter != last.of.filter || w.Len() <= mostSearchedAgain {
		a.matches = search(w, q.kind, q.words)
	}
	for n := max(q.firstRow-rowsLabelled, 0); n < min(q.firstRow+rowsLabelled, len(a.matches)); n++ {
		a.labels[a.matches[n]] = label(w, a.matches[n])
	}
	ecs.Inspect(w, q.id, func(kind c.Component, value reflect.Value) {
		d := describer{w, []field{{name: kind.Name(), value: specOf(kind)}}}
		d.describe(value, nil, !q.render && c.Editable(kind))
		a.components = append(a.components, d.lines)
	})
	select {
	case answers <- a:
	default:
	}
}

func specOf(kind c.Component) string {
	var words []string
	spec := kind.Spec()
	if kind.Owner() != "" {
		words = append(words, kind.Owner())
	}
	if !c.Editable(kind) {
		words = append(words, assets.Say("panels.read_only"))
	}
	if spec.Saved {
		words = append(words, assets.Say("panels.saved"))
	}
	if spec.Snapshot != ecs.NotDrawn {
		words = append(words, assets.Say("panels."+[...]string{c.OnChange: "on_change", c.EveryTick: "every_tick"}[spec.Snapshot]))
	}
	return strings.Join(words, ", ")
}

func (in *inspector) read(renderWorld *c.World) {
	if in.due && in.render {
		in.due = false
		in.ask(renderWorld, in.answer, in.answers)
	}
}

func (in *inspector) refresh(p *Panels, due bool) (fresh bool) {
	k, garden := p.kit, p.game.Renderer
	if k.In.Primary().Pressed && k.Exposed(k.In.Cursor()) && garden.Shore() != nil {
		in.id = cmp.Or(garden.KoiAt(k.In.Cursor(), k.PickReach*k.PerPt), garden.ThingAt(k.In.Cursor()), in.id)
		due = true
	}
	garden.Mark(in.id, 1)
	in.due = in.due || due
	if in.due && !in.render {
		asked, last := in.query, in.answer
		in.due = !p.game.Visit(func(w *c.World) { asked.ask(w, last, in.answers) })
	}
	for len(in.answers) > 0 {
		in.answer, fresh = <-in.answers, true
	}
	return fresh
}

func (in *inspector) draw(p *Panels, r widget.Rect) {
	k, was := p.kit, in.query
	in.drawBar(p, r.CutTop(barHeight))
	switch {
	case in.refusal != "":
		note(k, &r, in.refusal, figures(k).In(k.Seal))
	case in.searchField.Editing() || len(in.matches) == 0:
		note(k, &r, assets.Say("panels.search_help", searchExample), k.Small())
	default:
		note(k, &r, assets.Say("panels.pick_or_edit"), k.Small())
	}
	r.CutTop(4)
	var lists widget.Rect
	if isNarrow(r) {
		lists = r.CutTop(r.H * 0.3)
	} else {
		lists = r.CutLeft(350)
	}
	in.drawKinds(k, lists.CutLeft(lists.W*0.46))
	in.drawMatches(k, lists)
	in.drawFields(p, r)
	if in.filter != was.filter {
		in.entities.Top()
	}
	in.due = in.due || in.query != was
}

func (in *inspector) drawBar(p *Panels, bar widget.Rect) {
	k := p.kit
	for _, world := range [...]string{"simulation", "render"} {
		if p.action(&bar, "panels."+world, in.render == (world == "render")) {
			in.render = world == "render"
		}
	}
	k.Icon(widget.Lens, bar.CutLeft(26).Middle(), 15, k.FaintInk)
	place := bar.CutLeft(min(bar.W, 420))
	k.Outline(place, widget.FieldCorner, 1, k.Ink, 0.25)
	if words, accepted := p.field("search", place, &in.searchField, in.words); accepted {
		in.words = words
	}
	if in.searchField.Editing() {
		in.words = in.searchField.Text()
	} else if in.words == "" {
		k.Text(place.Inset(widget.FieldPad, 0), assets.Say("panels.search"), k.Small())
	}
}

// choice is a row of a list, and reports a click.
func choice(k *widget.Kit, r widget.Rect, id, text string, chosen bool) bool {
	line := newRow(k, r, 0, chosen)
	line.words(line.rest.W, text)
	k.Name(id, r)
	return k.Clicked("inspect "+id, r)
}

func (in *inspector) drawKinds(k *widget.Kit, r widget.Rect) {
	head, kinds := heading(k, &r), append([]c.Component{nil}, ecs.Components()...)
	head.words(head.rest.W, assets.Say("panels.component"))
	k.List("panels.components", r, &in.kinds, len(kinds), rowHeight, func(n int, r widget.Rect) {
		name := assets.Say("panels.any_component")
		if n > 0 {
			name = kinds[n].Name()
		}
		if choice(k, r, name, name, kinds[n] == in.kind) {
			in.kind = kinds[n]
		}
	})
}

func (in *inspector) drawMatches(k *widget.Kit, r widget.Rect) {
	head, first := heading(k, &r), len(in.matches)
	head.words(head.rest.W, assets.Say("panels.matches", whole(len(in.matches))))
	k.List("panels.entities", r, &in.entities, len(in.matches), rowHeight, func(n int, r widget.Rect) {
		id := in.matches[n]
		first = min(first, n)
		if choice(k, r, fmt.Sprint(id), cmp.Or(in.labels[id], fmt.Sprint(id)), id == in.id) {
			in.id, in.refusal = id, ""
		}
	})
	in.firstRow = first
}

// line is a field with the component that it belongs to.
type line struct {
	field
	component string
}

func (in *inspector) lines() (lines []line) {
	const longest = 14 // of the components that start unfolded
	for _, fields := range in.components {
		name := fields[0].name
		asked := in.kind != nil && in.kind.Name() == name
		if folded := len(fields) > longest && !asked; folded != in.turned[name] {
			fields = fields[:1]
		}
		at := len(lines)
		if asked {
			at = 0
		}
		for n, f := range fields {
			lines = slices.Insert(lines, at+n, line{f, name})
		}
	}
	return lines
}

func (in *inspector) drawFields(p *Panels, r widget.Rect) {
	k, lines := p.kit, in.lines()
	head := heading(k, &r)
	back := widget.Button{ID: "panels.back", Icon: widget.Back, Tip: assets.Say("panels.back"), Plain: true}
	if last := len(in.history) - 1; last >= 0 && k.Button(head.rest.CutLeft(head.rest.H), back) {
		in.id, in.history = in.history[last], in.history[:last]
	}
	head.style = head.style.In(k.Ink)
	head.words(head.rest.W, assets.Say("panels.entity", in.labels[in.of.id]))
	if len(lines) == 0 {
		k.Text(r.CutTop(rowHeight).Inset(6, 0), assets.Say("panels.absent"), k.Small())
	}
	editShown := false
	k.List("panels.fields", r, &in.fields, len(lines), rowHeight, func(n int, r widget.Rect) {
		f := &lines[n]
		row := newRow(k, r, 1-min(f.depth, 1), false)
		if fold := row.rest.CutLeft(16 + 12*float32(f.depth)); f.depth == 0 {
			drawFold(k, fold, n+1 < len(lines) && lines[n+1].depth > 0)
			in.turned[f.name] = in.turned[f.name] != k.Clicked("fold "+f.name, r)
		}
		row.style.Bold = f.depth == 0
		row.words(160-12*float32(f.depth), f.name)
		if f.depth == 0 {
			row.style = k.Small()
		}
		editShown = in.drawValue(p, &row, f) || editShown
	})
	if !editShown {
		in.editField.Finish()
	}
}

// drawValue reports whether the field is being edited.
func (in *inspector) drawValue(p *Panels, row *row, f *line) (editing bool) {
	k, id := p.kit, strings.Join(append([]string{f.component}, f.path...), ".")
	isEdited := in.edit.Entity == in.of.id && in.edit.Component == f.component && slices.Equal(in.edit.Path, f.path)
	if f.editable && isEdited && in.editField.Editing() {
		typed, accepted := p.field(id, row.rest, &in.editField, f.typed)
		if accepted && typed != in.edit.Value { // or the value from when the edit began would be written back
			in.edit.Value = typed
			p.game.Send(in.edit)
		}
		return true
	}
	if f.link != c.Nobody {
		place := row.rest.CutLeft(min(k.Width(f.value, row.style)+4, row.rest.W-24))
		k.Text(place, f.value, row.style.In(p.look.JobColor))
		k.Box(widget.Rect{X: place.X, Y: place.Bottom() - 2, W: place.W - 4, H: 1}, 0, p.look.JobColor, 0.7)
		k.Name("link "+id, place)
		if k.Clicked("link "+id, place) {
			in.history, in.id = append(in.history, in.id), f.link
		}
	} else {
		k.Text(row.rest, f.value, row.style)
	}
	if !f.editable {
		return false
	}
	k.Name(id, row.rest)
	if k.Hot(row.rest) {
		k.Icon(widget.Brush, widget.Rect{X: row.rest.Right() - 16, Y: row.rest.Y, W: 16, H: row.rest.H}.Middle(), 13, k.Ink)
	}
	editing = k.Clicked("edit "+id, row.rest)
	if editing {
		in.edit, in.refusal = c.EditField{Entity: in.of.id, Component: f.component, Path: f.path, Value: f.typed}, ""
		in.editField.Edit(f.typed)
		p.typing = true
	}
	return editing
}
