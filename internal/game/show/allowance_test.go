package show_test

import (
	"strings"
	"testing"

	"nishiki/internal/game/show"
	"nishiki/procgen/variety"
)

func TestHarderKoiHaveLargerAllowancesOnlyWhereAShowGivesThem(t *testing.T) {
	ladder := show.Default()
	before := -1
	for _, recipe := range []string{"Chagoi", "Benigoi", "Kohaku hue=blue/blue", "Kohaku ginrin=GG", "Showa"} {
		words := strings.Fields(recipe)
		looks := variety.Of(specimen(t, words[0], words[1:]...))
		allowance := ladder.AllowanceAt(ladder.Find(show.National), &looks)
		if allowance <= before || ladder.AllowanceAt(ladder.Find("village"), &looks) != 0 {
			t.Errorf("a %s has an allowance of %d, after one of %d, or has one in the village", looks.Name(), allowance, before)
		}
		before = allowance
	}
	if most := ladder.MostAllowanceAt(ladder.Find(show.National)); most != before {
		t.Errorf("the most is %d, want %d", most, before)
	}
}

func TestAnAllowanceCountsInBothRoundsAndTheVerdictStatesIt(t *testing.T) {
	ladder := *show.Default()
	generous := *ladder.Shows[0]
	generous.GivesAllowances = true
	ladder.Shows = []*show.Show{&generous}
	ladder.Allowances = []*show.Allowance{{Points: 12, Varieties: []string{"Kohaku"}}}
	result := ladder.Hold(show.Sitting{Show: generous.Name}, entrant(t, "kohaku", 80, 64), life().Husbandry())
	if own := result.Own(); own.Award != show.BestInShow || own.Total() != 76 ||
		!strings.Contains(result.ClassVerdict().Allowances, "allowance of 12") {
		t.Errorf("it wins %s, with %d points in its class", own.Award, own.Total())
	}
	verdict := result.FinalVerdict()
	if !strings.Contains(verdict.Allowances, "Hana 64+12") || !strings.Contains(verdict.Winner, "It is won on the allowance") {
		t.Errorf("the judge says %+v", verdict)
	}
}
