package appraisal

import (
	"reflect"
	"sync"

	"nishiki/assets"
)

// Standard returns the game's own rules, which no mod changes, and reports whether they are those in force.
// They are for scores that players compare with each other.
func Standard() (rules *Rules, areInForce bool) {
	return standardRules(), reflect.DeepEqual(standardRules().all, InForce().all)
}

var standardRules = sync.OnceValue(func() *Rules {
	names, _ := assets.Files{}.List("judging", ".toml") // a mod with a misnamed file is never installed
	var sources []Source
	for _, name := range names {
		if text, err := assets.Builtin(name); err == nil { // or else it is a mod's
			sources = append(sources, Source{name, text})
		}
	}
	rules, err := Parse(sources)
	if err != nil {
		panic(err)
	}
	return rules
})
