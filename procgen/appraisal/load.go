package appraisal

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

// Source is one file of rules.
type Source struct {
	Where string
	Text  []byte
}

// Load reads the rules from every file of the judging folder. An error names the file, the line and the cause.
func Load(files assets.Files) (*Rules, error) {
	names, err := files.List("judging", ".toml")
	if err != nil {
		return nil, err
	}
	var sources []Source
	for _, name := range names {
		text, err := files.Text(name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, Source{files.Where(name), text})
	}
	return Parse(sources)
}

// Parse is Load for files that have been read already.
func Parse(sources []Source) (*Rules, error) {
	rules := &Rules{Sources: sources}
	places := map[string]string{}
	for _, source := range sources {
		tables, err := datafile.Tables(source.Where, source.Text)
		if err != nil {
			return nil, err
		}
		for _, table := range tables {
			if first, taken := places[table.Name]; taken {
				return nil, fmt.Errorf("%s: there is a rule called %s already, at %s", table.Where, table.Name, first)
			}
			places[table.Name] = table.Where
			rule, err := readRule(table)
			if err != nil {
				return nil, err
			}
			rules.all = append(rules.all, rule)
		}
	}
	return rules, nil
}

var (
	requiredKeys = []string{"part", "measure", "ideal", "limits"}
	optionalKeys = []string{"weight", "for", "unless", "variety", "praise", "good", "fair", "too_little", "too_much", "better"}
)

func readRule(table datafile.Table) (Rule, error) {
	rule := Rule{Name: table.Name, Weight: 1}
	if err := table.Read(rule.set); err != nil {
		return rule, err
	}
	if rule.words == (wording{}) {
		rule.words = phrasesOf(rule.Name)
	}
	for _, required := range requiredKeys {
		at := slices.IndexFunc(table.Keys, func(key datafile.Key) bool { return key.Name == required })
		if at < 0 {
			return rule, fmt.Errorf("%s: the rule %s has no %s", table.Where, table.Name, required)
		}
		if required == "limits" && (rule.limit[0] > rule.ideal[0] || rule.limit[1] < rule.ideal[1]) {
			return rule, fmt.Errorf("%s: limits: must enclose the ideal, which is %d to %d", table.Keys[at].Where, rule.ideal[0], rule.ideal[1])
		}
	}
	return rule, nil
}

// phrasesOf finds the remarks of a rule that has none in its file.
func phrasesOf(rule string) wording {
	key := func(kind string) string {
		if key := "remarks." + rule + "." + kind; assets.InEnglish(key) {
			return key
		}
		return ""
	}
	return wording{key("praise"), key("good"), key("fair"), key("too_little"), key("too_much"), key("better"), true}
}

func (r *Rule) set(key string, values []string) (err error) {
	switch key {
	case "part":
		var part int
		part, err = chooseOne(values, partNames[:])
		r.Part = Part(part)
	case "measure":
		r.gauge, err = chooseOne(values, gaugeNames())
	case "weight":
		r.Weight, err = datafile.Whole(values, 1, 100)
	case "ideal":
		r.ideal, err = readSpan(values)
	case "limits":
		r.limit, err = readSpan(values)
	case "for":
		r.needs, err = readStyles(values)
	case "unless":
		r.bars, err = readStyles(values)
	case "variety":
		r.varieties, err = datafile.Each(values, readVariety)
	case "praise":
		r.words.praise, err = readWords(values)
	case "good":
		r.words.good, err = readWords(values)
	case "better":
		r.words.better, err = readWords(values)
	case "fair":
		r.words.fair, err = readWords(values)
	case "too_little":
		r.words.tooLittle, err = readWords(values)
	case "too_much":
		r.words.tooMuch, err = readWords(values)
	default:
		err = fmt.Errorf("a rule has no such key; the nearest is %s", assets.Nearest(key, slices.Concat(requiredKeys, optionalKeys)))
	}
	return err
}

func chooseOne(values, words []string) (int, error) {
	text, err := datafile.Prose(values)
	if err != nil {
		return 0, err
	}
	return datafile.Choose(text, words)
}

func gaugeNames() (names []string) {
	for _, g := range gauges {
		names = append(names, g.name)
	}
	return names
}

func readVariety(text string) (string, error) {
	all := variety.Judged()
	at, err := datafile.Choose(text, all)
	return all[at], err
}

func readSpan(values []string) (span [2]int, err error) {
	if len(values) != len(span) {
		return span, errors.New("takes the least and the most, such as [40, 70]")
	}
	if span[0], err = datafile.Whole(values[:1], 0, mostValue); err != nil {
		return span, err
	}
	span[1], err = datafile.Whole(values[1:], span[0], mostValue)
	return span, err
}

func readStyles(values []string) (chosen styles, err error) {
	var names []string
	for _, style := range styleTable {
		names = append(names, style.name)
	}
	for _, text := range values {
		at, err := datafile.Choose(text, names)
		if err != nil {
			return 0, err
		}
		chosen |= 1 << at
	}
	return chosen, nil
}

var slot = regexp.MustCompile(`\{[^}]*\}`)

func readWords(values []string) (string, error) {
	words, err := datafile.Prose(values)
	for _, found := range slot.FindAllString(words, -1) {
		if found != colourSlot {
			return "", fmt.Errorf("there is nothing to put in %s; a remark can have only %s", found, colourSlot)
		}
	}
	return words, err
}
