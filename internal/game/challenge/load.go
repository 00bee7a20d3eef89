package challenge

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/lib/datafile"
)

// Load reads a chapter from each file of the challenges folder. An error names the file, the line and the cause.
func Load(files assets.Files) (*Book, error) {
	names, err := files.List("challenges", ".toml")
	if err != nil {
		return nil, err
	}
	r := reader{places: map[string]string{}}
	for _, name := range names {
		text, err := files.Text(name)
		if err != nil {
			return nil, err
		}
		if err := r.readChapter(name, files.Where(name), text); err != nil {
			return nil, err
		}
	}
	r.dropStranded()
	if err := r.checkOrder(); err != nil {
		return nil, err
	}
	if err := r.book.loadRequests(files); err != nil {
		return nil, err
	}
	r.book.Catalogue, err = catalogue.Load(files, r.challengeNames())
	if err != nil {
		return nil, err
	}
	return &r.book, nil
}

type reader struct {
	book   Book
	places map[string]string // the file and line of each challenge, as NAME, and of each of its keys, as NAME.KEY
}

func (r *reader) readChapter(name, file string, text []byte) error {
	entries, err := datafile.Scan(file, text)
	if err != nil {
		return err
	}
	var chapter Chapter
	for _, e := range entries {
		if err := r.take(&chapter, e); err != nil {
			return fmt.Errorf("%s: %w", e.Where, err)
		}
	}
	chapter.takePhrases(name)
	for _, c := range chapter.Challenges {
		if missing := c.missing(); missing != "" {
			return fmt.Errorf("%s: the challenge %s has no %s", r.places[c.Name], c.Name, missing)
		}
		if err := c.checkPlantNeeds(); err != nil {
			return fmt.Errorf("%s: %w", r.places[c.Name], err)
		}
	}
	switch {
	case len(chapter.Challenges) == 0: // an empty override takes a chapter out
	case chapter.Says.Title == nil:
		return fmt.Errorf(`%s:1: the chapter has no title; begin the file with title = "..."`, file)
	default:
		r.book.Chapters = append(r.book.Chapters, chapter)
	}
	return nil
}

func (r *reader) take(chapter *Chapter, e datafile.Entry) error {
	name, full := e.Path[0], strings.Join(e.Path, ".")
	if len(e.Path) == 1 && !e.Table {
		return chapter.set(name, e.Values)
	}
	at := slices.IndexFunc(chapter.Challenges, func(c *Challenge) bool { return c.Name == name })
	if first, taken := r.places[name]; at < 0 && taken {
		return fmt.Errorf("there is a challenge called %s already, at %s", name, first)
	} else if first, given := r.places[full]; given {
		return fmt.Errorf("%s is given twice; the first is at %s", full, first)
	}
	r.places[full] = e.Where
	if at < 0 {
		at, r.places[name] = len(chapter.Challenges), e.Where
		chapter.Challenges = append(chapter.Challenges, &Challenge{Name: name})
	}
	if e.Table {
		return nil
	}
	return chapter.Challenges[at].set(strings.Join(e.Path[1:], "."), e.Values)
}

func (c *Challenge) missing() string {
	switch {
	case c.Says.Title == nil:
		return "title"
	case c.Says.Hint == nil:
		return "hint"
	case c.Picture.Variety == "" && !c.ForPlant():
		return "picture"
	case len(c.Needs) == 0:
		return `needs, such as needs.variety = "Kohaku"`
	default:
		return ""
	}
}

// ownPrefix begins the names of the challenges that came after the first release, when a mod may have had any other.
const ownPrefix = "nishiki."

// dropStranded leaves out those of the game's newer challenges that wait for one that a mod has taken away.
func (r *reader) dropStranded() {
	stranded := func(c *Challenge) bool {
		return strings.HasPrefix(c.Name, ownPrefix) && slices.ContainsFunc(c.After, func(name string) bool { return r.book.Find(name) == nil })
	}
	for {
		all := r.book.All()
		at := slices.IndexFunc(all, stranded)
		if at < 0 {
			break
		}
		for n := range r.book.Chapters {
			chapter := &r.book.Chapters[n]
			chapter.Challenges = slices.DeleteFunc(chapter.Challenges, func(c *Challenge) bool { return c == all[at] })
		}
	}
	r.book.Chapters = slices.DeleteFunc(r.book.Chapters, func(chapter Chapter) bool { return len(chapter.Challenges) == 0 })
}

func (r *reader) challengeNames() (names []string) {
	for _, c := range r.book.All() {
		names = append(names, c.Name)
	}
	return names
}

// checkOrder refuses challenges that could never open.
func (r *reader) checkOrder() error {
	all, checked := r.book.All(), map[string]bool{}
	names := r.challengeNames()
	var visit func(c *Challenge, trail []string) error
	visit = func(c *Challenge, trail []string) error {
		if checked[c.Name] {
			return nil
		}
		where := r.places[c.Name+".after"]
		if at := slices.Index(trail, c.Name); at >= 0 {
			return fmt.Errorf("%s: %s can never open: %s after %[2]s", where, c.Name, strings.Join(trail[at:], " after "))
		}
		for _, name := range c.After {
			before := r.book.Find(name)
			if before == nil {
				return fmt.Errorf("%s: no challenge is called %q; the nearest is %s", where, name, assets.Nearest(name, names))
			}
			if err := visit(before, append(trail, c.Name)); err != nil {
				return err
			}
		}
		checked[c.Name] = true
		return nil
	}
	for _, c := range all {
		if err := visit(c, nil); err != nil {
			return err
		}
	}
	return nil
}
