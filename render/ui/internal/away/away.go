// Package away has the page that tells what happened while the player was away.
package away

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/season"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// mostBroods is how many broods get a line each.
const mostBroods = 3

type page struct {
	c.Homecoming
	due bool // it has news that it has not shown
}

// Layer opens the page once for each homecoming. It waits while busy reports true, and for a drag, a question or a photo.
func Layer(ctx *shell.Context, busy func() bool) shell.Layer {
	p := &page{}
	return shell.Layer{
		Read: func(scene *snapshot.Scene) {
			if news := c.Homecomings.Get(scene.World, c.Garden); news != nil && news.AtS != p.AtS {
				p.Homecoming, p.due = *news, true
			}
		},
		Input: func() {
			if !p.due || busy() || ctx.Dragging() || ctx.Popup.IsOpen() || ctx.PhotoMode {
				return
			}
			p.due = false
			if !ctx.Sheets.Has(p) {
				ctx.Sheets.Push(p)
			}
		},
	}
}

func (*page) Title() string { return assets.Say("away.title") }

func (p *page) Size(ctx *shell.Context) (w, h float32) {
	w = ctx.Sheets.Width(480)
	return w, ctx.Kit.Measure(w, func(column *widget.Column) { p.fill(ctx, column) })
}

func (p *page) Draw(ctx *shell.Context, r widget.Rect) { p.fill(ctx, ctx.Kit.Column(r)) }

func (p *page) fill(ctx *shell.Context, column *widget.Column) {
	k := ctx.Kit
	column.Text(howLong(p.AwayS), k.Faint())
	column.Space(widget.Gap)
	if p.Season != season.Best {
		drawLine(k, column, widget.SeasonIcon(p.Season), assets.Say("seasons.came."+p.Season.String()), "")
	}
	if p.Koi > 0 {
		adults := ""
		if p.Adults > 0 {
			adults = assets.Count("away.adults", p.Adults)
		}
		drawLine(k, column, widget.Pond, assets.Count("away.koi", p.Koi), adults)
	}
	if p.Plants > 0 {
		drawLine(k, column, widget.Sprout, assets.Count("away.plants", p.Plants), "")
	}
	for _, brood := range p.Broods[:min(len(p.Broods), mostBroods)] {
		drawLine(k, column, widget.Eggs, assets.Count("away.brood", len(brood.Fry), brood.Parents[0], brood.Parents[1]), remarkOn(brood))
	}
	if more := len(p.Broods) - mostBroods; more > 0 {
		drawLine(k, column, widget.Eggs, assets.Count("away.more_broods", more), "")
	}
	column.Space(widget.GapLarge)
	p.drawAnswers(ctx, column)
}

func (p *page) drawAnswers(ctx *shell.Context, column *widget.Column) {
	buttons := []widget.Button{
		{ID: "away.close", Label: assets.Say("away.close"), Tip: assets.Say("away.close_tip"), On: true, Quiet: true, Action: input.Confirm},
	}
	if len(p.Broods) > 0 {
		see := widget.Button{ID: "away.brood", Label: assets.Say("away.see"), Tip: assets.Say("away.see_tip"), Quiet: true}
		buttons = append([]widget.Button{see}, buttons...)
	}
	switch pressed := column.Answers(widget.LargeHeight, 0, buttons...); pressed {
	case -1:
	case len(buttons) - 1:
		ctx.Sheets.Close()
	default:
		ctx.Follow(shell.Lead{Koi: p.Broods[0].Fry[0].Koi, Screen: c.BroodScreen})
	}
}

// drawLine sets one piece of news beside its icon. detail may be empty.
func drawLine(k *widget.Kit, column *widget.Column, icon widget.Icon, news, detail string) {
	const iconRoom, iconSize, leastHeight = 40, 22, 40
	words := func(column *widget.Column) {
		column.Text(news, k.Lead())
		if detail != "" {
			column.Text(detail, k.Small())
		}
	}
	r := column.CutTop(max(leastHeight, k.Measure(column.W-iconRoom, words)+widget.GapLarge))
	k.Icon(icon, r.CutLeft(iconRoom).Moved(-widget.GapSmall, 0).Middle(), iconSize, k.Gold.Mix(k.Ink, 0.15))
	k.Middle(r, words)
}

func remarkOn(brood c.HatchedBrood) string {
	notable := 0
	for _, fry := range brood.Fry {
		if fry.Notable() {
			notable++
		}
	}
	if notable == 0 {
		return ""
	}
	return assets.Count("away.notable", notable)
}

func howLong(awayS float64) string {
	const minuteS, hourS, dayS = 60, 3600, 86400
	switch {
	case awayS < hourS:
		return assets.Count("away.minutes", int(awayS/minuteS))
	case awayS < dayS:
		return assets.Count("away.hours", int(awayS/hourS))
	default:
		return assets.Count("away.days", int(awayS/dayS))
	}
}
