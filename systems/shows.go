package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
)

// showsScreen is the action of the screen that notices about shows lead to.
const showsScreen = "shows"

// judging is the result of an entry, on its way.
type judging struct {
	entry  *c.Entry
	ladder *show.Ladder
	result procgen.Future[*show.Result]
}

// holdShows has a worker breed the rivals as soon as a koi is entered, and takes the result when the sitting is due.
var holdShows = System{Name: "nishiki.shows", Start: func(g *Game) func() {
	coming := map[string]judging{}
	return func() {
		for _, standing := range circuitOf(g).Standings {
			entry, ladder := standing.Entry, c.LadderOf(g.World)
			if entry == nil || entry.Judged || ladder.Find(standing.Show) == nil { // an absent mod's show waits for it
				continue
			}
			if work := coming[standing.Show]; work.entry != entry || work.ladder != ladder {
				coming[standing.Show] = judging{entry, ladder, promiseResult(g, standing.Show, entry)}
			}
			if g.Clock.Seconds >= entry.HeldS {
				closeSitting(g, standing, coming[standing.Show].result())
				delete(coming, standing.Show)
			}
		}
	}
}}

// circuitOf also gives a garden that is new, or older than shows, the seed of its rivals. That happens on its first
// tick, so the moment of an entry has no say in them.
func circuitOf(g *Game) *c.Circuit {
	if ecs.Peek(c.Circuits, g.World, c.Garden) == nil {
		chance := *c.RNG.Get(g.World, c.Garden)
		c.Circuits.Set(g.World, c.Garden, c.Circuit{Seed: ^chance.Uint64()})
	}
	return ecs.Peek(c.Circuits, g.World, c.Garden)
}

func setStanding(g *Game, standing c.Standing) {
	standings := slices.Clone(circuitOf(g).Standings)
	if at := slices.IndexFunc(standings, func(s c.Standing) bool { return s.Show == standing.Show }); at >= 0 {
		standings[at] = standing
	} else {
		standings = append(standings, standing)
	}
	c.Circuits.Edit(g.World, c.Garden).Standings = standings
}

// promiseResult uses the plants' worker, which is mostly idle, so that no fry waits for its pattern.
func promiseResult(g *Game, name string, entry *c.Entry) procgen.Future[*show.Result] {
	ladder, life := c.LadderOf(g.World), c.LifeTuning.Of(g.Tuning)
	sitting := show.Sitting{Seed: circuitOf(g).Seed, Show: name, Number: entry.Sitting}
	return procgen.Promise(g.setup.Pool.Plants, "show", func() *show.Result {
		koi := entry.Koi
		looks, measures := appraisal.Survey(koi.Genes)
		lengthM, _ := koi.Measure(life)
		class, bonus := c.ClassOf(ladder, grow.KnownFace(koi, looks, measures, life))
		own := show.Koi{
			Record: koicode.Record{Koi: koi.Genes, Name: koi.Name, AgeS: koi.AgeS, Pedigree: *koi.Pedigree},
			Class:  class, Variety: looks.Name(), LengthCM: show.Centimetres(lengthM), Score: measures.Score(&looks),
			Bonus: bonus, Extras: koi.Extras,
		}
		return ladder.Hold(sitting, own, life.Husbandry())
	})
}

func closeSitting(g *Game, standing c.Standing, result *show.Result) {
	judged := *standing.Entry
	judged.Judged = true
	setStanding(g, c.Standing{Show: standing.Show, Best: standing.Best, Entry: &judged, Result: result})
	message := assets.NewMessage("shows.told.ready", assets.Verbatim(judged.Koi.Name), c.LadderOf(g.World).Message(standing.Show))
	g.Notify(c.Notice{Message: message, Screen: showsScreen, Topic: "show " + standing.Show})
}

var _ = handle(handleEnterShow)

func handleEnterShow(g *Game, enter c.EnterShow) {
	held := c.LadderOf(g.World).Find(enter.Show)
	face := entrantFace(g, enter.Card)
	if held == nil || face == nil || isFounding(g) {
		return
	}
	circuit := circuitOf(g)
	if why := circuit.Objection(held, face, g.Clock.Seconds); why != nil {
		tell(g, why)
		g.Sound(c.Sound{Event: "refuse"})
		return
	}
	standing := circuit.At(held.Name)
	sitting := held.NextSitting(g.Clock.Seconds)
	standing.Entry = &c.Entry{Koi: face.Thing, Sitting: sitting, HeldS: held.HeldS(sitting)}
	setStanding(g, standing)
	g.Sound(c.Sound{Event: "card_file"})
}

var _ = handle(handleWithdrawFromShow)

func handleWithdrawFromShow(g *Game, withdraw c.WithdrawFromShow) {
	if isFounding(g) {
		return
	}
	if standing := circuitOf(g).At(withdraw.Show); standing.Entry != nil && !standing.Closed(g.Clock.Seconds) {
		standing.Entry = nil
		setStanding(g, standing)
	}
}

var _ = handle(handleCollectRibbon)

func handleCollectRibbon(g *Game, collect c.CollectRibbon) {
	held := c.LadderOf(g.World).Find(collect.Show)
	if held == nil || isFounding(g) || !circuitOf(g).At(held.Name).Waiting() {
		return
	}
	standing := circuitOf(g).At(held.Name)
	entered := standing.Entry.Koi
	koi, award := holderOf(g, entered.Fingerprint()), standing.Result.Own().Award
	for _, prize := range prizesDue(held, standing.Best, award) {
		standing.Gifts = append(slices.Clip(standing.Gifts), grantReward(g, prize)...)
		standing.LandM += prize.LandM
	}
	standing.Entry = nil
	standing.Best = max(standing.Best, award)
	setStanding(g, standing)
	g.Emit(c.ShowDone{Show: held.Name, Koi: koi, Award: award})
	if award == 0 {
		return
	}
	ribbon := c.Ribbon{Show: held.Name, Award: award}
	pinRibbon(g, koi, ribbon)
	message := assets.NewMessage("shows.told.won", assets.Verbatim(entered.Name), ribbon.Message())
	g.Notify(c.Notice{Message: message, Koi: koi, Festive: true, Topic: "show " + held.Name})
	g.Sound(c.Sound{Event: "challenge"})
}

// prizesDue lists the prizes for an award, given the best that the player had before.
func prizesDue(held *show.Show, before, award c.Award) []challenge.Reward {
	if before == c.BestInShow && award == c.BestInShow {
		return []challenge.Reward{held.Again}
	}
	return held.Prizes[before+1 : max(before, award)+1]
}

func pinRibbon(g *Game, koi c.ID, ribbon c.Ribbon) {
	thing, there := c.ThingOf(g.World, koi)
	if !there {
		return
	}
	c.Honours.Set(g.World, koi, thing.Ribbons.With(ribbon))
	if isKoiCard(g, koi) {
		refreshFace(g, koi)
		editLibrary(g)
	}
}

var _ = handle(handleReloadShows)

// handleReloadShows also puts off a sitting that is nearly due, as its rivals have to be bred again. A garden that is
// opened gets this command first.
func handleReloadShows(g *Game, reload c.ReloadShows) {
	if reload.Ladder == nil {
		return
	}
	c.Ladders.Set(g.World, c.Garden, reload.Ladder)
	circuit := ecs.Peek(c.Circuits, g.World, c.Garden)
	if circuit == nil {
		return
	}
	earliestS := g.Clock.Seconds + show.ClosingS
	for _, standing := range circuit.Standings {
		if entry := standing.Entry; entry != nil && !entry.Judged && entry.HeldS < earliestS {
			standing.Entry = &c.Entry{Koi: entry.Koi, Sitting: entry.Sitting, HeldS: earliestS}
			setStanding(g, standing)
		}
	}
}
