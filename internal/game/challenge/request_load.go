package challenge

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

// A request's page has room for its variety, its points and Unshown, and for the cards of a patron and of a gift.
const (
	mostPatronNeeds = mostNeeds - 3
	mostPartGifts   = mostGifts / 2
	mostStanding    = 1000
)

// requestPart is a patron, a breed or a gift while it is read.
type requestPart interface {
	set(key string, values []string) error
	// check says what is wrong once all the keys have been read.
	check(b *Book) error
}

// requestTable is a heading such as [patron.potter].
type requestTable struct {
	part        requestPart
	name, where string
}

// loadRequests reads the files of challenges/requests.
func (b *Book) loadRequests(files assets.Files) error {
	names, err := files.List("challenges/requests", ".toml")
	if err != nil {
		return err
	}
	r := requestReader{book: b, places: map[string]string{}}
	for _, name := range names {
		text, err := files.Text(name)
		if err != nil {
			return err
		}
		entries, err := datafile.Scan(files.Where(name), text)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if err := r.take(e); err != nil {
				return fmt.Errorf("%s: %w", e.Where, err)
			}
		}
	}
	for _, table := range r.tables {
		if err := table.part.check(b); err != nil {
			return fmt.Errorf("%s: %s %w", table.where, table.name, err)
		}
	}
	return nil
}

type requestReader struct {
	book   *Book
	tables []requestTable
	places map[string]string // the file and line of each heading and key
}

func (r *requestReader) take(e datafile.Entry) error {
	if len(e.Path) < 2 || len(e.Path) == 2 && !e.Table {
		return fmt.Errorf("a heading here is [patron.NAME], [variety.NAME] or [gift.NAME], and every key stands under one")
	}
	name, full := e.Path[0]+"."+e.Path[1], strings.Join(e.Path, ".")
	if first, given := r.places[full]; given {
		return fmt.Errorf("%s is given twice; the first is at %s", full, first)
	}
	r.places[full] = e.Where
	at := slices.IndexFunc(r.tables, func(t requestTable) bool { return t.name == name })
	if at < 0 {
		part, err := r.book.addPart(e.Path[0], e.Path[1])
		if err != nil {
			return err
		}
		at = len(r.tables)
		r.tables = append(r.tables, requestTable{part, name, e.Where})
	}
	if e.Table {
		return nil
	}
	return r.tables[at].part.set(strings.Join(e.Path[2:], "."), e.Values)
}

func (b *Book) addPart(sort, name string) (requestPart, error) {
	switch sort {
	case "patron":
		p := &patron{Challenge: Challenge{Name: name}}
		b.patrons = append(b.patrons, p)
		return p, nil
	case "gift":
		g := &gift{name: name}
		b.gifts = append(b.gifts, g)
		return g, nil
	case "variety":
		name, err := datafile.WordOf(variety.Judged())(name)
		if err == nil && b.hasBreed(name) {
			err = fmt.Errorf("the variety %s is given twice", name)
		}
		v := &breed{name: name}
		b.breeds = append(b.breeds, v)
		return v, err
	default:
		return nil, fmt.Errorf("a heading here begins with patron, variety or gift, not %q", sort)
	}
}

func (b *Book) hasBreed(name string) bool {
	return slices.ContainsFunc(b.breeds, func(v *breed) bool { return v.name == name })
}

func noSuchKey(sort, key string, known []string) error {
	return fmt.Errorf("a %s has no key %q; the nearest is %s", sort, key, assets.Nearest(key, known))
}

func (p *patron) set(key string, values []string) (err error) {
	shared := slices.Concat([]string{"title", "story", "hint"}, RewardKeys, needKeys())
	switch key {
	case "who":
		p.Says.Who, err = readWords(values)
	case "from":
		p.from, err = datafile.Whole(values, 0, mostStanding)
	case "varieties":
		p.varieties, err = datafile.Each(values, datafile.WordOf(variety.Judged()))
	case "genes":
		p.genes = values
		err = variety.CheckSpecimen("wild", values...)
	case "judges":
		var at int
		at, err = datafile.Choose(strings.Join(values, ", "), []string{"points", "body", "colour", "edges", "pattern", "size"})
		p.judges = PointsAtLeast + Kind(at)
	default:
		if !slices.Contains(shared, key) {
			return noSuchKey("patron", key, append(shared, "who", "from", "varieties", "genes", "judges"))
		}
		return p.Challenge.set(key, values)
	}
	return datafile.About(key, err)
}

func (p *patron) check(b *Book) error {
	p.takePhrases("requests.patron." + p.Name)
	switch {
	case p.Says.Who == nil || p.Says.Title == nil || p.Says.Story == nil:
		return fmt.Errorf("needs a who, a title and a story")
	case len(p.Needs) > mostPatronNeeds || p.Gives.Cards() > mostPartGifts:
		return fmt.Errorf("may have at most %d needs, and give at most %d cards", mostPatronNeeds, mostPartGifts)
	case slices.ContainsFunc(p.Needs, func(n Need) bool { return n.Kind == Variety }):
		return fmt.Errorf("lists its varieties under the key varieties, and not as a need")
	case slices.ContainsFunc(p.Needs, func(n Need) bool { return n.Kind == Age && ages[n.Number] == "fry" }):
		return fmt.Errorf("cannot ask for a fry, as only an adult has points")
	}
	if at := slices.IndexFunc(p.varieties, func(name string) bool { return !b.hasBreed(name) }); at >= 0 {
		return fmt.Errorf("asks for %s, which has no heading [variety.%[1]q]", p.varieties[at])
	}
	return nil
}

func (v *breed) set(key string, values []string) (err error) {
	switch key {
	case "hint":
		v.hint, err = readWords(values)
	case "from":
		v.from, err = datafile.Whole(values, 0, mostStanding)
	case "handicap":
		v.handicap, err = datafile.Whole(values, 0, firstBar/2)
	default:
		return noSuchKey("variety", key, []string{"hint", "from", "handicap"})
	}
	return datafile.About(key, err)
}

func (v *breed) check(*Book) error {
	v.hint = orPhrase(v.hint, "requests.variety."+variety.Key(v.name)+".hint")
	if v.hint == nil {
		return fmt.Errorf("needs a hint")
	}
	return nil
}

func (g *gift) set(key string, values []string) (err error) {
	switch {
	case key == "from":
		g.from, err = datafile.Whole(values, 0, mostStanding)
	case slices.Contains(RewardKeys, key):
		err = g.gives.Set(key, values)
	default:
		return noSuchKey("gift", key, append([]string{"from"}, RewardKeys...))
	}
	return datafile.About(key, err)
}

func (g *gift) check(*Book) error {
	if g.gives.Cards() > mostPartGifts {
		return fmt.Errorf("may give at most %d cards", mostPartGifts)
	}
	return nil
}
