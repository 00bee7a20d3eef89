package systems

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
)

var judgedVarieties = variety.Judged()

var _ = on(queueForAlbum)

func queueForAlbum(g *Game, hatched c.Hatched) {
	judging := c.Judgings.Get(g.World, c.Garden)
	judging.Fry = append(judging.Fry, hatched.Fry...)
}

// keepAlbum judges one fry a tick, as each has its pattern grown for that. It also follows who holds each record.
var keepAlbum = System{Name: "album", WhilePaused: true, Start: func(g *Game) func() {
	scoreAlbum(g)
	revision := int64(-1)
	return func() {
		// A record holder that was given up may come back as a card, which is a new entity.
		if now := ecs.Peek(c.Libraries, g.World, c.Garden).Revision; now != revision {
			revision = now
			findRecordHolders(g)
		}
		if !g.isPaused() {
			judgeNextFry(g)
		}
	}
}}

// scoreAlbum gives the best koi of each page its points, under the rules in force.
func scoreAlbum(g *Game) {
	var records []c.Record
	for _, page := range c.Albums.Get(g.World, c.Garden).Pages {
		records = append(records, c.Record{Variety: page.Variety, Print: page.Best.Fingerprint(), Score: appraisal.ScoreOf(page.Best.Genes)})
	}
	c.Records.Set(g.World, c.Garden, records)
}

func findRecordHolders(g *Game) {
	records := slices.Clone(*c.Records.Get(g.World, c.Garden))
	for n := range records {
		records[n].Koi = holderOf(g, records[n].Print)
	}
	c.Records.Set(g.World, c.Garden, records)
}

func judgeNextFry(g *Game) {
	judging := c.Judgings.Get(g.World, c.Garden)
	if len(judging.Fry) == 0 {
		return
	}
	id := judging.Fry[0]
	judging.Fry = judging.Fry[1:]
	if len(judging.Fry) == 0 {
		judging.Fry = nil // as a save brings it back
	}
	var result verdict
	if fry, there := c.ThingOf(g.World, id); there {
		result = addToAlbum(g, id, fry)
	}
	noteVerdict(g, id, result)
}

// verdict is what the album made of a fry.
type verdict struct {
	points uint8
	first  bool // it opened the page of a variety
	record bool // it took a page from another koi
	beaten c.ID // that koi, if it is still there
}

func addToAlbum(g *Game, id c.ID, fry c.Thing) verdict {
	looks, measures := appraisal.Survey(fry.Genes)
	entrant := c.Record{Variety: looks.Variety, Koi: id, Print: fry.Fingerprint(), Score: measures.Score(&looks)}
	if !slices.Contains(judgedVarieties, entrant.Variety) {
		entrant.Variety = c.NoVariety
	}
	result := verdict{points: entrant.Score.Points}
	album := c.Albums.Edit(g.World, c.Garden)
	album.Pages = slices.Clone(album.Pages)
	records := slices.Clone(*c.Records.Get(g.World, c.Garden))
	at := slices.IndexFunc(records, func(r c.Record) bool { return r.Variety == entrant.Variety })
	switch {
	case at < 0:
		album.Pages = append(album.Pages, c.Leaf{Variety: entrant.Variety, Best: fry})
		records = append(records, entrant)
		result.first = entrant.Variety != c.NoVariety
	case entrant.Score.Points > records[at].Score.Points:
		result.record, result.beaten = true, records[at].Koi
		album.Page(entrant.Variety).Best = fry
		records[at] = entrant
	}
	album.Page(entrant.Variety).Hatched++
	c.Records.Set(g.World, c.Garden, records)
	return result
}
