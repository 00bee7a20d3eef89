package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

const mostTunables = 64

var tunableName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// tunable is a value of the mod's section of the tuning.
type tunable struct {
	opaque
	name  string
	index int
	field reflect.StructField
	toml  string // its help and its default
}

func (t *tunable) String() string { return "tunable " + t.name }

// Type names it in messages.
func (*tunable) Type() string { return "tunable" }

func (p *program) declareTunable(call call) (starlark.Value, error) {
	t := &tunable{index: len(p.tunables)}
	var first starlark.Value
	var unit, help label
	least, most := number(math.Inf(1)), number(math.Inf(-1))
	if err := call.unpack("name", &t.name, "default", &first, "min?", &least, "max?", &most, "unit?", &unit, "help?", &help); err != nil {
		return nil, err
	}
	if !tunableName.MatchString(t.name) {
		return nil, call.misused("it needs a name of small letters, digits and underscores")
	}
	if t.index == mostTunables {
		return nil, fmt.Errorf("a mod may have %d tunables", mostTunables)
	}
	written, err := t.describe(first, least, most, string(unit))
	if err != nil {
		return nil, err
	}
	t.toml = fmt.Sprintf("# %s\n%s = %s\n\n", cmp.Or(string(help), names.Capital(t.name)+"."), t.name, written)
	p.tunables = append(p.tunables, t)
	p.named[t.name] = cmp.Or[starlark.Value](p.named[t.name], t)
	var register func(*Script)
	if t.index == 0 {
		register = p.registerTunables
	}
	return t, p.declare(call, "tunable", t.name, fmt.Sprint(t.field.Type, t.field.Tag, t.toml), register)
}

// describe chooses the tunable's field from its default, and returns that as TOML.
func (t *tunable) describe(first starlark.Value, least, most number, unit string) (written string, err error) {
	t.field.Name = names.Capital(t.name)
	switch first := first.(type) {
	case starlark.Bool:
		t.field.Type = reflect.TypeFor[bool]()
		return strconv.FormatBool(bool(first)), nil
	case starlark.String:
		t.field.Type = reflect.TypeFor[assets.Color]()
		_, err := assets.ParseColor(string(first))
		if err != nil {
			return "", fmt.Errorf("%s %w", t.name, err)
		}
		return quote(string(first)), nil
	case starlark.Int:
		t.field.Type = reflect.TypeFor[int]()
	case starlark.Float:
		t.field.Type = reflect.TypeFor[float32]()
	default:
		return "", errors.New(`the default must be a number, True or False, or a colour such as "#80c0ff"`)
	}
	var n number
	if err := n.Unpack(first); err != nil {
		return "", err
	}
	if math.IsInf(float64(least), 0) {
		least = min(0, 4*n)
	}
	if math.IsInf(float64(most), 0) {
		most = max(1, 4*n, least)
	}
	const largest = 1e9
	t.field.Tag = reflect.StructTag(fmt.Sprintf(`range:"%g,%g" unit:%q`, least, most, unit))
	return first.String(), cmp.Or(
		within("min", least, -largest, largest), within("max", most, -largest, largest), within("the default", n, float64(least), float64(most)),
	)
}

func (p *program) registerTunables(s *Script) {
	var fields []reflect.StructField
	var defaults string
	for _, t := range p.tunables {
		fields = append(fields, t.field)
		defaults += t.toml
	}
	s.tuning = assets.RegisterMade(s.name, p.section, reflect.StructOf(fields), defaults)
}

func (t *tunable) read(s *Script, tuning *assets.Tuning) reflect.Value {
	return s.tuning.Of(tuning).Field(t.index)
}

func (t *tunable) valueIn(s *scope) (starlark.Value, error) {
	if s.tuning == nil {
		return nil, errors.New("a tunable cannot be read here, as a card must read the same for everyone")
	}
	switch value := t.read(s.script, s.tuning); {
	case value.CanInt():
		return starlark.MakeInt64(value.Int()), nil
	case value.CanFloat():
		exact, _ := strconv.ParseFloat(strconv.FormatFloat(value.Float(), 'g', -1, 32), 64) // 0.1, and not 0.10000000149
		return starlark.Float(exact), nil
	case value.Kind() == reflect.Bool:
		return starlark.Bool(value.Bool()), nil
	default:
		return starlark.String(fmt.Sprint(value)), nil
	}
}

// Binary catches a tunable that is used as if it were its value.
func (t *tunable) Binary(syntax.Token, starlark.Value, starlark.Side) (starlark.Value, error) {
	return nil, fmt.Errorf("the tunable's value is g[%s]", t.name)
}
