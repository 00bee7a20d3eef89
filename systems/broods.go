package systems

import (
	"cmp"
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// mostBroods is how many broods the garden remembers.
const mostBroods = 100

// latestBroods is a copy of the remembered broods, which the caller may change.
func latestBroods(g *Game) []c.HatchedBrood {
	if all := c.HatchedBroods.Get(g.World, c.Garden); all != nil {
		return slices.Clone(*all)
	}
	return nil
}

func rememberBrood(g *Game, brood c.HatchedBrood) {
	all := latestBroods(g)
	brood.Number = 1
	if len(all) > 0 {
		brood.Number = all[len(all)-1].Number + 1
	}
	all = append(all, brood)
	c.HatchedBroods.Set(g.World, c.Garden, all[max(len(all)-mostBroods, 0):])
}

// noteVerdict marks a fry in its brood, and tells the player of the brood once the last has been judged.
func noteVerdict(g *Game, id c.ID, result verdict) {
	all := latestBroods(g)
	at := slices.IndexFunc(all, func(h c.HatchedBrood) bool { return !h.Ready() && h.Find(id) >= 0 })
	if at < 0 {
		return
	}
	brood := &all[at]
	brood.Fry = slices.Clone(brood.Fry)
	fry := &brood.Fry[brood.Find(id)]
	fry.Points, fry.First, fry.Record = result.points, result.first, result.record
	if n := brood.Find(result.beaten); n >= 0 { // it has only beaten a sibling, whose mark it takes
		sibling := &brood.Fry[n]
		fry.First, fry.Record = sibling.First, sibling.Record
		sibling.First, sibling.Record = false, false
	}
	brood.Judged++
	if brood.Ready() {
		slices.SortStableFunc(brood.Fry, func(a, b c.Hatchling) int { return cmp.Compare(b.Points, a.Points) })
		announceBrood(g, brood)
	}
	c.HatchedBroods.Set(g.World, c.Garden, all)
}

// announceBrood gives a brood its one notice, which leads to its best fry that has a mark, or else to its best.
func announceBrood(g *Game, brood *c.HatchedBrood) {
	message := assets.CountedMessage("pond.hatched", len(brood.Fry), assets.Verbatim(brood.Parents[0]), assets.Verbatim(brood.Parents[1]))
	var firsts, mutants, records []fmt.Stringer
	for _, fry := range brood.Fry {
		if c.Identities.Get(g.World, fry.Koi) == nil {
			continue
		}
		if fry.First {
			firsts = append(firsts, recordHeldBy(g, fry.Koi))
		}
		if fry.Record {
			records = append(records, recordHeldBy(g, fry.Koi))
		}
		if fry.Mutant {
			mutants = append(mutants, nameOf(g, fry.Koi))
		}
	}
	message = withNews(message, "brood.news.first", firsts)
	message = withNews(message, "brood.news.record", records)
	message = withNews(message, "brood.news.mutant", mutants)
	star := slices.IndexFunc(brood.Fry, c.Hatchling.Notable)
	g.Notify(c.Notice{Message: message, Koi: brood.Fry[max(star, 0)].Koi, Screen: c.BroodScreen, Festive: star >= 0})
}

// recordHeldBy names the variety that a koi is the best of, or else the koi.
func recordHeldBy(g *Game, koi c.ID) fmt.Stringer {
	for _, record := range *c.Records.Get(g.World, c.Garden) {
		if record.Koi == koi && record.Variety != c.NoVariety {
			return record.Title()
		}
	}
	return nameOf(g, koi)
}

// withNews adds a sentence that lists some things, unless there are none.
func withNews(message *assets.Message, key string, things []fmt.Stringer) *assets.Message {
	const mostListed = 3
	if len(things) == 0 {
		return message
	}
	list := things[0]
	for _, thing := range things[1:min(len(things), mostListed)] {
		list = assets.NewMessage("brood.news.list", list, thing)
	}
	if len(things) > mostListed {
		list = assets.CountedMessage("brood.news.more", len(things)-mostListed, list)
	}
	return assets.NewMessage("brood.news.joined", message, assets.CountedMessage(key, len(things), list))
}
