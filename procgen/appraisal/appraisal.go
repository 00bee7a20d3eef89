// Package appraisal gives a koi points as a show's judge would, and says why.
//
// A koi is first measured as it will be when full-grown. The rules in assets/judging then turn measures into points.
// Both steps use only integers, so points are the same on every machine.
package appraisal

import (
	"nishiki/assets"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

// Part is one side of a koi that a judge gives points for.
type Part uint8

// The parts, in the order in which a judge weighs them.
const (
	Body Part = iota
	Colour
	Edges
	Pattern
	Size
	PartCount
)

var (
	partNames  = [PartCount]string{"body", "colour", "edges", "pattern", "size"}
	partPoints = [PartCount]int{32, 26, 12, 22, 8}
)

func (p Part) String() string { return partNames[p] }

// Name is what the player reads.
func (p Part) Name() string { return assets.Say("judging.part." + p.String()) }

// Most is the points of a perfect koi in this part. The parts add up to 100.
func (p Part) Most() int { return partPoints[p] }

// Score is a koi's points, which are the sum of its parts.
type Score struct {
	Points uint8
	Parts  [PartCount]uint8
}

// Appraisal is a score with its reasons.
type Appraisal struct {
	Score
	Remarks []Remark // praise first, and of each kind what stands out most
}

// Of grows a koi's pattern and appraises it. That takes a fraction of a millisecond.
func Of(koi genome.Koi) Appraisal {
	grown := pattern.Grow(koi)
	looks := variety.Judge(koi.Traits(), grown)
	view := see(&koi, grown)
	measures := view.measures()
	remarks := measures.Remarks(&looks, &koi)
	for i, remark := range remarks {
		remarks[i].Places = gauges[remark.gauge].point(view)
		if len(remarks[i].Places) == 0 {
			remarks[i].Places = back.places()
		}
	}
	return Appraisal{Score: measures.Score(&looks), Remarks: remarks}
}

// Survey grows a koi's pattern, names its variety and measures it.
func Survey(koi genome.Koi) (variety.Phenotype, Measures) {
	grown := pattern.Grow(koi)
	return variety.Judge(koi.Traits(), grown), Measure(&koi, grown)
}

// ScoreOf is Of without the remarks.
func ScoreOf(koi genome.Koi) Score {
	looks, measures := Survey(koi)
	return measures.Score(&looks)
}

// Score applies the rules in force. Each part is the weighted mean of the marks of its rules.
// A quarter of the pattern goes by its worst mark alone, because one fault spoils a pattern however good the rest is.
func (m *Measures) Score(looks *variety.Phenotype) Score { return m.ScoreBy(InForce(), looks) }

// ScoreBy is Score by any rules.
func (m *Measures) ScoreBy(rules *Rules, looks *variety.Phenotype) Score {
	var earned, possible [PartCount]int
	worst := fullMark
	for rule := range rules.For(looks) {
		mark := rule.mark(m)
		earned[rule.Part] += rule.Weight * mark
		possible[rule.Part] += rule.Weight * fullMark
		if rule.Part == Pattern {
			worst = min(worst, mark)
		}
	}
	earned[Pattern] = (3*earned[Pattern] + possible[Pattern]*worst/fullMark) / 4
	var score Score
	for part := range PartCount {
		points := part.Most() / 2 // a mod has taken all the part's rules away
		if possible[part] > 0 {
			points = (part.Most()*earned[part] + possible[part]/2) / possible[part]
		}
		score.Parts[part] = uint8(points)
		score.Points += uint8(points)
	}
	return score
}
