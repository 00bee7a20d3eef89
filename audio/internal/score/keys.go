package score

import (
	"errors"
	"fmt"
	"path"
	"strings"
)

// table says how to read each key of one part of a file.
type table map[string]func(node) error

func (t table) number(s Spec, to *float32) {
	*to = s.Default
	t[s.Name] = func(n node) (err error) { *to, err = n.number(s); return err }
}

func (t table) numbers(s Spec, to *[]float32) {
	t[s.Name] = func(n node) (err error) { *to, err = n.numbers(s); return err }
}

func (t table) flag(name string, to *bool) {
	t[name] = func(n node) (err error) { *to, err = n.flag(); return err }
}

// value adds a key, and KEY_by_PARAMETER for each parameter.
func (t table) value(s Spec, to *Value) {
	to.From, to.To = s.Default, s.Default
	t[s.Name] = func(n node) error { return n.between(s, to) }
	for p, parameter := range Parameters {
		t[s.Name+"_by_"+parameter.Name] = func(n node) error {
			curve, err := n.curve(parameter, Spec{Name: "factor", Max: 100})
			to.Curves = append(to.Curves, Dependence{Parameter(p), curve})
			return err
		}
	}
}

func eventKeys(e *Event) table {
	t := table{"bus": func(n node) (err error) { e.Bus, err = choice[Bus](n, Buses[:]); return err }}
	t.flag("loop", &e.Loop)
	t.flag("placed", &e.Placed)
	e.Limit = 4
	t["limit"] = func(n node) error {
		limit, err := n.number(Spec{Min: 1, Max: 32})
		e.Limit = int(limit)
		if err == nil && float32(e.Limit) != limit {
			return fmt.Errorf("must be a whole number, not %s", n)
		}
		return err
	}
	t.number(Spec{"gap_s", "s", 0, 60, 0.02}, &e.GapS)
	t.number(Spec{"fade_s", "s", 0.01, 30, 1}, &e.FadeS)
	t.number(Spec{"reverb", "", 0, 1, 0}, &e.Reverb)
	t.value(Specs[Gain], &e.Gain)
	for p, s := range Parameters {
		s.Name = "example_" + s.Name
		t.number(s, &e.Example[p])
	}
	return t
}

// draft is a layer being read.
type draft struct {
	Layer
	files      []string
	crossfadeS float32
	lines      map[string]int // of each key given; "" has the heading's
}

func (d *draft) keys() table {
	t := table{
		"source":   d.source,
		"partials": d.partials,
		"order":    func(n node) (err error) { d.Order, err = choice[Order](n, orders); return err },
		"bend": func(n node) (err error) {
			d.Bend, err = n.curve(Spec{Name: "time", Max: 1}, Spec{Name: "pitch", Min: 0.125, Max: 8})
			return err
		},
	}
	t.flag("stereo", &d.Stereo)
	t.numbers(Spec{Name: "notes", Unit: "semitones", Min: -48, Max: 48}, &d.Notes)
	t.numbers(Spec{Name: "endings", Unit: "semitones", Min: -48, Max: 48}, &d.Endings)
	t.numbers(Spec{Name: "beats", Max: 64}, &d.Beats)
	t.number(Spec{"crossfade_s", "s", 0, 10, 0.1}, &d.crossfadeS)
	d.Partials = []Partial{{1, 1, 1}}
	for key, s := range Specs {
		t.value(s, &d.Values[key])
	}
	return t
}

func (d *draft) source(n node) error {
	var err error
	if d.Source, err = choice[Source](n, []string{"tone", "noise"}); err == nil {
		return nil
	}
	d.Source = Recording
	for _, item := range n.items() {
		file := strings.ReplaceAll(string(item.Data), `\`, "/")
		if kind := strings.ToLower(path.Ext(file)); kind != ".wav" && kind != ".ogg" {
			return fmt.Errorf(`must be "tone", "noise", or the names of .wav or .ogg files, not %s`, item)
		}
		d.files = append(d.files, file)
	}
	if d.files == nil {
		return errors.New("names no file")
	}
	return nil
}

func (d *draft) partials(n node) error {
	rows, err := n.rows(Spec{Name: "ratio", Min: 0.1, Max: 64}, Spec{Name: "gain", Max: 4}, Spec{Name: "lasts", Min: 0.005, Max: 1})
	if len(rows) > MaxPartials {
		return fmt.Errorf("may have %d rows, not %d", MaxPartials, len(rows))
	}
	d.Partials = nil
	for _, row := range rows {
		d.Partials = append(d.Partials, Partial{row[0], row[1], row[2]})
	}
	return err
}
