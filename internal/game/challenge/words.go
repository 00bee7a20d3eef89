package challenge

import (
	"path"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

// Words are a file's own, or else a phrase of the catalogue. They are nil if there are neither.
type Words = assets.FlatMessage

// Wording is what the player reads of a chapter or a challenge.
type Wording struct {
	Title       Words
	About       Words // of a chapter
	Story, Hint Words
	Who         Words // asks for it, if it is a request
}

func readWords(values []string) (Words, error) {
	text, err := datafile.Prose(values)
	if text == "" {
		return nil, err
	}
	return assets.Flatten(assets.Verbatim(text)), err
}

// orPhrase is the words if the file gave them, and else a phrase if there is one.
func orPhrase(own Words, key string) Words {
	if own != nil || !assets.InEnglish(key) {
		return own
	}
	return assets.Flatten(assets.NewMessage(key))
}

func (c *Chapter) takePhrases(file string) {
	stem := "challenges.chapter." + strings.TrimSuffix(path.Base(file), ".toml")
	if c.Says.Title == nil { // a chapter with a title of its own is another chapter
		c.Says.About = orPhrase(c.Says.About, stem+".about")
	}
	c.Says.Title = orPhrase(c.Says.Title, stem+".title")
	for _, asked := range c.Challenges {
		asked.takePhrases("challenges." + asked.Name)
	}
}

func (c *Challenge) takePhrases(stem string) {
	if c.Says.Title != nil { // the same holds for a challenge
		return
	}
	c.Says.Who = orPhrase(c.Says.Who, stem+".who")
	c.Says.Title = orPhrase(c.Says.Title, stem+".title")
	c.Says.Story = orPhrase(c.Says.Story, stem+".story")
	c.Says.Hint = orPhrase(c.Says.Hint, stem+".hint")
}

// storyOf is a patron's story about a variety. A file writes {koi} where a phrase has {0}.
func (p *patron) storyOf(name string) Words {
	if key := p.Says.Story[0].Key; key != "" {
		return assets.Flatten(assets.NewMessage(key, variety.Message(name)))
	}
	return assets.Flatten(assets.Verbatim(strings.ReplaceAll(p.Says.Story.String(), "{koi}", variety.Called(name))))
}

func joined(first, second Words) Words {
	if second == nil {
		return first
	}
	return assets.Flatten(assets.NewMessage("format.sentences", first, second))
}
