package devui

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	c "nishiki/components"

	"nishiki/assets"
	"nishiki/internal/lib/ecs"
	"nishiki/render/internal/widget"
)

// inspector shows the components of one entity, in either world.
type inspector struct {
	query
	due     bool
	answers chan answer
	answer
	turned                  map[string]bool // components that were folded or unfolded by hand
	kinds, entities, fields widget.Scroll
}

type query struct {
	render bool // the render world, and not the simulation's
	kind   c.Component
	id     c.ID
}

// answer shares nothing with the world that it describes.
type answer struct {
	holders    []c.ID
	components [][]field // each begins with its name
}

func newInspector() *inspector {
	return &inspector{query: query{kind: c.Poses, id: c.Garden}, turned: map[string]bool{}, answers: make(chan answer, 4)}
}

func (*inspector) name() string { return "entities" }

func (q query) ask(w *c.World, answers chan<- answer) {
	a := answer{holders: w.Holders(q.kind)}
	slices.Sort(a.holders)
	ecs.Inspect(w, q.id, func(kind c.Component, value reflect.Value) {
		a.components = append(a.components, describe([]field{{name: kind.Name(), value: specOf(kind.Spec())}}, "", value, 1))
	})
	select {
	case answers <- a:
	default:
	}
}

func specOf(spec c.Spec) string {
	var words []string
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
		in.ask(renderWorld, in.answers)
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
		asked := in.query
		in.due = !p.game.Visit(func(w *c.World) { asked.ask(w, in.answers) })
	}
	for len(in.answers) > 0 {
		in.answer, fresh = <-in.answers, true
	}
	return fresh
}

func (in *inspector) draw(p *Panels, r widget.Rect) {
	k := p.kit
	bar := r.CutTop(barHeight)
	was := in.query
	for _, world := range [...]string{"simulation", "render"} {
		if p.button(&bar, widget.Button{
			ID: "panels." + world, Label: assets.Say("panels." + world), On: in.render == (world == "render"),
		}) {
			in.render = world == "render"
		}
	}
	k.Text(bar, assets.Say("panels.pick"), k.Small().Flush())
	r.CutTop(4)
	choices := func(
		id string, r widget.Rect, title string, scroll *widget.Scroll, count int,
		line func(n int) (name string, chosen bool), choose func(n int),
	) {
		head := heading(k, &r)
		head.words(head.rest.W, title)
		k.List(id, r, scroll, count, rowHeight, func(n int, r widget.Rect) {
			name, chosen := line(n)
			row := newRow(k, r, 0, chosen)
			k.Name(name, r)
			if k.Clicked("inspect "+name, r) {
				choose(n)
			}
			row.words(row.rest.W, name)
		})
	}
	kinds := ecs.Components()
	choices("panels.components", r.CutLeft(150), assets.Say("panels.component"), &in.kinds, len(kinds),
		func(n int) (string, bool) { return kinds[n].Name(), kinds[n] == in.kind }, func(n int) { in.kind = kinds[n] })
	choices("panels.entities", r.CutLeft(150), assets.Say("panels.holders",
		strconv.Itoa(len(in.holders)), was.kind.Name()), &in.entities, len(in.holders),
		func(n int) (string, bool) { return fmt.Sprint(in.holders[n]), in.holders[n] == in.id }, func(n int) { in.id = in.holders[n] })
	in.due = in.due || in.query != was

	in.drawFields(k, r)
}

func (in *inspector) drawFields(k *widget.Kit, r widget.Rect) {
	const longest = 14 // of the components that start unfolded
	var lines []field
	for _, fields := range in.components {
		if len(fields) > longest != in.turned[fields[0].name] {
			fields = fields[:1]
		}
		lines = append(lines, fields...)
	}
	head := heading(k, &r)
	head.words(head.rest.W, assets.Say("panels.entity", fmt.Sprint(in.id)))
	if len(lines) == 0 {
		k.Text(r.CutTop(rowHeight).Inset(6, 0), assets.Say("panels.absent"), k.Small())
	}
	k.List("panels.fields", r, &in.fields, len(lines), rowHeight, func(n int, r widget.Rect) {
		f := lines[n]
		line := newRow(k, r, 1-min(f.depth, 1), false)
		if fold := line.rest.CutLeft(16 + 12*float32(f.depth)); f.depth == 0 {
			drawFold(k, fold, n+1 < len(lines) && lines[n+1].depth > 0)
			in.turned[f.name] = in.turned[f.name] != k.Clicked("fold "+f.name, r)
		}
		line.style.Bold = f.depth == 0
		line.words(190-12*float32(f.depth), f.name)
		if f.depth == 0 {
			line.style = k.Small()
		}
		line.words(line.rest.W, f.value)
	})
}
