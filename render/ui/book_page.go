package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// challengePage is one challenge, over the player's cards that come nearest to it.
type challengePage struct {
	asked   *challenge.Challenge
	picture errand[render.Sitter]
	trophy  errand[[]*c.Face] // the koi that completed it, and then the gifts

	nearest []ledger.Entry
	fitting int // of all the cards
	version int
	chosen  c.ID
}

const mostEntrants = 6

func (p *challengePage) draw(i *Interface, r widget.Rect) {
	k, asked, progress := i.kit, p.asked, &i.almanac.progress
	foot := r.CutBottom(min(0.4*r.H, 214))
	left := r.CutLeft(0.36 * r.W)
	r.CutLeft(18)
	if sitter, ready := p.picture.get(i, "challenge", func() render.Sitter { return render.NewSitter(asked.Example()) }); ready {
		i.drawPortrait(left.CutTop(left.H-52), sitter, facingUp)
	} else {
		k.Pool(left.CutTop(left.H-52), 9, 34, 0)
	}
	left.CutTop(8)
	k.Paragraph(&left, gives(asked.Gives), k.Small())

	k.Text(r.CutTop(30), asked.Title, k.Title())
	k.Paragraph(&r, asked.Story, k.Body())
	r.CutTop(8)
	var entrant *c.Face
	if progress.Open(asked) {
		entrant = p.choose(i)
	}
	p.drawNeeds(k, &r, entrant, progress.Feat(asked.Name) != nil)
	r.CutTop(8)
	k.Paragraph(&r, assets.Say("book.hint", asked.Hint), k.Small())

	k.Rule(foot.CutTop(10))
	switch feat := progress.Feat(asked.Name); {
	case feat != nil:
		p.drawFeat(i, foot, *feat)
	case progress.Open(asked):
		p.drawEntrants(i, foot, entrant)
	default:
		var first []string
		for _, name := range asked.After {
			if progress.Feat(name) == nil {
				first = append(first, i.book.Find(name).Title)
			}
		}
		drawEmptiness(k, foot, widget.Lock, assets.Say("book.locked", strings.Join(first, ", ")))
	}
}

func drawEmptiness(k *widget.Kit, r widget.Rect, icon widget.Icon, words string) {
	r = widget.Around(r.Middle(), min(r.W, 400), 100)
	k.Icon(icon, r.CutTop(52).Middle(), 40, k.Gold)
	k.Paragraph(&r, words, k.Body().In(k.FaintInk).Centred())
}

func gives(reward challenge.Reward) string {
	var gifts []string
	if len(reward.Koi) > 0 {
		gifts = append(gifts, assets.Count("pond.koi", len(reward.Koi)))
	}
	for _, species := range reward.Plants {
		thing := c.Thing{Kind: c.PlantCard}
		thing.Plant.Species = species
		gifts = append(gifts, thing.Called())
	}
	for _, kind := range reward.Items {
		thing := c.Thing{Kind: c.ItemCard}
		thing.Item.Kind = kind
		gifts = append(gifts, thing.Called())
	}
	for _, kind := range reward.Guests {
		gifts = append(gifts, c.CardKind(kind).Name())
	}
	if reward.LandM > 0 {
		gifts = append(gifts, assets.Say("book.land", fmt.Sprint(reward.LandM)))
	}
	if gifts == nil {
		return ""
	}
	return assets.Say("book.gives", strings.Join(slices.Compact(gifts), " · "))
}

// choose keeps the list of the nearest cards, and returns the one that is being judged, or nil.
func (p *challengePage) choose(i *Interface) *c.Face {
	if p.version != i.deck.Version {
		p.version, p.fitting = i.deck.Version, 0
		p.nearest = i.deck.Best(mostEntrants, func(f *c.Face) float32 {
			if f.Kind != c.KoiCard {
				return -1
			}
			return p.asked.Miss(f.Entrant())
		})
		for _, e := range p.nearest {
			if p.asked.Fits(e.Face.Entrant()) {
				p.fitting++
			}
		}
	}
	if len(p.nearest) == 0 {
		return nil
	}
	chosen := p.nearest[max(slices.IndexFunc(p.nearest, func(e ledger.Entry) bool { return e.ID == p.chosen }), 0)]
	p.chosen = chosen.ID
	return chosen.Face
}

func (p *challengePage) drawNeeds(k *widget.Kit, r *widget.Rect, entrant *c.Face, complete bool) {
	for n := range p.asked.Needs {
		need, row := &p.asked.Needs[n], r.CutTop(22)
		icon, color, lack := widget.Diamond, k.Gold, ""
		if complete || entrant != nil && need.Met(entrant.Entrant()) {
			icon = widget.Tick
		} else if entrant != nil {
			icon, color, lack = widget.Close, k.Seal, need.Lack(entrant.Entrant())
		}
		k.Icon(icon, row.CutLeft(22).Moved(-3, 0).Middle(), 15, color)
		style := k.Shrunk(need.Words(), row.W, 0.8, k.Body().Sized(14).Strong())
		k.Text(row.CutLeft(min(k.Width(need.Words(), style)+12, row.W)), need.Words(), style)
		if k.Width(lack, k.Small()) > row.W {
			row = r.CutTop(17)
			row.CutLeft(22)
		}
		k.Text(row, lack, k.Small().In(k.Seal))
	}
}

// cardPlaces is a row for cards, each with a line under it.
func cardPlaces(r widget.Rect, n int) (place, caption widget.Rect) {
	cell := r.Column(n, mostEntrants, 8)
	caption = cell.CutBottom(18)
	height := min(cell.H-8, cell.W/card.Aspect)
	return widget.Around(cell.Middle(), height*card.Aspect, height), caption
}

func (p *challengePage) drawEntrants(i *Interface, r widget.Rect, entrant *c.Face) {
	k := i.kit
	if entrant == nil {
		drawEmptiness(k, r, widget.Card, assets.Say("book.no_cards"))
		return
	}
	head, heading := r.CutTop(38).Inset(0, 2), assets.Say("book.none_fit")
	show := widget.Button{Icon: widget.Book, Label: assets.Say("book.present"), Tip: assets.Say("book.present_tip"), Key: "Enter", Chords: enterKeys, On: true, Quiet: true}
	if lacks := p.asked.Lacks(entrant.Entrant()); len(lacks) > 0 {
		show.Disabled, show.Tip, show.Key = true, lacks[0], ""
	}
	if k.Button(head.CutRight(170), show) {
		i.send(c.Present{Challenge: p.asked.Name, Card: p.chosen})
	}
	if p.fitting > 0 {
		heading = assets.Say("book.some_fit")
	}
	k.Text(head, heading, subheading(k))
	for n, e := range p.nearest {
		place, caption := cardPlaces(r, n)
		if k.Name(e.Face.Called(), place); k.Clicked(fmt.Sprint("entrant ", e.ID), place) {
			p.chosen = e.ID
			i.sound("click")
		}
		if e.ID == p.chosen {
			k.Box(place.Inset(-3, -3), 9, k.PaleGold, 1)
			k.Outline(place.Inset(-3, -3), 9, 2, k.Ink, 1)
		}
		i.drawCard(e.Face, card.Pose{Middle: place.Middle(), Height: place.H, Live: e.ID == p.chosen, Favourite: e.Favourite})
		if lacks := len(p.asked.Lacks(e.Face.Entrant())); lacks > 0 {
			k.Text(caption, assets.Count("book.lacks", lacks), k.Small().Centred())
		} else {
			k.Text(caption, assets.Say("book.fits"), k.Body().Sized(12.5).Strong().Centred())
		}
	}
}

func (p *challengePage) drawFeat(i *Interface, r widget.Rect, feat c.Feat) {
	k, life := i.kit, i.almanac.breeding
	head := r.CutTop(38).Inset(0, 2)
	if next := i.book.next(i); next != nil {
		onward := widget.Button{Icon: widget.Forward, Label: assets.Say("book.next"), Tip: next.Title, Key: "Enter", Chords: enterKeys, On: true}
		if k.Button(head.CutRight(170), onward) {
			defer i.book.turnTo(next)
		}
	}
	k.Icon(widget.SolidStar, head.CutLeft(26).Middle().Sub(mgl32.Vec2{3, 1}), 20, k.Seal)
	k.Text(head, assets.Say("book.complete", feat.Koi.Name), k.Heading().Sized(17))
	faces, _ := p.trophy.get(i, "trophy", func() (faces []*c.Face) {
		for _, thing := range append([]c.Thing{feat.Koi}, feat.Gifts...) {
			faces = append(faces, grow.Face(thing, life))
		}
		return faces
	})
	for n, face := range faces[:min(len(faces), mostEntrants)] {
		place, caption := cardPlaces(r, n)
		shown, words := k.Fade(fmt.Sprint("gift ", face.Print), true), assets.Say("book.gift")
		if n == 0 {
			shown, words = 1, assets.Say("book.kept")
		}
		i.drawCard(face, card.Pose{Middle: place.Middle(), Height: place.H, Tilt: mgl32.Vec2{3 * (1 - shown)}})
		k.Text(caption, words, k.Small().Centred())
	}
}
