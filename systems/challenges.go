package systems

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

var _ = handle(handleReloadChallenges)

func handleReloadChallenges(g *Game, rebind c.ReloadChallenges) {
	if rebind.Book != nil {
		c.Books.Set(g.World, c.Garden, rebind.Book)
	}
}

var _ = handle(handlePresent)

func handlePresent(g *Game, p c.Present) {
	asked := c.BookOf(g.World).Find(p.Challenge)
	if asked == nil || !c.Progresses.Get(g.World, c.Garden).Open(asked) {
		return
	}
	feat, accepted := acceptCard(g, asked, p.Card, (*c.Face).Entrant)
	if !accepted {
		return
	}
	progress := c.Progresses.Edit(g.World, c.Garden)
	progress.Feats = append(slices.Clip(progress.Feats), feat)
	g.Emit(c.ChallengeDone{Challenge: asked.Name, Card: p.Card})
	var winner fmt.Stringer = thingName(feat.Koi)
	if feat.Koi.Kind == c.PlantCard {
		winner = feat.Koi.Plant.Species.Message() // the journal keeps it, to show in any language
	}
	message := assets.NewMessage("book.celebrate", winner, asked.Says.Title)
	g.Notify(c.Notice{Message: message, Koi: p.Card, Screen: bookScreen, Festive: true})
}

// bookScreen is the action that opens the book.
const bookScreen = "book"

// entrantFace is the face of a card, or of the card that one of the player's swimming koi would make. Otherwise it is nil.
func entrantFace(g *Game, id c.ID) *c.Face {
	if face := ecs.Peek(c.Faces, g.World, id); face != nil {
		return *face
	}
	thing, known := c.ThingOf(g.World, id)
	if !known || thing.Kind != c.KoiCard || ecs.Peek(c.Passers, g.World, id) != nil {
		return nil
	}
	return grow.Face(thing, c.LifeTuning.Of(g.Tuning))
}

// acceptCard grants a challenge's reward if a card fits, and else tells the player why it does not.
func acceptCard(g *Game, asked *challenge.Challenge, card c.ID, see func(*c.Face) challenge.Koi) (c.Feat, bool) {
	face := entrantFace(g, card)
	if face == nil || !face.Enters(asked) {
		return c.Feat{}, false
	}
	if lacks := asked.Lacks(see(face)); len(lacks) > 0 {
		tell(g, assets.NewMessage("book.refused", thingName(face.Thing), assets.Verbatim(strings.Join(lacks, assets.Say("book.refused_and")))))
		g.Sound(c.Sound{Event: "refuse"})
		return c.Feat{}, false
	}
	return c.Feat{Challenge: asked.Name, Koi: face.Thing, Gifts: grantReward(g, asked.Gives), AtS: g.Clock.Seconds}, true
}

// fullHand is how many cards the hand shows at once.
const fullHand = 9

func handIsFull(g *Game) bool {
	held := 0
	for _, id := range g.World.Holders(c.Cards) {
		if ecs.Peek(c.Cards, g.World, id).Folder == c.Hand {
			held++
		}
	}
	return held >= fullHand
}

// grantReward gives a reward's cards and widens the plot. It returns what the cards show.
// Plants and items go to storage while the hand is full, or they would bury its koi.
func grantReward(g *Game, reward challenge.Reward) []c.Thing {
	gifts := rollGifts(g, reward)
	full, stored := handIsFull(g), false
	for _, gift := range gifts {
		to := c.Hand
		if full && gift.Kind != c.KoiCard {
			to, stored = c.Storage, true
		}
		g.Grant(gift, to)
	}
	if stored {
		g.Notify(c.Notice{Message: assets.NewMessage("book.gifts_stored"), Topic: "nishiki.gifts_stored"})
	}
	c.Progresses.Edit(g.World, c.Garden).LandM += reward.LandM
	return gifts
}

func rollGifts(g *Game, reward challenge.Reward) (gifts []c.Thing) {
	for _, recipe := range reward.Koi {
		ageS := uint32(2*c.LifeTuning.Of(g.Tuning).AdultAge) + 1
		gift := c.Thing{Kind: c.KoiCard, Name: names.Pick(g.Rand), Genes: recipe.Rear(g.Rand), AgeS: ageS, Pedigree: &koicode.Pedigree{}}
		gift.Name = freshName(g, gift.Name, gift.Genes.Seed, nil)
		gifts = append(gifts, gift)
	}
	for _, species := range reward.Plants {
		gifts = append(gifts, c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: species, Seed: g.Rand.Uint32(), Size: 1}})
	}
	for _, kind := range reward.Items {
		gift := item.Item{Kind: kind, Seed: g.Rand.Uint32(), Size: kind.GiftSize()}
		gifts = append(gifts, c.Thing{Kind: c.ItemCard, Item: gift})
	}
	for _, kind := range reward.Guests {
		gifts = append(gifts, c.Thing{Kind: c.CardKind(kind), Guest: c.Guest{Kind: c.CardKind(kind), Seed: g.Rand.Uint32(), Size: 1}})
	}
	return gifts
}

// trespass says why the player may not dig or plant at a point, if that is so.
func trespass(g *Game, at mgl32.Vec2) *assets.Message {
	return c.Progresses.Get(g.World, c.Garden).Trespass(c.Terrains.Get(g.World, c.Garden).Map, at)
}
