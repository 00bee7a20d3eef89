package book

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// challengePage is one challenge, over the player's cards that come nearest to it.
type challengePage struct {
	asked   *challenge.Challenge
	picture shell.AsyncResult[render.Sitter]
	trophy  shell.AsyncResult[[]*c.Face] // the koi that completed it, and then the gifts

	nearest []ledger.Entry
	fitting int // how many of the nearest cards fit
	version int
	chosen  c.ID
	scroll  widget.Scroll
}

const mostEntrants, needHeight = 6, 22

func (p *challengePage) draw(b *Book, r widget.Rect) {
	k := b.Kit
	asked := p.asked
	progress := &b.State.Progress
	foot := r.CutBottom(min(0.4*r.H, 214))
	p.drawPicture(b, r.CutLeft(0.36*r.W))
	r.CutLeft(widget.GapWide - widget.GapHair)
	var entrant *c.Face
	if progress.Open(asked) {
		entrant = p.choose(b)
	}
	k.Scrolled("book.page", r, &p.scroll, func(column *widget.Column) {
		column.Line(asked.Title, k.Title())
		column.Text(asked.Story, k.Body())
		column.Space(widget.Gap)
		p.drawNeeds(k, column, entrant, progress.Feat(asked.Name) != nil)
		column.Space(widget.Gap)
		column.Text(assets.Say("book.hint", asked.Hint), k.Small())
	})
	k.Rule(foot.CutTop(widget.Gap + widget.GapHair))
	switch feat := progress.Feat(asked.Name); {
	case feat != nil:
		p.drawFeat(b, foot, *feat)
	case progress.Open(asked):
		p.drawEntrants(b, foot, entrant)
	default:
		var first []string
		for _, name := range asked.After {
			if progress.Feat(name) == nil {
				first = append(first, b.challenges.Find(name).Title)
			}
		}
		shell.DrawEmptiness(k, foot, widget.Lock, 40, assets.Say("book.locked", strings.Join(first, ", ")))
	}
}

// drawPicture shows a koi that would complete the challenge, over what it gives.
func (p *challengePage) drawPicture(b *Book, r widget.Rect) {
	const leastCaptionHeight = 52
	k, reward := b.Kit, gives(p.asked.Gives)
	k.Footer(&r, func(column *widget.Column) {
		column.AtLeast(leastCaptionHeight, func() {
			column.Space(widget.Gap)
			column.Text(reward, k.Small())
		})
	})
	asked := p.asked
	sitter, ready := p.picture.Get(b.Context, "challenge", func() render.Sitter { return render.NewSitter(asked.Example()) })
	if ready {
		koi.DrawPortrait(b.Context, r, sitter, koi.FacingUp)
	} else {
		koi.DrawPool(k, r, 0)
	}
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
func (p *challengePage) choose(b *Book) *c.Face {
	if p.version != b.cards.Version {
		p.version, p.fitting = b.cards.Version, 0
		p.nearest = b.cards.Best(mostEntrants, func(f *c.Face) float32 {
			if !kinds.Of(f.Kind).Koi {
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

func (p *challengePage) drawNeeds(k *widget.Kit, column *widget.Column, entrant *c.Face, complete bool) {
	for n := range p.asked.Needs {
		need := &p.asked.Needs[n]
		icon := widget.Diamond
		color := k.Gold
		lack := ""
		if complete || entrant != nil && need.Met(entrant.Entrant()) {
			icon = widget.Tick
		} else if entrant != nil {
			icon = widget.Close
			color = k.Seal
			lack = need.Lack(entrant.Entrant())
		}
		line := k.Row(widget.Rect{X: column.X, Y: column.Y, W: column.W, H: needHeight}, widget.GapLarge)
		k.Icon(icon, line.CutLeft(needHeight).Moved(-3, 0).Middle(), 15, color)
		style := k.Subheading().In(k.Ink)
		if k.Width(need.Words(), style)+widget.GapLarge+k.Width(lack, k.Small()) <= line.W {
			line.Text(need.Words(), style)
			line.Text(lack, k.Warning())
			column.Space(needHeight)
			continue
		}
		words := k.Column(line.Moved(0, 1))
		words.Line(need.Words(), style)
		words.Text(lack, k.Warning())
		column.Space(words.Y - column.Y)
	}
}
