package menu

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/season"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// seasonsPage is the index of the page in pages.
const seasonsPage = 1

// SeasonControl shows the season, and opens the menu where it can be chosen.
func (m *Menu) SeasonControl(ctx *shell.Context) shell.Control {
	return shell.Control{
		Action: c.SeasonScreen, Bar: shell.GameBar, Tip: "seasons.title", Quiet: true, Unlisted: true,
		Do: func() {
			ctx.Sheets.Show(m)
			m.turnTo(ctx, seasonsPage)
		},
		Style: func(b *widget.Button) {
			b.Icon = widget.SeasonIcon(ctx.State.Year.Season())
			b.Tip = assets.Say("seasons.now." + ctx.State.Year.Season().String())
		},
	}
}

func drawSeasons(ctx *shell.Context, column *widget.Column) {
	k, chosen := ctx.Kit, ctx.State.Seasons
	column.Text(assets.Say("seasons.now."+ctx.State.Year.Season().String()), k.Heading())
	column.Text(assets.Say("seasons.about"), k.Small())
	column.Space(widget.Gap)

	var calendars []choice
	for n, name := range [...]string{c.NoCalendar: "own", c.NorthernCalendar: "north", c.SouthernCalendar: "south"} {
		calendars = append(calendars, choice{Button: widget.Button{
			ID: "seasons." + name, Label: assets.Say("seasons.calendar." + name), Tip: assets.Say("seasons.calendar_tip." + name),
			On: chosen == c.ChooseSeasons{Calendar: n},
		}})
	}
	if n := drawChoices(k, column, settingWords{name: assets.Say("seasons.turn")}, calendars); n >= 0 {
		ctx.Send(c.ChooseSeasons{Calendar: n})
	}
	column.Space(widget.Gap)

	var held []choice
	for _, s := range season.All {
		held = append(held, choice{Button: widget.Button{
			ID: "seasons." + s.String(), Icon: widget.SeasonIcon(s), Label: assets.Say("seasons.name." + s.String()),
			Tip: assets.Say("seasons.tip." + s.String()), On: chosen.Held == s,
		}})
	}
	if n := drawChoices(k, column, settingWords{name: assets.Say("seasons.hold")}, held); n >= 0 {
		ctx.Send(c.ChooseSeasons{Held: season.All[n]})
	}
	column.Space(widget.GapWide)
	column.Rule(widget.Padding)
	drawSwitch(ctx, column, settingHeight, "away.counts", "")
}
