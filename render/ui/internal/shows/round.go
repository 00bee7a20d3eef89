package shows

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
)

// round is the judging of a class or of the final. It is timed in beats, and the judge spends one on each part.
type round struct {
	koi      []show.Koi
	exhibits []*exhibit
	ranked   []int // the vats, from the winner's down
	verdict  show.Verdict
	final    bool
	beats    float32 // so far
}

// A vat takes a beat to come forward, one for each part, and some to be read. Then each ribbon has a moment.
const (
	vatBeats    = 1 + float32(appraisal.PartCount) + 1.5
	ribbonBeats = 1.5
)

// newRounds is a job for a worker. own is the player's koi with the ribbons that it came with.
func newRounds(result *show.Result, own c.Thing, life *c.Breeding) []*round {
	rounds := []*round{{koi: result.Class, verdict: result.ClassVerdict()}}
	if len(result.Final) > 0 {
		rounds = append(rounds, &round{koi: result.Final, verdict: result.FinalVerdict(), final: true})
	}
	for _, r := range rounds {
		for _, one := range r.koi {
			thing := c.KoiThing(one.Record)
			thing.Extras = one.Extras
			if one.Own {
				thing.Ribbons, thing.Twin = own.Ribbons, own.Twin
			}
			r.exhibits = append(r.exhibits, newExhibit(thing, life))
		}
		for _, placed := range show.Ranked(r.koi) {
			r.ranked = append(r.ranked, slices.IndexFunc(r.koi, func(one show.Koi) bool { return one.Record == placed.Record }))
		}
	}
	return rounds
}

func (r *round) ribbons() int {
	if r.final {
		return 1
	}
	return int(c.FirstPlace)
}

func (r *round) judgedBeats() float32 { return vatBeats * float32(len(r.koi)) }

func (r *round) allBeats() float32 { return r.judgedBeats() + ribbonBeats*float32(r.ribbons()) }

func (r *round) over() bool { return r.beats >= r.allBeats() }

// vat is the one that the judge stands at. It reports false once all have been seen.
func (r *round) vat() (int, bool) { return int(r.beats / vatBeats), r.beats < r.judgedBeats() }

// partsSeen is how many parts of a vat's koi have been judged, with a fraction for the one in hand.
func (r *round) partsSeen(vat int) float32 {
	return scalar.Clamp(r.beats-vatBeats*float32(vat)-1, 0, float32(appraisal.PartCount))
}

// score is the points that a vat's koi has been given so far.
func (r *round) score(vat int) (score appraisal.Score) {
	for part, points := range r.koi[vat].Score.Parts {
		score.Parts[part] = uint8(float32(points)*scalar.Smoothstep(0, 0.6, r.partsSeen(vat)-float32(part)) + 0.5)
		score.Points += score.Parts[part]
	}
	return score
}

// remarks are those that the judge has made so far on a vat's koi.
func (r *round) remarks(vat int) []appraisal.Remark {
	all := r.exhibits[vat].remarks
	if at := slices.IndexFunc(all, func(remark appraisal.Remark) bool { return float32(remark.Part) >= r.partsSeen(vat) }); at >= 0 {
		return all[:at]
	}
	return all
}

// award is the ribbon that hangs on a vat by now. The lowest is given first.
func (r *round) award(vat int) c.Award {
	place := slices.Index(r.ranked, vat)
	switch given := r.beats >= r.judgedBeats()+ribbonBeats*float32(r.ribbons()-place); {
	case place >= r.ribbons() || !given:
		return 0
	case r.final:
		return c.BestInShow
	default:
		return c.FirstPlace - c.Award(place)
	}
}

// ribbonsGiven counts the awards so far.
func (r *round) ribbonsGiven() int { return int(max(r.beats-r.judgedBeats(), 0) / ribbonBeats) }

// hurry goes on to the next vat, or to the verdict.
func (r *round) hurry() {
	if vat, judging := r.vat(); judging {
		r.beats = vatBeats * float32(vat+1)
	} else {
		r.beats = r.allBeats()
	}
}

// own is the vat of the player's koi, or -1.
func (r *round) own() int { return slices.IndexFunc(r.koi, func(one show.Koi) bool { return one.Own }) }
