package book

import (
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// challengePage is one challenge or request, over the player's koi or plants that come nearest to it.
type challengePage struct {
	asked   *challenge.Challenge
	board   *c.RequestBoard // if it is a request
	picture shell.AsyncResult[render.Sitter]
	example *c.Face                      // the picture of a challenge for a plant
	trophy  shell.AsyncResult[[]*c.Face] // the koi that completed it, and then the gifts

	nearest []ledger.Entry
	version int
	chosen  ledger.Choice
	scroll  widget.Scroll
}

const mostEntrants, needHeight = 6, 22

func (p *challengePage) draw(b *Book, r widget.Rect) {
	asked, progress := p.asked, &b.State.Progress
	feat := progress.Feat(asked.Name)
	var entrant *c.Face
	if progress.Open(asked) {
		entrant = p.choose(b, b.takesSwimmers(), p.miss)
	}
	foot := p.drawTop(b, r, entrant, feat != nil)
	head := cutHead(&foot)
	switch {
	case feat != nil:
		if next := b.next(); next != nil && drawOnward(b.Kit, &head, assets.Say("book.next"), next.Says.Title.String()) {
			defer b.turnTo(next)
		}
		p.drawFeat(b, head, foot, *feat)
	case progress.Open(asked):
		if p.drawShowButton(b, &head, entrant) {
			b.Send(c.Present{Challenge: asked.Name, Card: p.chosen.ID})
		}
		p.drawEntrants(b, head, foot)
	default:
		var first []string
		for _, name := range asked.After {
			if progress.Feat(name) == nil {
				first = append(first, b.challenges.Find(name).Says.Title.String())
			}
		}
		shell.DrawEmptiness(b.Kit, foot.Moved(0, -head.H/2), widget.Lock, 40, assets.Say("book.locked", assets.List(first)))
	}
}

// see is a card as the page judges it.
func (p *challengePage) see(f *c.Face) challenge.Koi {
	if p.board != nil {
		return p.board.Entrant(f)
	}
	return f.Entrant()
}

// miss puts the better of two equally near koi first. But a koi meets only one request, so there the least that fits is first.
func (p *challengePage) miss(f *c.Face) float32 {
	const perPoint = 1e-5
	miss := p.asked.Miss(p.see(f))
	if miss == 0 && p.board != nil {
		return perPoint * float32(f.Promise.Low)
	}
	return miss + perPoint*float32(100-f.Promise.Low)
}

func cutFoot(r *widget.Rect) widget.Rect { return r.CutBottom(min(0.42*r.H, 226)) }

// cutHead takes the row of a foot's heading and buttons.
func cutHead(foot *widget.Rect) widget.Rect { return foot.CutTop(38).Inset(0, 2) }

// drawTop draws the picture and the words, and returns the room that is left for cards.
func (p *challengePage) drawTop(b *Book, r widget.Rect, entrant *c.Face, complete bool) (foot widget.Rect) {
	k, asked := b.Kit, p.asked
	foot = cutFoot(&r)
	p.drawPicture(b, r.CutLeft(0.36*r.W), asked, gives(asked.Gives))
	r.CutLeft(widget.GapWide - widget.GapHair)
	k.Scrolled("book.page", r, &p.scroll, func(column *widget.Column) {
		column.Line(asked.Says.Title.String(), k.Title())
		if asked.Says.Who != nil {
			column.Line(assets.Say("book.request_from", asked.Says.Who.String()), k.Subheading())
		}
		column.Text(asked.Says.Story.String(), k.Body())
		column.Space(widget.Gap)
		p.drawNeeds(k, column, entrant, complete)
		column.Space(widget.Gap)
		column.Text(assets.Say("book.hint", asked.Says.Hint.String()), k.Small())
	})
	k.Rule(foot.CutTop(widget.Gap + widget.GapHair))
	return foot
}

// drawPicture shows a koi or a plant that would complete a challenge, over a caption.
func (p *challengePage) drawPicture(b *Book, r widget.Rect, asked *challenge.Challenge, caption string) {
	const leastCaptionHeight = 52
	k := b.Kit
	k.Footer(&r, func(column *widget.Column) {
		column.AtLeast(leastCaptionHeight, func() {
			column.Space(widget.Gap)
			if b.challenges.Find(asked.Name) == asked { // a request unlocks nothing
				column.Text(wording.Unlocks(b.challenges, catalogue.Lock{Challenge: asked.Name}), k.Small().In(k.Ink).Strong())
			}
			column.Text(caption, k.Small())
		})
	})
	if asked.ForPlant() {
		if p.example == nil {
			p.example = grow.Face(c.Thing{Kind: c.PlantCard, Plant: asked.ExamplePlant()}, b.State.Breeding)
		}
		b.Painter.DrawStage(p.example, r, widget.LabelCorner, card.View{Closer: 0.1})
		return
	}
	sitter, ready := p.picture.Get(b.Context, "challenge", func() render.Sitter { return render.NewSitter(asked.Example()) })
	if ready {
		koi.DrawPortrait(b.Context, r, sitter, koi.FacingUp)
	} else {
		koi.DrawPool(k, r, 0)
	}
}

func gives(reward challenge.Reward) string {
	var gifts []string
	unnamed := 0
	for _, recipe := range reward.Koi {
		if quality, bred := recipe.Strain(); bred {
			gifts = append(gifts, assets.Say("book.strain."+quality.String()))
		} else {
			unnamed++
		}
	}
	if unnamed > 0 {
		gifts = append(gifts, assets.Count("pond.koi", unnamed))
	}
	gifts = append(gifts, wording.GardenGifts(reward)...)
	if reward.LandM > 0 {
		gifts = append(gifts, assets.SayLength("book.land", assets.Metres(reward.LandM, 0)))
	}
	if gifts == nil {
		return ""
	}
	return assets.Say("book.gives", strings.Join(slices.Compact(gifts), " · "))
}

// choose keeps the list of the entrants with the least miss, and returns the one that is being judged, or nil.
func (p *challengePage) choose(b *Book, withSwimmers bool, miss func(*c.Face) float32) *c.Face {
	best, version := b.stock.Cards.Best, b.stock.Cards.Version
	if withSwimmers {
		best, version = b.stock.Best, b.stock.Version()
	}
	if p.version != version {
		p.version = version
		p.nearest = best(mostEntrants, func(f *c.Face) float32 {
			if p.asked != nil && !f.Enters(p.asked) || p.asked == nil && !kinds.Of(f.Kind).Koi {
				return -1
			}
			return miss(f)
		})
	}
	if len(p.nearest) == 0 {
		return nil
	}
	return p.chosen.Among(p.nearest).Face
}

func (p *challengePage) drawNeeds(k *widget.Kit, column *widget.Column, entrant *c.Face, complete bool) {
	for n := range p.asked.Needs {
		need := &p.asked.Needs[n]
		icon := widget.Diamond
		color := k.Gold
		lack := ""
		if complete || entrant != nil && need.Met(p.see(entrant)) {
			icon = widget.Tick
		} else if entrant != nil {
			icon = widget.Close
			color = k.Seal
			lack = need.Lack(p.see(entrant))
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
