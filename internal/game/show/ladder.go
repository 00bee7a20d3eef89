// Package show reads the ladder of koi shows, breeds the rivals of each sitting, and judges it.
package show

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/variety"
)

// Ladder is all the shows, and the classes that they share. It never changes, so threads share it freely.
type Ladder struct {
	Shows   []*Show  // each after the one that opens it
	Classes []*Class // a koi is in the last one that takes it
	Sizes   []*Size  // the smallest first

	Allowances []*Allowance // a koi gets the last one that takes it
}

// Show is one rung of the ladder.
type Show struct {
	Name         string // stable across releases: ribbons and progress are saved by it
	Title, About string // empty where the catalogue has the words
	After        string // the show at which a ribbon opens this one; empty if it is always open
	EveryS       int    // the time between sittings

	Stock          int  // the rivals' founders, from 0 for wild stock to 100 for only good alleles
	Rivals         Span // the points of the rivals in a class, with any allowance
	Finalists      Span // the points of the other classes' winners, with any allowance
	ChampionFromCM int  // the least length of a champion

	GivesAllowances bool // they count in the class and in the final

	Prizes [BestInShow + 1]challenge.Reward // for the first time that the player reaches each award
	Again  challenge.Reward                 // for each later champion
}

// Span is a range of points, with both ends.
type Span struct{ Low, High int }

// Class is the koi that are judged together, if they are also of one Size.
type Class struct {
	Name, Title string
	Varieties   []string // varieties or families, of which a koi must be one; empty for any
	Traits      []string // as Phenotype.Traits names them; a koi must show all
	Rivals      []challenge.Recipe
	ModRules
}

// Size is a class by length. It reaches up to the next one.
type Size struct {
	Name   string
	FromCM int
}

type loaded struct {
	layers *[]origin.Layer
	ladder *Ladder
}

var lastLoaded atomic.Pointer[loaded]

// Activate makes this the Default on every thread, until other mods are installed.
func (l *Ladder) Activate() { lastLoaded.Store(&loaded{origin.Layers(), l}) }

// Default is the ladder that was last activated, or else that of the game and the mods that are installed.
func Default() *Ladder {
	layers := origin.Layers()
	if last := lastLoaded.Load(); last != nil && last.layers == layers {
		return last.ladder
	}
	ladder, err := Load(assets.Files{})
	if err != nil { // a mod with bad shows is refused, so its file has been spoiled since
		ladder = &Ladder{}
	}
	lastLoaded.Store(&loaded{layers, ladder})
	return ladder
}

// Find returns the show of some name, or nil.
func (l *Ladder) Find(name string) *Show {
	if at := slices.IndexFunc(l.Shows, func(s *Show) bool { return s.Name == name }); at >= 0 {
		return l.Shows[at]
	}
	return nil
}

// ClassOf is the class of a koi that has nothing from mods. Load makes sure that every koi has one.
func (l *Ladder) ClassOf(looks *variety.Phenotype) *Class {
	return l.lastClass(looks, func(rules *ModRules) bool { return !rules.selects() })
}

func (l *Ladder) lastClass(looks *variety.Phenotype, admitted func(*ModRules) bool) *Class {
	traits := looks.Traits()
	for _, class := range slices.Backward(l.Classes) {
		if class.takes(looks.Variety, traits) && admitted(&class.ModRules) {
			return class
		}
	}
	return l.Classes[0]
}

func (c *Class) takes(name string, traits []string) bool {
	for _, trait := range c.Traits {
		if !slices.Contains(traits, trait) {
			return false
		}
	}
	return isAmong(name, c.Varieties)
}

// isAmong reports whether a variety is one of some varieties or families. An empty list takes any.
func isAmong(name string, kinds []string) bool {
	return len(kinds) == 0 || slices.ContainsFunc(kinds, func(kind string) bool { return strings.Contains(name, kind) })
}

// Bracket is the lengths of a size class, with both ends. ToCM is 0 for the largest class.
type Bracket struct{ FromCM, ToCM int }

// BracketOf is the size class of a length.
func (l *Ladder) BracketOf(lengthCM int) (bracket Bracket) {
	for _, size := range l.Sizes {
		if size.FromCM > lengthCM {
			bracket.ToCM = size.FromCM - 1
			break
		}
		bracket.FromCM = size.FromCM
	}
	return bracket
}

// Centimetres rounds a length as cards show it.
func Centimetres(lengthM float32) int { return int(math.Round(float64(100 * lengthM))) }

// ClosingS is how long before a sitting its entries close. The rivals are bred meanwhile.
const ClosingS = 20

// NextSitting numbers the first sitting that still takes entries at a time on the garden's clock.
func (s *Show) NextSitting(nowS float64) int { return int((nowS+ClosingS)/float64(s.EveryS)) + 1 }

// HeldS is when a sitting is judged.
func (s *Show) HeldS(sitting int) float64 { return float64(sitting) * float64(s.EveryS) }

// Called is the show's name as the player reads it.
func (s *Show) Called() string { return wordsFor(s.Title, "shows.name.", s.Name).String() }

// Story is what the player reads about the show. It may be empty.
func (s *Show) Story() string {
	key := "shows.about." + s.Name
	if phrase := assets.Say(key); s.About == "" && phrase != key {
		return phrase
	}
	return s.About
}

// Called is the name of any show as the player reads it, also that of an absent mod.
func (l *Ladder) Called(show string) string { return l.Message(show).String() }

// Message is Called, to be worded later.
func (l *Ladder) Message(show string) fmt.Stringer {
	if known := l.Find(show); known != nil {
		return wordsFor(known.Title, "shows.name.", show)
	}
	return wordsFor("", "shows.name.", show)
}

// ClassCalled is the same for a class.
func (l *Ladder) ClassCalled(class string) string {
	title := ""
	if at := slices.IndexFunc(l.Classes, func(c *Class) bool { return c.Name == class }); at >= 0 {
		title = l.Classes[at].Title
	}
	return wordsFor(title, "shows.class.", class).String()
}

// wordsFor prefers a title from a file, then a phrase, and then the name itself.
func wordsFor(title, prefix, name string) fmt.Stringer {
	if title != "" {
		return assets.Verbatim(title)
	}
	return assets.Named(prefix, name)
}
