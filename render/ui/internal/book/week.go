package book

import (
	"strconv"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// weekPage is the theme of the week, over the player's cards that score best for it.
type weekPage struct {
	challengePage
	week  challenge.Week
	model *challenge.Challenge
	// standard is the game's own judging while a mod's is in force. Friends must get the same score without the mod.
	standard *appraisal.Rules
}

func (w *weekPage) draw(b *Book, r widget.Rect) {
	k, now := b.Kit, b.Host.Now()
	if week := challenge.WeekOf(now); w.asked == nil || week != w.week {
		w.turnTo(week)
	}
	w.asked = w.week.Theme().Challenge() // the language may have changed
	entrant := w.choose(b, false, w.shortfall)
	coming := assets.Say("week.coming", (w.week + 1).Theme().Challenge().Says.Title.String())
	w.drawPicture(b, r.CutLeft(b.contentsWidth()), w.model, coming)
	r.CutLeft(widget.GapWide + widget.GapTight)
	foot := r.CutBottom(0.54 * r.H)
	k.Scrolled("book.theme", r, &w.scroll, func(column *widget.Column) { w.drawWords(k, column, now, entrant) })
	k.Rule(foot.CutTop(widget.Gap + widget.GapHair))
	if entrant == nil {
		shell.DrawEmptiness(k, foot, widget.Card, 40, assets.Say("book.no_cards"))
		return
	}
	w.drawRanking(b, foot, entrant)
}

func (w *weekPage) turnTo(week challenge.Week) {
	*w = weekPage{week: week, model: week.Theme().Model()}
	if rules, inForce := appraisal.Standard(); !inForce {
		w.standard = rules
	}
}

// entrant is a card as every player's game sees it.
func (w *weekPage) entrant(f *c.Face) challenge.Koi {
	koi := f.Entrant()
	if w.standard != nil {
		score := f.Measures.ScoreBy(w.standard, &f.Looks)
		koi.Points, koi.Parts = score.Points, score.Parts
	}
	return koi
}

// score reports false for a card that cannot enter.
func (w *weekPage) score(f *c.Face) (score int, enters bool) {
	if !w.asked.Fits(f.Entrant()) {
		return 0, false
	}
	koi := w.entrant(f)
	return int(koi.Points) + w.week.Theme().Bonus(koi), true
}

// shortfall is less for a better score, and most for the cards that cannot enter.
func (w *weekPage) shortfall(f *c.Face) float32 {
	const perfect = 100 + challenge.MostBonus
	if score, enters := w.score(f); enters {
		return float32(perfect - score)
	}
	return perfect + w.miss(f)
}

func (w *weekPage) name() string {
	year, number := w.week.Start().ISOWeek()
	return assets.Say("week.number", strconv.Itoa(number), strconv.Itoa(year))
}

func (w *weekPage) drawWords(k *widget.Kit, column *widget.Column, now time.Time, entrant *c.Face) {
	column.LineWithNote(w.name(), k.Subheading(), assets.Count("week.days_left", w.week.DaysLeft(now)), k.Tag())
	column.Line(w.asked.Says.Title.String(), k.Title())
	column.Text(w.asked.Says.Story.String(), k.Body())
	column.Space(widget.Gap)
	w.drawNeeds(k, column, entrant, false)
	column.Space(widget.Gap)
	column.Text(w.week.Theme().Prizes(), k.Body())
	column.Space(widget.GapTight)
	column.Text(assets.Say("week.about"), k.Small())
}

func (w *weekPage) drawRanking(b *Book, r widget.Rect, chosen *c.Face) {
	const headHeight = 50
	k := b.Kit
	head := r.CutTop(headHeight)
	share := widget.Button{
		ID:     "book.share",
		Icon:   widget.Outward,
		Label:  assets.Say("week.share"),
		Tip:    assets.Say("week.share_tip"),
		Action: input.Confirm,
		On:     true,
	}
	if lacks := w.asked.Lacks(chosen.Entrant()); len(lacks) > 0 {
		share.Refuse(lacks[0])
	}
	row := head.Centred(head.W, widget.ButtonHeight+widget.GapHair)
	if drawMainButton(k, &row, share) {
		score, _ := w.score(chosen)
		note := assets.Say("week.on_picture", w.name(), w.asked.Says.Title.String(), strconv.Itoa(score))
		askHowToShare(b.Context, chosen, note, k.PlaceOf(share.ID))
	}
	head.W = row.W
	k.Middle(head, func(column *widget.Column) { w.drawScore(k, column, chosen) })
	caption := func(n int, column *widget.Column) {
		face := w.nearest[n].Face
		if score, enters := w.score(face); enters {
			column.Line(strconv.Itoa(score), k.Heading().Centred())
			column.Line(assets.Say("week.rank", strconv.Itoa(n+1)), k.Small().Centred())
		} else {
			column.Line(assets.Say("week.barred"), k.Small().Centred())
		}
	}
	drawCardRow(k, r, len(w.nearest), caption, func(n int, place widget.Rect) { w.drawEntrant(b, &w.nearest[n], place) })
}

// drawScore gives a card's score with its reasons.
func (w *weekPage) drawScore(k *widget.Kit, column *widget.Column, face *c.Face) {
	score, enters := w.score(face)
	if !enters {
		column.Line(assets.Say("week.cannot_enter", face.Name), k.Subheading())
		return
	}
	theme, koi := w.week.Theme(), w.entrant(face)
	column.Line(assets.Say("week.scores", face.Name, strconv.Itoa(score)), k.Heading())
	column.Line(assets.Say("week.sum", strconv.Itoa(int(koi.Points)), strconv.Itoa(theme.Bonus(koi)), theme.Measured(koi)), k.Small())
}

func askHowToShare(ctx *shell.Context, face *c.Face, note string, beside widget.Rect) {
	faces := []*c.Face{face}
	ctx.Popup.Show(beside, &shell.ListQuestion{Title: assets.Say("trade.how"), Answers: []shell.Answer{
		{Icon: widget.Camera, Color: ctx.Kit.Ink, Label: assets.Count("trade.as_picture", 1), Do: func() { ctx.Host.Export(faces, note) }},
		{Icon: widget.Outward, Color: ctx.Kit.Ink, Label: assets.Count("trade.as_code", 1), Do: func() { ctx.Host.Copy(faces) }},
	}})
}
