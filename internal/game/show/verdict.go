package show

import (
	"slices"
	"strconv"

	"nishiki/assets"
	"nishiki/procgen/appraisal"
)

// Verdict is what the judge says of a round.
type Verdict struct {
	Winner string // why the winner beat the runner-up
	Own    string // what the player's koi lacked; it may be empty

	Allowances string // how the totals come about; empty if nothing was added to any koi
}

// ClassVerdict explains the class. It appraises koi, so it is a job for a worker.
func (r *Result) ClassVerdict() Verdict { return verdictOn(Ranked(r.Class)) }

// FinalVerdict is the same for the final.
func (r *Result) FinalVerdict() Verdict {
	verdict := verdictOn(Ranked(r.Final))
	if own := r.Own(); own.Award == FirstPlace && own.LengthCM < r.ChampionFromCM {
		verdict.Own = assets.SayLength(
			"shows.verdict.too_short",
			own.Name,
			assets.Centimetres(own.LengthCM),
			assets.Centimetres(r.ChampionFromCM),
		)
	}
	return verdict
}

func verdictOn(ranked []*Koi) (verdict Verdict) {
	if len(ranked) < 2 {
		return verdict
	}
	verdict.Winner = whyWon(ranked[0], ranked[1])
	verdict.Allowances = allowancesOf(ranked)
	if bonuses := bonusesOf(ranked); bonuses != "" {
		verdict.Allowances = assets.Sentences(verdict.Allowances, bonuses)
	}
	if at := slices.IndexFunc(ranked, func(koi *Koi) bool { return koi.Own }); at > 0 {
		verdict.Own = whatLacked(ranked[at], ranked[0])
	} else if at == 0 {
		verdict.Own = whatIsLeft(ranked[0])
	}
	return verdict
}

func allowancesOf(ranked []*Koi) string {
	var sums []string
	for _, koi := range ranked {
		if koi.Allowance > 0 {
			sums = append(sums, assets.Say("shows.verdict.sum", koi.Name, strconv.Itoa(int(koi.Score.Points)), strconv.Itoa(koi.Allowance)))
		}
	}
	if len(sums) == 0 {
		return ""
	}
	if !slices.ContainsFunc(ranked, func(koi *Koi) bool { return koi.Allowance != ranked[0].Allowance }) {
		return assets.Say("shows.verdict.same_allowance", strconv.Itoa(ranked[0].Allowance))
	}
	return assets.Say("shows.verdict.allowances", assets.List(sums))
}

func bonusesOf(ranked []*Koi) string {
	var sums []string
	for _, koi := range ranked {
		if koi.Bonus > 0 {
			sums = append(sums, assets.Say("shows.verdict.sum", koi.Name, strconv.Itoa(koi.Total()-koi.Bonus), strconv.Itoa(koi.Bonus)))
		}
	}
	if len(sums) == 0 {
		return ""
	}
	return assets.Say("shows.verdict.bonuses", assets.List(sums))
}

func whyWon(winner, second *Koi) string {
	lead := winner.Total() - second.Total()
	if lead == 0 && winner.LengthCM > second.LengthCM {
		return assets.SayLength("shows.verdict.longer", winner.Name, second.Name,
			assets.Centimetres(winner.LengthCM), assets.Centimetres(second.LengthCM))
	}
	if lead == 0 && winner.Score == second.Score {
		return assets.Say("shows.verdict.equal", winner.Name, second.Name)
	}
	part := widestGap(winner, second)
	opening := assets.Count("shows.verdict.wins", lead, winner.Name, second.Name)
	if lead == 0 {
		part = firstGap(winner, second)
		opening = assets.Say("shows.verdict.level", winner.Name, second.Name)
	}
	if lead > 0 && lead <= winner.Bonus-second.Bonus {
		return assets.Sentences(opening, assets.Say("shows.verdict.by_bonus"))
	}
	if lead > 0 && winner.Score.Points <= second.Score.Points {
		return assets.Sentences(opening, assets.Say("shows.verdict.by_allowance"))
	}
	reason := assets.Say("shows.verdict.decided", partWord(part), pointsIn(winner, part), pointsIn(second, part))
	return assets.Sentences(opening, withAdvantage(reason, winner, second, part))
}

func whatLacked(own, winner *Koi) string {
	if own.Score.Points >= winner.Score.Points {
		return whatIsLeft(own)
	}
	part := widestGap(winner, own)
	lack := assets.Say("shows.verdict.lacked", own.Name, partWord(part), pointsIn(own, part), pointsIn(winner, part))
	return withAdvantage(lack, winner, own, part)
}

// withAdvantage ends a sentence about a part with what the winner has over another koi there.
func withAdvantage(sentence string, winner, other *Koi, part appraisal.Part) string {
	if advantage := appraisal.Advantage(winner.Koi, other.Koi, part); advantage != "" {
		return assets.Say("shows.verdict.because", sentence, winner.Name, advantage)
	}
	return assets.Say("shows.verdict.plainly", sentence)
}

// whatIsLeft names the foremost fault of a koi that no other outscored.
func whatIsLeft(own *Koi) string {
	for _, remark := range appraisal.Of(own.Koi).Remarks {
		if !remark.Praise {
			return assets.Say("shows.verdict.left", own.Name, remark.Text)
		}
	}
	return ""
}

// widestGap is the part in which a koi leads another by the most.
func widestGap(better, worse *Koi) (widest appraisal.Part) {
	gap := func(part appraisal.Part) int { return int(better.Score.Parts[part]) - int(worse.Score.Parts[part]) }
	for part := range appraisal.PartCount {
		if gap(part) > gap(widest) {
			widest = part
		}
	}
	return widest
}

// firstGap is the part that breaks a tie between koi whose parts differ.
func firstGap(better, worse *Koi) (part appraisal.Part) {
	for better.Score.Parts[part] == worse.Score.Parts[part] {
		part++
	}
	return part
}

func partWord(part appraisal.Part) string { return assets.Say("shows.part." + part.String()) }

func pointsIn(koi *Koi, part appraisal.Part) string { return strconv.Itoa(int(koi.Score.Parts[part])) }

// String is such as "75 to 89 cm".
func (b Bracket) String() string {
	switch {
	case b.ToCM == 0 && b.FromCM == 0:
		return assets.Say("shows.size.any")
	case b.ToCM == 0:
		return assets.SayLength("shows.size.from", assets.Centimetres(b.FromCM))
	case b.FromCM == 0:
		return assets.SayLength("shows.size.up_to", assets.Centimetres(b.ToCM))
	default:
		return assets.SayLength("shows.size.between", assets.Centimetres(b.FromCM), assets.Centimetres(b.ToCM))
	}
}
