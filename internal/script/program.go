package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/sandbox"
	"nishiki/render/ui"
	"nishiki/systems"
)

const mostDeclarations = 400

// program is what one run of a script's top level has declared. After that it never changes.
type program struct {
	name    string
	section string // of its tunables and phrases
	version int
	about   string
	sources []sandbox.Source

	components []*component
	genes      []*gene
	kinds      []*kind
	tunables   []*tunable
	handlers   []*handler
	properties []*starlark.Function
	migrations []migration
	actions    []ui.Action
	files      map[string]string // assets, by name

	registrations []registration
	systems       []func(*Script) systems.System
	functions     []*starlark.Function // all that the game will call
	named         map[string]starlark.Value
	declared      map[[2]string]bool
	// outline describes each declaration as far as a running game cannot change it.
	outline []string
}

type registration struct {
	where    string
	register func(*Script)
}

// declarations may be called only while a script loads.
var declarations = map[string]function[*program]{
	"mod":        {`mod(version = 2, about = "What it does.")`, (*program).declareMod},
	"component":  {`component("nerve", on = KOI, fields = {"fear": 0.0})`, (*program).declareComponent},
	"gene":       {`gene("glow", allele("dull", wild = 20), allele("glowing", wild = 1))`, (*program).declareGene},
	"every":      {"every(5, KOI, calm) or every(5, tick)", (*program).declareTimer},
	"on":         {`on("fed", come)`, (*program).declareListener},
	"action":     {`action("Clap", clap, key = "Y")`, (*program).declareAction},
	"button":     {`pet = button("Pet", stroke)`, (*program).declareButton},
	"panel":      {"panel(KOI, rows)", (*program).declarePanel},
	"screen":     {`screen("Diary", rows, key = "Y")`, (*program).declareScreen},
	"property":   {`property("fear", lambda koi: koi[nerve].fear)`, (*program).declareProperty},
	"guest":      {`guest("duck", model = [blob((0, 0.1, 0), 0.2, "#ffe060")])`, (*program).declareGuest},
	"species":    {`species("ball", model = [blob((0, 0.2, 0), 0.2, "#407040")], group = "shrubs")`, (*program).declareSpecies},
	"show_class": {`show_class("lantern", gene = glow, allele = "glowing")`, (*program).declareShowClass},
	"tunable":    {`tunable("patience", 20.0, min = 1, max = 120, unit = "s")`, (*program).declareTunable},
	"phrase":     {`phrase("came", "A heron has seen {0}.")`, (*program).declarePhrase},
	"migrate":    {`migrate(2, nerve, rename = {"fright": "fear"})`, (*program).declareMigration},
}

// constructors make plain values, at any time.
var constructors = map[string]function[struct{}]{
	"allele":   {`allele("glowing", wild = 1, look = look(glow = 0.8))`, makeAllele},
	"look":     {`look(glow = 0.8, pigments = {"red": "jade #30c890"})`, makeLook},
	"place":    {"place(1.5, -2)", makePlace},
	"blob":     {`blob((0, 0.1, 0), (0.3, 0.1, 0.15), "#ffe060")`, makeBlob},
	"tube":     {`tube([(0, 0, 0), (0, 0.5, 0)], 0.02, "#806040")`, makeTube},
	"part":     {`part("neck", (0.2, 0.6, 0), [shapes])`, makePart},
	"mirrored": {"mirrored(leg, wing)", makeMirrored},
	"row":      {`row("Fear", 0.5, "It fades.")`, makeRow},
	"bar":      {`bar("Fear", 0.5)`, makeBar},
	"heading":  {`heading("Visits")`, makeHeading},
	"link":     {`link(koi, "the bravest")`, makeLink},
	"clamp":    {"clamp(x, 0, 1)", clamp},
}

// globals are the names that every script has.
var globals = makeGlobals()

func makeGlobals() starlark.StringDict {
	names := starlark.StringDict{}
	for name, f := range declarations {
		names[name] = f.bind(name, func(m *sandbox.Meter) (*program, error) {
			if p, loading := m.Host.(*program); loading {
				return p, nil
			}
			return nil, errors.New("this declares something, so it belongs at the top level of the script, and not in a handler")
		})
	}
	for name, f := range constructors {
		names[name] = f.method(name, struct{}{})
	}
	for _, k := range ownKinds {
		names[k.name] = k
	}
	return names
}

func (s *Script) evaluate(read sandbox.Reader) (*program, error) {
	p := &program{
		name: s.name, section: slug(s.name, "script"), version: 1,
		files: map[string]string{}, named: map[string]starlark.Value{}, declared: map[[2]string]bool{},
	}
	meter := sandbox.NewMeter(loadBudget, p, s.print)
	var err error
	p.sources, err = meter.Run(MainFile, read, globals)
	if err != nil {
		return nil, err
	}
	for _, function := range p.functions {
		if err := meter.Freeze(function); err != nil {
			return nil, &sandbox.Error{Where: sandbox.Place(function.Position()), Message: err.Error()}
		}
	}
	return p, p.checkMigrations()
}

// declare gives a name in some category. fixed describes what a running game cannot change of it. register may be nil.
func (p *program) declare(call call, category, name, fixed string, register func(*Script)) error {
	if !origin.WellFormed(name) || strings.Contains(name, ".") {
		return fmt.Errorf("%q will not do as a name; use up to 40 small letters, digits and underscores, a letter first", name)
	}
	if p.declared[[2]string{category, name}] {
		return fmt.Errorf("the name %q is used twice; give this one another", name)
	}
	p.declared[[2]string{category, name}] = true
	return p.note(call, category+" "+name+" "+fixed, register)
}

// note is declare for what has no name.
func (p *program) note(call call, fixed string, register func(*Script)) error {
	if len(p.outline) == mostDeclarations {
		return fmt.Errorf("a mod may declare %d things", mostDeclarations)
	}
	p.outline = append(p.outline, fixed)
	if register != nil {
		p.registrations = append(p.registrations, registration{call.Where(), register})
	}
	return nil
}

func (p *program) declareMod(call call) (starlark.Value, error) {
	const lastVersion = 1_000_000
	var about label
	if err := call.unpack("version?", &p.version, "about?", &about); err != nil {
		return nil, err
	}
	if err := within("version", number(p.version), 1, lastVersion); err != nil {
		return nil, err
	}
	p.about = string(about)
	return nil, p.declare(call, "mod", "mod", fmt.Sprint(p.version), nil)
}

func clamp(_ struct{}, call call) (starlark.Value, error) {
	var x, low, high number
	err := call.unpack("x", &x, "low", &low, "high", &high)
	return starlark.Float(min(max(x, low), high)), err
}
