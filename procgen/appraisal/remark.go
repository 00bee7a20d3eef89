package appraisal

import (
	"cmp"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// Remark is one reason for a score, such as "a clean white nose".
type Remark struct {
	Rule   string
	Part   Part
	Praise bool
	Text   string  // it begins with a small letter, and has no full stop
	Places []Place // where it can be seen. Of gives every remark some.

	gauge int
}

func (r Remark) String() string { return r.Text }

// colourSlot in a remark stands for the pigment that the rule looks at.
const colourSlot = "{colour}"

// The marks from which a rule has each kind of words. docs/judging.md gives them too.
const (
	praiseFrom = 78
	goodFrom   = 60
	fairFrom   = 28
	// plainFaultBelow is for a rule that has no mild words.
	plainFaultBelow = 65
)

const (
	leastRemarks = 3
	mostRemarks  = 5
	mostFaults   = 3
)

// finding is a rule's remark, and how much it stands out on one koi.
type finding struct {
	rule     *Rule
	words    string
	praise   bool
	salience int
}

// Remarks are those of Of without their Places, so no pattern is grown.
func (m *Measures) Remarks(looks *variety.Phenotype, koi *genome.Koi) (remarks []Remark) {
	for _, found := range choose(findings(m, looks, koi.Seed)) {
		rule := found.rule
		remarks = append(remarks, Remark{
			Rule: rule.Name, Part: rule.Part, Praise: found.praise, Text: rule.fill(found.words, looks, koi), gauge: rule.gauge,
		})
	}
	return remarks
}

// findings lists all that there is to say of a koi, first what stands out most from its own general level.
// Going by the points at stake would give every koi the same few remarks.
func findings(m *Measures, looks *variety.Phenotype, seed uint32) (all []finding) {
	whim := scalar.Chance{State: uint64(seed)}
	level := int(m.Score(looks).Points)
	for rule := range InForce().For(looks) {
		mark := rule.mark(m)
		found := finding{rule: rule, salience: 2 * (level - mark)}
		switch words := rule.words; {
		case mark >= praiseFrom && words.good == "": // a koi is free of many faults, so its seed picks among them
			found = finding{rule, words.praise, true, 2 + int(whim.Uint64()%32)}
		case mark >= praiseFrom:
			found = finding{rule, words.praise, true, 2*(mark-level) + 20}
		case mark >= max(goodFrom, level) && words.good != "":
			found = finding{rule, words.good, true, 2 * (mark - level)}
		case mark >= fairFrom && words.fair != "":
			found.words = words.fair
		case mark < plainFaultBelow:
			found.words = rule.fault(m)
			found.salience += fullMark - plainFaultBelow
		}
		if found.words != "" {
			found.salience = found.salience * min(rule.Weight+2, 6) / 6
			all = append(all, found)
		}
	}
	slices.SortStableFunc(all, func(a, b finding) int { return cmp.Compare(b.salience, a.salience) })
	return all
}

// choose takes the foremost praise and the foremost fault, and then whatever else stands out. Praise comes first.
func choose(all []finding) []finding {
	var praise, faults []finding
	for _, found := range all {
		kind, other := &faults, praise
		if found.praise {
			kind, other = &praise, faults
		}
		taken := len(*kind) + max(len(other), 1) // a place is kept for the other kind
		room := taken < mostRemarks && (found.praise || len(faults) < mostFaults)
		if len(*kind) == 0 || taken < leastRemarks || room && found.salience > 0 {
			*kind = append(*kind, found)
		}
	}
	return append(praise, faults...)
}

func (r *Rule) fault(m *Measures) string {
	if int(m.Values[r.gauge]) < r.ideal[0] {
		return r.words.tooLittle
	}
	return r.words.tooMuch
}

// Advantage says what one koi has over another in a part, such as "the fuller body". It is empty if no rule that
// judges them both prefers the first. It grows both patterns.
func Advantage(koi, other genome.Koi, part Part) (words string) {
	looks, measures := Survey(koi)
	otherLooks, otherMeasures := Survey(other)
	shared := slices.Collect(InForce().For(&otherLooks))
	widest := 0
	for rule := range InForce().For(&looks) {
		gap := rule.Weight * (rule.mark(&measures) - rule.mark(&otherMeasures))
		if rule.Part == part && rule.words.better != "" && gap > widest && slices.Contains(shared, rule) {
			widest = gap
			words = rule.fill(rule.words.better, &looks, &koi)
		}
	}
	return words
}

func (r *Rule) fill(words string, looks *variety.Phenotype, koi *genome.Koi) string {
	if r.words.phrases {
		words = assets.Say(words, colourSlot)
	}
	if !strings.Contains(words, colourSlot) {
		return words
	}
	return strings.ReplaceAll(words, colourSlot, colourFor(gauges[r.gauge], looks, koi))
}

// colourFor names the patches' pigment for a gauge of patches, and otherwise the uppermost colour.
func colourFor(g gauge, looks *variety.Phenotype, koi *genome.Koi) string {
	pigment := koi.Traits().Layers[genome.PatchLayer]
	if g.name == "depth" || !slices.Contains(looks.Colors[:], pigment) || pigment == genome.NoPigment {
		pigment = looks.Colors[0]
		for _, other := range looks.Colors {
			if isColour(other) {
				pigment = other
			}
		}
	}
	return assets.Say("judging.pigment." + pigment.String())
}
