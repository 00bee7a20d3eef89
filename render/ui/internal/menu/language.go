package menu

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

const languageTitle = "language.title"

// globe marks the way to the languages, for a player who cannot read the one that is shown.
const globe widget.Icon = "A 12 12 9 0 360 M 3 12 L 21 12 M 12 3 Q 3.5 12 12 21 M 12 3 Q 20.5 12 12 21"

// ShowLanguages opens the menu at its page of languages.
func (m *Menu) ShowLanguages(ctx *shell.Context) {
	ctx.Sheets.Show(m)
	m.turnTo(ctx, slices.IndexFunc(pages[:], func(p page) bool { return p.title == languageTitle }))
}

func (m *Menu) drawLanguage(ctx *shell.Context, r widget.Rect) {
	if m.languages == nil {
		m.languages = m.files.Languages()
	}
	ctx.Kit.Scrolled("menu.page", r, &m.scroll, func(column *widget.Column) {
		chosen := gametext.LocaleTuning.Of(ctx.State.Tuning)
		drawLanguages(ctx, column, m.languages, string(chosen.Language))
		column.Rule(widget.Padding)
		drawLengths(ctx, column, string(chosen.Lengths))
	})
}

func drawLanguages(ctx *shell.Context, column *widget.Column, languages []assets.Language, chosen string) {
	const across = 3
	k := ctx.Kit
	automatic := assets.Language{Code: gametext.Automatic, Name: assets.Say("language.automatic")}
	for row := range slices.Chunk(append([]assets.Language{automatic}, languages...), across) {
		column.Split(across, widget.Gap, func(n int, part *widget.Column) {
			if n >= len(row) {
				return
			}
			button := widget.Button{ID: "language " + row[n].Code, Label: row[n].Name, On: row[n].Code == chosen}
			if row[n].Code == assets.Spoken() {
				button.Icon = widget.Tick
			}
			if k.Button(part.CutTop(widget.LargeHeight), button) {
				ctx.Send(c.Tune{Key: "locale.language", Value: row[n].Code})
			}
			part.Space(widget.GapTight)
			part.Text(row[n].Note, k.Fine().Centred())
		})
		column.Space(widget.GapLarge)
	}
}

func drawLengths(ctx *shell.Context, column *widget.Column, chosen string) {
	values := [...]string{gametext.Automatic, gametext.Metric, gametext.Inches}
	var choices []choice
	for n, label := range [...]string{assets.Say("language.automatic"), assets.Say("language.metric"), assets.Say("language.inches")} {
		choices = append(choices, choice{Button: widget.Button{ID: "lengths " + values[n], Label: label, On: values[n] == chosen}})
	}
	words := settingWords{assets.Say("language.lengths"), assets.Say("language.lengths_about")}
	if n := drawChoices(ctx.Kit, column, words, choices); n >= 0 {
		ctx.Send(c.Tune{Key: "locale.lengths", Value: values[n]})
	}
}
