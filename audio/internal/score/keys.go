package score

import (
	"errors"
	"fmt"
	"path"
	"strings"
)

// table has the keys of one part of a file.
type table map[string]*rule

// rule says what a key takes, and how to read it.
type rule struct {
	form Form
	read func(node) error
}

func (t table) add(name string, shape Shape, read func(node) error, columns ...Spec) *Form {
	t[name] = &rule{Form{Shape: shape, Columns: columns}, read}
	return &t[name].form
}

func (t table) number(s Spec, to *float32) {
	*to = s.Default
	t.add(s.Name, NumberShape, func(n node) (err error) { *to, err = n.number(s); return err }, s)
}

func (t table) numbers(s Spec, to *[]float32) {
	t.add(s.Name, ListShape, func(n node) (err error) { *to, err = n.numbers(s); return err }, s)
}

func (t table) flag(name string, to *bool) {
	t.add(name, FlagShape, func(n node) (err error) { *to, err = n.flag(); return err })
}

func addChoice[T ~uint8](t table, name string, choices []string, to *T) {
	form := t.add(name, ChoiceShape, func(n node) (err error) { *to, err = choice[T](n, choices); return err })
	form.Choices = choices
}

// The numbers that are neither a layer's values nor parameters.
var (
	limitSpec    = Spec{"limit", "", 1, 32, 4}
	factorSpec   = Spec{"factor", "", 0, 100, 1}
	bendSpecs    = []Spec{{"time", "", 0, 1, 0}, {"pitch", "", 0.125, 8, 1}}
	partialSpecs = []Spec{{"ratio", "", 0.1, 64, 1}, {"gain", "", 0, 4, 1}, {"lasts", "", 0.005, 1, 1}}
)

// value adds a key, and KEY_by_PARAMETER for each parameter.
func (t table) value(s Spec, to *Value) {
	to.From, to.To = s.Default, s.Default
	t.add(s.Name, RangeShape, func(n node) error { return n.between(s, to) }, s)
	for p, parameter := range Parameters {
		read := func(n node) error {
			curve, err := n.curve(parameter, factorSpec)
			to.Curves = append(to.Curves, Dependence{Parameter(p), curve})
			return err
		}
		t.add(s.Name+"_by_"+parameter.Name, CurveShape, read, parameter, factorSpec)
	}
}

func eventKeys(e *Event) table {
	t := table{}
	addChoice(t, "bus", Buses[:], &e.Bus)
	t.flag("loop", &e.Loop)
	t.flag("placed", &e.Placed)
	e.Limit = int(limitSpec.Default)
	t.add(limitSpec.Name, WholeShape, e.readLimit, limitSpec)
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

func (e *Event) readLimit(n node) error {
	limit, err := n.number(limitSpec)
	e.Limit = int(limit)
	if err == nil && float32(e.Limit) != limit {
		return fmt.Errorf("must be a whole number, not %s", n)
	}
	return err
}

// draft is a layer being read.
type draft struct {
	Layer
	files      []string
	crossfadeS float32
	lines      map[string]int // of each key given; "" has the heading's
}

func (d *draft) keys() table {
	t := table{}
	t.add("source", SamplesShape, d.source).Choices = sources
	t.add("partials", RowsShape, d.partials, partialSpecs...).MostRows = MaxPartials
	t.add("bend", CurveShape, d.bend, bendSpecs...)
	addChoice(t, "order", orders, &d.Order)
	t.flag("stereo", &d.Stereo)
	t.numbers(Spec{Name: "notes", Unit: "semitones", Min: -48, Max: 48}, &d.Notes)
	t.numbers(Spec{Name: "endings", Unit: "semitones", Min: -48, Max: 48}, &d.Endings)
	t.numbers(Spec{Name: "beats", Max: 64, Default: 1}, &d.Beats)
	t.number(Spec{"crossfade_s", "s", 0, 10, 0.1}, &d.crossfadeS)
	d.Partials = []Partial{{1, 1, 1}}
	for key, s := range Specs {
		t.value(s, &d.Values[key])
	}
	return t
}

func (d *draft) source(n node) error {
	var err error
	if d.Source, err = choice[Source](n, sources); err == nil {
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

func (d *draft) bend(n node) (err error) {
	d.Bend, err = n.curve(bendSpecs[0], bendSpecs[1])
	return err
}

func (d *draft) partials(n node) error {
	rows, err := n.rows(partialSpecs...)
	if len(rows) > MaxPartials {
		return fmt.Errorf("may have %d rows, not %d", MaxPartials, len(rows))
	}
	d.Partials = nil
	for _, row := range rows {
		d.Partials = append(d.Partials, Partial{row[0], row[1], row[2]})
	}
	return err
}
