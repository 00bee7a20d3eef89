// Package challenge reads the book of challenges, and judges koi against them.
package challenge

import (
	"slices"
	"sync"

	"nishiki/assets"
	"nishiki/internal/game/catalogue"
)

// Book is all the challenges. It never changes, so threads share it freely.
type Book struct {
	Chapters []Chapter // in the order of their files' names
	// Catalogue says what the challenges and the shows unlock.
	Catalogue catalogue.Catalogue

	patrons []*patron
	breeds  []*breed
	gifts   []*gift
}

// Chapter is the challenges of one file.
type Chapter struct {
	Says       Wording
	Challenges []*Challenge
}

// Challenge asks for a koi, or for a plant.
type Challenge struct {
	Name    string // stable across releases: progress is saved by it
	Says    Wording
	After   []string // the challenges that must all be complete before it opens
	Picture Recipe
	Needs   []Need
	Gives   Reward
}

// Default is the embedded book.
var Default = sync.OnceValue(func() *Book {
	book, err := Load(assets.Files{})
	if err != nil {
		panic(err)
	}
	return book
})

// All lists the challenges in the order of the book.
func (b *Book) All() (all []*Challenge) {
	for _, chapter := range b.Chapters {
		all = append(all, chapter.Challenges...)
	}
	return all
}

// Find returns the challenge of some name, or nil.
func (b *Book) Find(name string) *Challenge {
	for _, chapter := range b.Chapters {
		if at := slices.IndexFunc(chapter.Challenges, func(c *Challenge) bool { return c.Name == name }); at >= 0 {
			return chapter.Challenges[at]
		}
	}
	return nil
}

// Fits reports whether a koi meets every need.
func (c *Challenge) Fits(koi Koi) bool {
	for n := range c.Needs {
		if !c.Needs[n].Met(koi) {
			return false
		}
	}
	return true
}

// Miss is 0 for a koi that fits, and larger the further it is from that.
func (c *Challenge) Miss(koi Koi) (miss float32) {
	for n := range c.Needs {
		miss += c.Needs[n].Miss(koi)
	}
	return miss
}

// Lacks says, in a sentence for each need that a koi does not meet, what is wrong with it.
func (c *Challenge) Lacks(koi Koi) (lacks []string) {
	for n := range c.Needs {
		if !c.Needs[n].Met(koi) {
			lacks = append(lacks, c.Needs[n].Lack(koi))
		}
	}
	return lacks
}
