package filter

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
)

// mostValues is how many values of one property are offered.
const mostValues = 24

// propertyValue is something to ask of a mod's property: a text, or a number to reach.
type propertyValue struct {
	key, text string
	least     float64
}

// propertySurvey gathers the values of the mods' properties.
type propertySurvey struct {
	properties []c.Property
	texts      map[string]map[string]bool // by the property's key
	most       map[string]float64
}

func (v *propertySurvey) add(face *c.Face) {
	if v.texts == nil {
		v.properties = slices.DeleteFunc(c.Properties(), func(p c.Property) bool { return p.Owner() == "" })
		v.texts, v.most = map[string]map[string]bool{}, map[string]float64{}
	}
	for _, p := range v.properties {
		if p.Number != nil {
			if number := numberOf(p, face); number > v.most[p.Key] && !math.IsInf(number, 0) {
				v.most[p.Key] = number
			}
			continue
		}
		if v.texts[p.Key] == nil {
			v.texts[p.Key] = map[string]bool{}
		}
		if text := gametext.ModProperty(p, face); text != "" && len(v.texts[p.Key]) < mostValues {
			v.texts[p.Key][text] = true
		}
	}
}

// numberOf is the number as the player reads it.
func numberOf(p c.Property, face *c.Face) float64 {
	number, _ := strconv.ParseFloat(gametext.ModProperty(p, face), 64) // it is empty for 0
	return number
}

func (v *propertySurvey) values() (all []propertyValue) {
	for _, p := range v.properties {
		for _, text := range slices.Sorted(maps.Keys(v.texts[p.Key])) {
			all = append(all, propertyValue{key: p.Key, text: text})
		}
		for _, mark := range roundMarks(v.most[p.Key]) {
			all = append(all, propertyValue{key: p.Key, least: mark})
		}
	}
	return all
}

// roundMarks are a few round numbers up to some largest one. They seldom move as that grows.
func roundMarks(most float64) (marks []float64) {
	const mostMarks, finest = 6, 0.01
	for unit := finest; most > 0; unit *= 10 {
		for _, step := range [...]float64{unit, 2 * unit, 5 * unit} {
			if most/step >= mostMarks+1 {
				continue
			}
			for n := 1.0; n*step <= most+finest/2; n++ {
				marks = append(marks, math.Round(n*step/finest)/(1/finest))
			}
			return marks
		}
	}
	return nil
}

func (v propertyValue) quality() quality {
	all := c.Properties()
	p := all[slices.IndexFunc(all, func(p c.Property) bool { return p.Key == v.key })]
	q := quality{topic: ByProperty, id: "property " + v.key + " " + v.text}
	q.name = func() string { return assets.Say("garden.sieve.allele", gametext.Property(p), v.text) }
	q.test = func(s *Subject) bool { return gametext.ModProperty(p, s.Face()) == v.text }
	if v.text == "" {
		q.id += strconv.FormatFloat(v.least, 'f', -1, 64)
		q.name = func() string {
			return assets.Say("garden.sieve.property_least", gametext.Property(p), assets.Decimal(v.least, 0, 2))
		}
		q.test = func(s *Subject) bool { return numberOf(p, s.Face()) >= v.least }
	}
	return q
}
