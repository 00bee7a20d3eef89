package challenge

import (
	"slices"
	"strconv"
	"time"

	"nishiki/assets"
)

// Week is a week from Monday to Sunday in UTC, counted from the one in which 1970 began.
type Week int

const (
	dayS  = 24 * 60 * 60
	weekS = 7 * dayS
	// firstMondayS is when week 0 began. 1970 began on a Thursday.
	firstMondayS = -3 * dayS
)

// WeekOf is the week in which a moment lies, whatever its time zone.
func WeekOf(now time.Time) Week { return Week(max(now.Unix()-firstMondayS, 0) / weekS) }

// Start is the week's first moment.
func (w Week) Start() time.Time { return time.Unix(firstMondayS+int64(w)*weekS, 0).UTC() }

// DaysLeft counts the days until the week is over, and takes a part of a day for a whole one.
func (w Week) DaysLeft(now time.Time) int {
	return int(((w + 1).Start().Unix() - now.Unix() + dayS - 1) / dayS)
}

// Theme is what the week asks for.
func (w Week) Theme() *Theme { return &themes[int(w)%len(themes)] }

// Theme is a kind of koi for friends to compare. An adult of that kind scores its points and a bonus.
type Theme struct {
	name    string
	picture string
	needs   []Need
	goal    goal
}

// MostBonus is the bonus of a koi that is just what a theme prizes.
const MostBonus = 50

// goal gives the whole bonus where a measure is at its best, and none where it is as far from that as the worst.
type goal struct {
	measure     Kind
	worst, best int
}

func prize(part Kind) goal { return goal{part, 0, part.mostPoints()} }

func oneOfThe(varieties ...string) []Need { return []Need{{Kind: Variety, Names: varieties}} }

func showing(name string) []Need {
	return []Need{{Kind: Shows, Number: slices.IndexFunc(traits, func(t trait) bool { return t.name == name })}}
}

// themes come round in this order. They are code and not files, so that no mod changes them. Friends with different
// releases agree only while this table stays as it is.
var themes = [...]Theme{
	{"red_and_white", "Kohaku", oneOfThe("Kohaku"), prize(PatternAtLeast)},
	{"heavyweights", "Chagoi", nil, prize(BodyAtLeast)},
	{"night", "Shiro Utsuri", showing("bands"), goal{BlackAtLeast, 20, 65}},
	{"treasure", "Yamabuki Ogon", showing("metallic"), prize(ColourAtLeast)},
	{"snow", "Kohaku", oneOfThe("Kohaku", "Sanke"), goal{RedAtLeast, 65, 25}},
	{"ink_drops", "Sanke", showing("spotted"), prize(PatternAtLeast)},
	{"one_colour", "Benigoi", showing("plain"), prize(ColourAtLeast)},
	{"frost", "Ginrin Kohaku", showing("ginrin"), prize(EdgesAtLeast)},
	{"three_greats", "Showa", oneOfThe("Kohaku", "Sanke", "Showa"), prize(BodyAtLeast)},
	{"maples", "Kohaku", showing("patches"), goal{RedAtLeast, 40, 85}},
	{"nets", "Asagi", showing("netted"), prize(PatternAtLeast)},
	{"giants", "Chagoi", showing("plain"), prize(SizeAtLeast)},
	{"dancers", "Butterfly Platinum Ogon", showing("butterfly"), prize(ColourAtLeast)},
	{"calligraphy", "Shiro Utsuri", showing("bands"), prize(EdgesAtLeast)},
	{"crossing", "Kohaku", showing("patches"), goal{Steps, 0, 5}},
	{"tea", "Chagoi", oneOfThe("Chagoi"), prize(BodyAtLeast)},
	{"silk", "Doitsu Kohaku", showing("doitsu"), prize(EdgesAtLeast)},
	{"fireside", "Hi Utsuri", oneOfThe("Hi Utsuri", "Aka Bekko", "Benigoi"), prize(ColourAtLeast)},
	{"halves", "Kohaku", oneOfThe("Kohaku"), goal{RedAtLeast, 25, 50}},
	{"sunrise", "Tancho", showing("crown"), prize(PatternAtLeast)},
	{"leopards", "Shiro Bekko", showing("spotted"), goal{BlackAtLeast, 4, 28}},
	{"armour", "Platinum Ogon", showing("metallic"), prize(BodyAtLeast)},
	{"mist", "Showa", showing("bands"), goal{BlackAtLeast, 55, 22}},
	{"open_water", "Sanke", nil, prize(ColourAtLeast)},
	{"blades", "Kohaku", showing("patches"), prize(EdgesAtLeast)},
}

// Challenge puts the theme into words. Its needs say which koi may enter.
func (t *Theme) Challenge() *Challenge {
	return &Challenge{
		Name:  "theme " + t.name,
		Says:  Wording{Title: orPhrase(nil, "week.theme."+t.name+".title"), Story: orPhrase(nil, "week.theme."+t.name+".story")},
		Needs: append(slices.Clip(t.needs), Need{Kind: Age, Number: slices.Index(ages, "adult")}),
	}
}

// Model is a challenge whose Example would score well.
func (t *Theme) Model() *Challenge {
	const points = 78
	model := t.Challenge()
	model.Picture = Recipe{Variety: t.picture}
	model.Needs = append(model.Needs, Need{Kind: PointsAtLeast, Number: points})
	near := t.goal.best + (t.goal.worst-t.goal.best)/8
	switch measure := t.goal.measure; {
	case measure == Steps:
		model.Needs = append(model.Needs, Need{Kind: Steps, Number: t.goal.best})
	case t.goal.best < t.goal.worst:
		model.Needs = append(model.Needs, Need{Kind: measure + 1, Number: near}) // each AtMost follows its AtLeast
	default:
		model.Needs = append(model.Needs, Need{Kind: measure, Number: near})
	}
	return model
}

// Bonus is from 0 to MostBonus.
func (t *Theme) Bonus(koi Koi) int {
	need := Need{Kind: t.goal.measure}
	gap, span := need.measure(koi)-t.goal.best, t.goal.worst-t.goal.best
	gap, span = max(gap, -gap), max(span, -span)
	return MostBonus * max(span-gap, 0) / span
}

// Prizes says what earns the bonus.
func (t *Theme) Prizes() string {
	most, best := strconv.Itoa(MostBonus), strconv.Itoa(t.goal.best)
	switch measure := t.goal.measure; measure {
	case RedAtLeast:
		return assets.Say("week.prizes.red", most, best)
	case BlackAtLeast:
		return assets.Say("week.prizes.black", most, best)
	case Steps:
		return assets.Say("week.prizes.steps", most, best)
	default:
		return assets.Say("week.prizes."+measure.part().String(), most)
	}
}

// Measured says what a koi has of what earns the bonus.
func (t *Theme) Measured(koi Koi) string {
	need := Need{Kind: t.goal.measure}
	has := need.measure(koi)
	switch need.Kind {
	case RedAtLeast:
		return assets.Say("week.has.red", strconv.Itoa(has))
	case BlackAtLeast:
		return assets.Say("week.has.black", strconv.Itoa(has))
	case Steps:
		return assets.Count("week.has.steps", has)
	default:
		return assets.Say("week.has.part", need.Kind.part().Name(), strconv.Itoa(has), strconv.Itoa(need.Kind.mostPoints()))
	}
}
