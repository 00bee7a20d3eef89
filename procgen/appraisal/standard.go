package appraisal

import (
	"reflect"
	"sync"

	"nishiki/assets"
	"nishiki/internal/lib/datafile"
)

// Standard returns the game's own rules, which no mod changes, and reports whether they are those in force.
// They are for scores that players compare with each other.
func Standard() (rules Rules, areInForce bool) {
	return standardRules(), reflect.DeepEqual(standardRules(), inForce())
}

var standardRules = sync.OnceValue(func() Rules {
	rules, err := readStandard()
	if err != nil {
		panic(err)
	}
	return rules
})

func readStandard() (rules Rules, err error) {
	names, err := assets.Files{}.List("judging", ".toml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, err := assets.Builtin(name)
		if err != nil {
			continue // it is a mod's
		}
		tables, err := datafile.Tables(name, text)
		if err != nil {
			return nil, err
		}
		for _, table := range tables {
			rule, err := readRule(table)
			if err != nil {
				return nil, err
			}
			rules = append(rules, rule)
		}
	}
	return rules, nil
}
