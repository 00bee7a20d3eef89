package ui

import (
	"fmt"
	"math"
	"slices"

	"nishiki/assets"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// prospectsShown is the most kinds of child that get a picture.
const prospectsShown = 5

// brood shows what a pair may have, once the worker has bred a sample.
type brood struct {
	coming  errand[outlook]
	outlook outlook
}

// outlook is the likeliest children of a pair, and all the others summed.
type outlook struct {
	prospects  []prospect
	otherShare float32
}

type prospect struct {
	variety.Outcome
	sitter render.Sitter
}

func foresee(a, b genome.Koi, mutation float32, theme *widget.Theme) (o outlook) {
	for n, outcome := range variety.Forecast(a, b, mutation, theme.ForecastSamples, 1) {
		if n == 0 || n < prospectsShown && outcome.Share >= theme.ForecastLeast {
			o.prospects = append(o.prospects, prospect{outcome, render.NewSitter(outcome.Example)})
		} else {
			o.otherShare += outcome.Share
		}
	}
	return o
}

func (b *brood) await(i *Interface, first, second genome.Koi) {
	mutation, theme := i.almanac.breeding.Mutation, i.kit.Theme
	b.outlook, _ = b.coming.get(i, "forecast", func() outlook { return foresee(first, second, mutation, theme) })
}

// draw shows the likeliest children under a heading. The parents' varieties are for a hint.
func (b *brood) draw(i *Interface, r widget.Rect, varieties ...string) {
	k, known := i.kit, b.outlook.prospects != nil
	heading, style, words := r.CutTop(34), k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2)), assets.Say("forecast.may_be")
	k.Text(heading.CutLeft(k.Width(words, style)+14), words, style)
	// If no likely child takes after a parent, a newcomer would be puzzled.
	if known && !slices.ContainsFunc(b.outlook.prospects, func(p prospect) bool { return slices.Contains(varieties, p.sitter.Skin.Phenotype.Variety) }) {
		hope := assets.Say("forecast.skips")
		style = k.Shrunk(hope, heading.W-14, 0.8, style)
		k.Text(heading.CutRight(k.Width(hope, style)+14), hope, style.Flush())
	}
	k.Rule(heading)
	if !known {
		k.Text(r, assets.Say("forecast.working"), k.Body().In(k.FaintInk).Centred())
	}
	k.Faded("prospects", known, func(float32) { b.outlook.draw(i, r) })
}

func (o *outlook) draw(i *Interface, r widget.Rect) {
	const gap, captionHeight = 12, 88
	k, pictureHeight := i.kit, r.H-captionHeight
	count := len(o.prospects)
	if o.otherShare > 0 {
		count++
	}
	r = widget.Around(r.Middle(), min(r.W, float32(count)*(280+gap)-gap), r.H)
	facing := float32(facingUp)
	if r.Column(0, count, gap).W > 1.25*pictureHeight {
		facing = facingRight
	}
	caption := func(r widget.Rect, share float32, name string) widget.Rect {
		r.CutTop(4)
		row := r.CutTop(26)
		k.Text(row.CutLeft(k.Width(odds(share), k.Heading())+8), odds(share), k.Heading())
		k.Meter(row.Inset(0, 10.5), share)
		style := k.Body().Sized(12.5)
		if len(k.Wrap(name, r.W, style)) > 2 {
			style.Size = 10.5
		}
		k.Paragraph(&r, name, style)
		return r
	}
	for n, p := range o.prospects {
		tile := r.Column(n, count, gap)
		i.drawPortrait(tile.CutTop(pictureHeight), p.sitter, facing)
		rest := caption(tile, p.Share, p.Name)
		i.drawRarity(rest.CutTop(20), p.sitter.Skin.Phenotype.Rarity)
	}
	if o.otherShare > 0 {
		tile := r.Column(count-1, count, gap)
		picture := tile.CutTop(pictureHeight)
		k.Box(picture, 9, k.PaperShade, 1)
		k.Icon(widget.Help, picture.Middle(), 44, k.Gold)
		rest := caption(tile, o.otherShare, assets.Say("forecast.others"))
		k.Text(rest.CutTop(20), assets.Say("forecast.less_likely"), k.Small())
	}
}

// odds never claims a certainty either way, which no sample could show.
func odds(share float32) string {
	switch percent := math.Round(100 * float64(share)); {
	case percent < 1:
		return "<1%"
	case percent > 99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}
