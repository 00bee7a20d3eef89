package challenge_test

import (
	"strings"
	"testing"
	"time"

	"nishiki/internal/game/challenge"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
)

func TestAWeekIsTheISOWeekInUTCWhereverTheClockIs(t *testing.T) {
	zones := []*time.Location{time.FixedZone("east", 14*3600), time.FixedZone("west", -11*3600)}
	for now := time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC); now.Year() < 2029; now = now.Add(7 * time.Hour) {
		week := challenge.WeekOf(now)
		year, number := now.ISOWeek()
		itsYear, itsNumber := week.Start().ISOWeek()
		if year != itsYear || number != itsNumber || week.DaysLeft(now) != 7-(int(now.Weekday())+6)%7 {
			t.Fatalf("%v lies in the week from %v, with %d days left", now, week.Start(), week.DaysLeft(now))
		}
		for _, zone := range zones {
			if challenge.WeekOf(now.In(zone)) != week {
				t.Fatalf("%v lies in another week", now.In(zone))
			}
		}
	}
	if challenge.WeekOf(time.Time{}).Theme() == nil {
		t.Error("a clock that was never set has no theme")
	}
}

// Friends may have different releases, so these must never change.
func TestADateAndAKoiAlwaysGiveTheSameThemeAndBonus(t *testing.T) {
	koi := challenge.Koi{Looks: &variety.Phenotype{RedCover: 0.45, BlackCover: 0.38}}
	koi.Parts[appraisal.Body] = uint8(appraisal.Body.Most() / 2)
	koi.Parts[appraisal.Pattern] = uint8(appraisal.Pattern.Most())
	for _, want := range []struct {
		date, title string
		bonus       int
	}{
		{"2027-01-04", "Red and white", 50},
		{"2027-01-17", "Heavyweights", 25},
		{"2027-01-18", "The longest night", 20},
		{"2027-02-03", "Deep snow", 25},
		{"2027-06-28", "Red and white", 50},
	} {
		date, _ := time.Parse(time.DateOnly, want.date)
		theme := challenge.WeekOf(date).Theme()
		if title := theme.Challenge().Says.Title.String(); title != want.title || theme.Bonus(koi) != want.bonus {
			t.Errorf("got %s with %d, want %+v", title, theme.Bonus(koi), want)
		}
	}
}

func TestEveryThemeHasWordsAndAPictureThatScoresWell(t *testing.T) {
	if testing.Short() {
		t.Skip("it grows thousands of patterns")
	}
	for week := challenge.Week(0); week == 0 || week.Theme() != challenge.Week(0).Theme(); week++ {
		theme := week.Theme()
		asked, koi := theme.Challenge(), challenge.Adult(theme.Model().Example())
		if said := asked.Says.Title.String() + asked.Says.Story.String() + theme.Prizes() + theme.Measured(
			koi,
		); strings.Contains(said, "week.t") ||
			strings.ContainsAny(said, "{_") {
			t.Errorf("%s says %q", asked.Name, said)
		}
		if bonus := theme.Bonus(koi); !asked.Fits(koi) || bonus < challenge.MostBonus*3/4 || bonus > challenge.MostBonus {
			t.Errorf("the picture of %s lacks %q, and has a bonus of %d for %s", asked.Name, asked.Lacks(koi), bonus, theme.Measured(koi))
		}
	}
}
