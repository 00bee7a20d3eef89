package tuner

import (
	_ "embed"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

//go:embed topics.toml
var topicsFile string

// The topics of the tunables that topics.toml does not place.
const (
	modsTopic  = "Mods"
	otherTopic = "Other"
)

// index is topics.toml, which explains it.
type index struct {
	Synonyms []string `json:"synonyms"`
	Topics   []*topic `json:"topics" toml:"topic"`
}

type topic struct {
	Name   string   `json:"name"`
	Groups []*group `json:"groups" toml:"group"`
}

type group struct {
	Name     string   `json:"name"`
	Words    string   `json:"words"`
	Hint     string   `json:"hint"`
	Surfaces []string `json:"surfaces"`
	Beside   string   `json:"beside"`
	Keys     string   `json:"-"`
	Also     string   `json:"-"`

	Entries  []assets.Entry `json:"entries" toml:"-"`
	Borrowed []string       `json:"borrowed" toml:"-"` // the keys of Also
}

// mustDecode reads one of the tuner's embedded files.
func mustDecode[T any](text string) (decoded T) {
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&decoded); err != nil {
		panic(err)
	}
	return decoded
}

// expand writes each word of a group's keys in full.
func expand(keys string) (patterns []string) {
	section := ""
	for word := range strings.FieldsSeq(keys) {
		if name, isSection := strings.CutSuffix(word, ":"); isSection {
			section = name
		} else {
			patterns = append(patterns, section+"."+word)
		}
	}
	return patterns
}

// rule is one pattern of a group.
type rule struct {
	pattern string
	group   *group
	entries []assets.Entry
}

// fit is how closely the rule describes a key, or 0 if it does not.
func (r *rule) fit(key string) int {
	if r.pattern == key {
		return math.MaxInt
	}
	if matches, _ := path.Match(r.pattern, key); matches { // a test finds a pattern that fits nothing
		return len(r.pattern)
	}
	return 0
}

func (x *index) rules() (rules []*rule) {
	for _, t := range x.Topics {
		for _, g := range t.Groups {
			for _, pattern := range expand(g.Keys) {
				rules = append(rules, &rule{pattern: pattern, group: g})
			}
		}
	}
	return rules
}

// bestRule is the first of the rules that fit a key most closely, or nil.
func bestRule(rules []*rule, key string) (best *rule) {
	bestFit := 0
	for _, r := range rules {
		if fit := r.fit(key); fit > bestFit {
			best, bestFit = r, fit
		}
	}
	return best
}

// newIndex gives every tunable one group.
func newIndex(outlines []assets.Outline) index {
	x := mustDecode[index](topicsFile)
	rules := x.rules()
	for _, outline := range outlines {
		unplaced := &group{Name: names.Capital(strings.ReplaceAll(outline.Name, "_", " "))}
		for _, entry := range slices.Concat(outline.Groups...) {
			if best := bestRule(rules, entry.Key); best != nil {
				best.entries = append(best.entries, entry)
			} else {
				unplaced.Entries = append(unplaced.Entries, entry)
			}
		}
		if len(unplaced.Entries) > 0 {
			x.add(topicOfUnplaced(outline.Name), unplaced)
		}
	}
	for _, r := range rules {
		r.group.Entries = append(r.group.Entries, r.entries...)
		r.group.Borrowed = expand(r.group.Also)
	}
	return x
}

func topicOfUnplaced(section string) string {
	if _, err := assets.Builtin("tuning/" + section + ".toml"); err != nil {
		return modsTopic
	}
	return otherTopic
}

func (x *index) add(topicName string, g *group) {
	i := slices.IndexFunc(x.Topics, func(t *topic) bool { return t.Name == topicName })
	if i < 0 {
		i = len(x.Topics)
		x.Topics = append(x.Topics, &topic{Name: topicName})
	}
	x.Topics[i].Groups = append(x.Topics[i].Groups, g)
}
