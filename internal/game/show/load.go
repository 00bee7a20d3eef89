package show

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

// Load reads every file of the shows folder. An error names the file, the line and the cause.
func Load(files assets.Files) (*Ladder, error) {
	paths, err := files.List("shows", ".toml")
	if err != nil {
		return nil, err
	}
	r := reader{places: map[string]string{}}
	for _, path := range paths {
		text, err := files.Text(path)
		if err != nil {
			return nil, err
		}
		if err := r.readFile(files.Where(path), text); err != nil {
			return nil, err
		}
		r.changed = r.changed || files.Where(path) != path
	}
	if err := cmp.Or(r.orderShows(), r.orderSizes(), r.checkClasses(files)); err != nil {
		return nil, err
	}
	return &r.ladder, nil
}

type reader struct {
	ladder  Ladder
	places  map[string]string // the file and line of each heading, as show.NAME, and of each key, as show.NAME.KEY
	changed bool              // some file is not the game's own
}

var headings = []string{"show", "class", "size", "allowance"}

func (r *reader) readFile(file string, text []byte) error {
	entries, err := datafile.Scan(file, text)
	if err != nil {
		return err
	}
	var tables []datafile.Table
	for _, e := range entries {
		if tables, err = r.gather(tables, e); err != nil {
			return fmt.Errorf("%s: %w", e.Where, err)
		}
	}
	for _, table := range tables {
		if err := r.readTable(table); err != nil {
			return err
		}
	}
	return nil
}

// gather adds an entry to the tables of one file. Their names have two parts, as in show.village.
func (r *reader) gather(tables []datafile.Table, e datafile.Entry) ([]datafile.Table, error) {
	full := strings.Join(e.Path, ".")
	if !slices.Contains(headings, e.Path[0]) || len(e.Path) < 2 || len(e.Path) == 2 && !e.Table {
		return nil, fmt.Errorf("%s belongs under a heading such as [show.harbour], [class.dragons], [size.jumbo] or [allowance.rare]", full)
	}
	name := e.Path[0] + "." + e.Path[1]
	at := slices.IndexFunc(tables, func(t datafile.Table) bool { return t.Name == name })
	if first, taken := r.places[name]; at < 0 && taken {
		return nil, fmt.Errorf("there is %s called %s already, at %s", withArticle(e.Path[0]), e.Path[1], first)
	}
	if first, given := r.places[full]; given {
		return nil, fmt.Errorf("%s is given twice; the first is at %s", full, first)
	}
	if !WellFormed(e.Path[1]) {
		return nil, fmt.Errorf("%q must be up to %d small letters, digits and underscores, a letter first", e.Path[1], LongestName)
	}
	r.places[full] = e.Where
	if at < 0 {
		at = len(tables)
		r.places[name] = e.Where
		tables = append(tables, datafile.Table{Name: name, Where: e.Where})
	}
	if !e.Table {
		tables[at].Keys = append(tables[at].Keys, datafile.Key{Name: strings.Join(e.Path[2:], "."), Where: e.Where, Values: e.Values})
	}
	return tables, nil
}

func withArticle(heading string) string {
	if heading == "allowance" {
		return "an " + heading
	}
	return "a " + heading
}

func (r *reader) readTable(table datafile.Table) error {
	heading, name, _ := strings.Cut(table.Name, ".")
	var err error
	var required []string
	switch heading {
	case "show":
		show := &Show{Name: name}
		r.ladder.Shows = append(r.ladder.Shows, show)
		required = []string{"every", "stock", "rivals", "finalists"}
		err = table.Read(show.set)
	case "class":
		class := &Class{Name: name}
		r.ladder.Classes = append(r.ladder.Classes, class)
		required = []string{"rivals"}
		err = table.Read(class.set)
		if mistake := class.check(); err == nil && mistake != nil {
			err = fmt.Errorf("%s: the class %s %w", table.Where, name, mistake)
		}
	case "allowance":
		allowance := &Allowance{}
		r.ladder.Allowances = append(r.ladder.Allowances, allowance)
		required = []string{"points"}
		err = table.Read(allowance.set)
	default:
		size := &Size{Name: name}
		r.ladder.Sizes = append(r.ladder.Sizes, size)
		required = []string{"from"}
		err = table.Read(size.set)
	}
	for _, key := range required {
		if err == nil && r.places[table.Name+"."+key] == "" {
			err = fmt.Errorf("%s: the %s %s has no %s", table.Where, heading, name, key)
		}
	}
	return err
}

// orderShows puts each show after the one that opens it, and refuses those that could never open.
func (r *reader) orderShows() error {
	var all []string
	for _, show := range r.ladder.Shows {
		all = append(all, show.Name)
	}
	rungs := map[*Show]int{}
	for _, show := range r.ladder.Shows {
		var trail []string
		for at := show; at.After != ""; at = r.ladder.Find(at.After) {
			where := r.places["show."+at.Name+".after"]
			if r.ladder.Find(at.After) == nil {
				return fmt.Errorf("%s: no show is called %q; the nearest is %s", where, at.After, assets.Nearest(at.After, all))
			}
			if from := slices.Index(trail, at.Name); from >= 0 {
				return fmt.Errorf("%s: %s can never open: %s after %[2]s", where, at.Name, strings.Join(trail[from:], " after "))
			}
			trail = append(trail, at.Name)
		}
		rungs[show] = len(trail)
	}
	slices.SortStableFunc(r.ladder.Shows, func(a, b *Show) int { return cmp.Compare(rungs[a], rungs[b]) })
	return nil
}

func (r *reader) orderSizes() error {
	sizes := r.ladder.Sizes
	slices.SortStableFunc(sizes, func(a, b *Size) int { return cmp.Compare(a.FromCM, b.FromCM) })
	for n := 1; n < len(sizes); n++ {
		if sizes[n].FromCM == sizes[n-1].FromCM {
			where := r.places["size."+sizes[n].Name+".from"]
			return fmt.Errorf("%s: from: the size %s begins at %d already", where, sizes[n-1].Name, sizes[n].FromCM)
		}
	}
	return nil
}

var errNoOpenClass = errors.New("some koi have no class; add one that has no variety and no traits")

func (r *reader) checkClasses(files assets.Files) error {
	open := slices.IndexFunc(r.ladder.Classes, func(c *Class) bool { return len(c.Varieties)+len(c.Traits) == 0 && !c.selects() })
	if open < 0 {
		return fmt.Errorf("%s:1: %w", files.Where("shows/1-classes.toml"), errNoOpenClass)
	}
	if !r.changed { // rearing takes time, and a test checks the game's own
		return nil
	}
	for _, class := range r.ladder.Classes {
		where := r.places["class."+class.Name+".rivals"]
		if strings.HasPrefix(where, "shows/") {
			continue
		}
		if err := class.checkRivals(); err != nil {
			return fmt.Errorf("%s: rivals: %w", where, err)
		}
	}
	return nil
}

// checkRivals makes sure that each recipe gives koi that the class takes.
func (c *Class) checkRivals() error {
	for _, recipe := range c.Rivals {
		looks := variety.Of(recipe.Rear(rand.New(rand.NewPCG(1, 1))))
		if !c.takes(looks.Variety, looks.Traits()) {
			return fmt.Errorf("the class %s does not take a %s", c.Name, looks.Name())
		}
	}
	return nil
}
