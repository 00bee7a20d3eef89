package appraisal

import (
	"cmp"
	"slices"
	"strings"

	"nishiki/assets"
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

// The marks from which a rule praises, and below which it finds a fault. Between them it may say what could be better.
const (
	praiseFrom = 78
	faultBelow = 35
)

const mostRemarks = 5

// finding is a rule's remark, with the hundredths of a point that it is about.
type finding struct {
	rule   *Rule
	words  string
	stakes int
}

// Remarks are those of Of without their Places, so no pattern is grown.
func (m *Measures) Remarks(looks *variety.Phenotype, koi *genome.Koi) (remarks []Remark) {
	praise, faults := findings(m, looks)
	// A better koi gets more praise. Each keeps room for the other kind, so there is always something to improve.
	praised := min(len(praise), max(int(m.Score(looks).Points)/10-4, 1), mostRemarks-1)
	faulted := min(len(faults), mostRemarks-praised)
	praised = min(len(praise), mostRemarks-faulted)
	for i, found := range slices.Concat(praise[:praised], faults[:faulted]) {
		rule := found.rule
		text := found.words
		if strings.Contains(text, colourSlot) {
			text = strings.ReplaceAll(text, colourSlot, colourFor(gauges[rule.gauge], looks, koi))
		}
		remarks = append(remarks, Remark{Rule: rule.Name, Part: rule.Part, Praise: i < praised, Text: text, gauge: rule.gauge})
	}
	return remarks
}

// findings lists what there is to say for and against a koi, the weightiest first.
func findings(m *Measures, looks *variety.Phenotype) (praise, faults []finding) {
	var weights [PartCount]int
	for rule := range InForce().For(looks) {
		weights[rule.Part] += rule.Weight
	}
	for rule := range InForce().For(looks) {
		mark := rule.mark(m)
		worth := func(marks int) int { return rule.Part.Most() * rule.Weight * marks / weights[rule.Part] }
		if mark >= praiseFrom && rule.words.praise != "" {
			praise = append(praise, finding{rule, rule.words.praise, worth(mark)})
		} else if words := rule.fault(m, mark); mark < praiseFrom && words != "" {
			faults = append(faults, finding{rule, words, worth(fullMark-mark) + spoiling(rule, mark)})
		}
	}
	weightier := func(a, b finding) int { return cmp.Compare(b.stakes, a.stakes) }
	slices.SortStableFunc(praise, weightier)
	slices.SortStableFunc(faults, weightier)
	return praise, faults
}

// spoiling is what a grave fault of pattern costs on top of its weight, as Score has it.
func spoiling(rule *Rule, mark int) int {
	if rule.Part != Pattern || mark >= faultBelow {
		return 0
	}
	return Pattern.Most() * (fullMark - mark) / 4
}

func (r *Rule) fault(m *Measures, mark int) string {
	const plainFaultBelow = 65 // for a rule that has no milder words
	switch {
	case mark >= faultBelow && r.words.fair != "":
		return r.words.fair
	case mark >= plainFaultBelow:
		return ""
	case int(m.Values[r.gauge]) < r.ideal[0]:
		return r.words.tooLittle
	default:
		return r.words.tooMuch
	}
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
