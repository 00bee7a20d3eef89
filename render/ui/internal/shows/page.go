package shows

import (
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// showPage is one show, over the cards that could be entered or the koi that has been.
type showPage struct {
	show     *show.Show
	scroll   widget.Scroll
	entrants entrants
	entry    entryView
}

func (p *showPage) draw(s *Shows, r widget.Rect) {
	k, held := s.Kit, p.show
	standing := s.circuit.At(held.Name)
	foot := r.CutBottom(min(0.48*r.H, 270))
	head := k.Row(r.CutTop(widget.LargeHeight), widget.Gap)
	if standing.Result != nil && !standing.Waiting() {
		last := widget.Button{ID: "shows.last", Icon: widget.Eye, Label: assets.Say("shows.page.last"), Tip: assets.Say("shows.page.last_tip")}
		if k.Button(head.Right(k.ButtonWidth(last, widget.RowHeight)).Inset(0, 3), last) {
			s.Sheets.Push(newHall(s, standing))
		}
	}
	head.Fill(held.Called(), k.Title())
	k.Scrolled("shows.page", r, &p.scroll, func(column *widget.Column) {
		column.Text(held.Story(), k.Body())
		column.Space(widget.Gap)
		drawFacts(k, column, s.facts(held, standing.Best))
	})
	k.Rule(foot.CutTop(widget.GapLarge))
	switch {
	case standing.Entry != nil:
		p.entry.draw(s, foot, standing)
	case s.circuit.Open(held):
		p.entrants.draw(s, foot, held)
	default:
		shell.DrawEmptiness(k, foot, widget.Lock, 40, assets.Say("shows.page.locked", s.ladder.Called(held.After)))
	}
}

// fact is a line of what there is to know about a show.
type fact struct {
	label, words string
	icon         widget.Icon // may be empty
}

func (s *Shows) facts(held *show.Show, best c.Award) []fact {
	every := assets.Say("profile.minutes", strconv.Itoa(held.EveryS/60))
	points := []string{
		strconv.Itoa(held.Rivals.Low), strconv.Itoa(held.Rivals.High), strconv.Itoa(held.Finalists.High), assets.Centimetres(held.ChampionFromCM),
	}
	rivals := assets.Say("shows.page.points", points...)
	if held.ChampionFromCM > 0 {
		rivals = assets.SayLength("shows.page.points_and_length", points...)
	}
	facts := []fact{
		{label: assets.Say("shows.page.held"), words: assets.Say("shows.page.every", every, s.untilNext(held))},
		{label: assets.Say("shows.page.rivals"), words: rivals},
	}
	if most := s.ladder.MostAllowanceAt(held); most > 0 {
		facts = append(facts, fact{label: assets.Say("shows.page.allowance"), words: assets.Say("shows.page.allowances", strconv.Itoa(most))})
	}
	for award, prize := range held.Prizes {
		line := fact{
			assets.Say("shows.page.prize." + c.Award(award).String()),
			prizeWords(prize, s.unlockWords(held, c.Award(award))),
			widget.Diamond,
		}
		if best >= c.Award(award) {
			line.icon = widget.Tick
		}
		facts = append(facts, line)
	}
	facts = append(facts, fact{assets.Say("shows.page.prize.again"), prizeWords(held.Again, ""), widget.Diamond})
	return slices.DeleteFunc(facts, func(f fact) bool { return f.words == "" })
}

func drawFacts(k *widget.Kit, column *widget.Column, facts []fact) {
	const iconRoom = 20
	label := k.Subheading().Sized(k.Cell().Size)
	var labelWidth float32
	for _, f := range facts {
		labelWidth = max(labelWidth, k.Width(f.label, label)+widget.GapLarge)
	}
	for _, f := range facts {
		line := widget.Rect{X: column.X, Y: column.Y, W: column.W, H: k.Cell().Line()}
		k.Text(line.CutLeft(labelWidth), f.label, label)
		if f.icon != "" {
			mark := line.CutLeft(iconRoom)
			k.Icon(f.icon, mark.Moved(-3, 0).Middle(), 14, k.Gold)
			if f.icon == widget.Tick && k.Hot(mark) {
				k.Tip(mark, assets.Say("shows.page.won"))
			}
		}
		words := k.Column(line)
		words.Text(f.words, k.Cell())
		column.Space(words.Y - column.Y + widget.GapTight)
	}
}

// prizeWords lists what a reward gives. It is empty if that is nothing.
func prizeWords(reward challenge.Reward, unlocks string) string {
	var gifts []string
	for _, recipe := range reward.Koi {
		gifts = append(gifts, strainWords(recipe))
	}
	gifts = append(gifts, wording.GardenGifts(reward)...)
	gifts = counted(gifts)
	if reward.LandM > 0 {
		gifts = append(gifts, landWords(reward.LandM))
	}
	if unlocks != "" {
		gifts = slices.Insert(gifts, 0, unlocks)
	}
	return strings.Join(gifts, " · ")
}

// unlockWords says what an award unlocks. It is empty if that is nothing.
func (s *Shows) unlockWords(held *show.Show, award c.Award) string {
	for _, prize := range catalogue.Prizes {
		if lock := (catalogue.Lock{Show: held.Name, Prize: prize}); c.AwardFor(lock) == award {
			return wording.Unlocks(s.book, lock)
		}
	}
	return ""
}

func landWords(landM float32) string {
	return assets.SayLength("shows.page.land", assets.Metres(landM, 0))
}

// counted joins neighbours that are the same.
func counted(gifts []string) (joined []string) {
	for len(gifts) > 0 {
		count := 1
		for count < len(gifts) && gifts[count] == gifts[0] {
			count++
		}
		words := gifts[0]
		if count > 1 {
			words = assets.Say("shows.page.several", strconv.Itoa(count), words)
		}
		joined = append(joined, words)
		gifts = gifts[count:]
	}
	return joined
}

// strainWords says what a prize koi is good for.
func strainWords(recipe challenge.Recipe) string {
	const mostNamed = 4
	var qualities []string
	for _, gene := range recipe.Genes {
		name, _, _ := strings.Cut(gene, "=")
		if quality, is := genome.QualityNamed(name); is {
			qualities = append(qualities, assets.Say("shows.quality."+quality.String()))
		}
	}
	switch {
	case !strings.EqualFold(recipe.Variety, "wild"):
		return variety.Called(recipe.Variety)
	case len(qualities) == 0:
		return assets.Say("shows.page.strain")
	case len(qualities) > mostNamed:
		return assets.Say("shows.page.strain_for_all")
	default:
		return assets.Say("shows.page.strain_for", assets.List(qualities))
	}
}
