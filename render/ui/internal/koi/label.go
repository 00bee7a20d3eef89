package koi

import (
	"nishiki/assets"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

const rarityPip = 11

// RarityWidth is the room that DrawRarity takes.
func RarityWidth(k *widget.Kit, rarity variety.Rarity) float32 {
	return float32(rarity+1)*rarityPip + widget.GapTight + k.Width(rarity.Label(), k.Small())
}

// DrawRarity shows a rarity at the left of a rectangle, as a word after that many diamonds.
func DrawRarity(k *widget.Kit, r widget.Rect, rarity variety.Rarity) {
	icon, color := widget.SolidDiamond, k.Gold
	if rarity == variety.Common {
		icon, color = widget.Diamond, k.FaintInk
	}
	for range rarity + 1 {
		k.Icon(icon, r.CutLeft(rarityPip).Middle(), rarityPip+1, color)
	}
	r.CutLeft(widget.GapTight)
	word := rarity.Label()
	k.Text(r, word, k.Shrunk(word, r.W/0.97, 0.7, k.Small().In(color.Mix(k.Ink, 0.25))))
}

// DrawStature sets a koi's stature at the left of a line, and its rarity at the right, or on the next line.
func DrawStature(k *widget.Kit, column *widget.Column, stature string, rarity variety.Rarity) {
	height := k.Body().Line()
	rarityWidth := RarityWidth(k, rarity)
	line := column.CutTop(height)
	k.Text(line, stature, k.Small())
	if k.Width(stature, k.Small())+widget.Gap+rarityWidth > line.W {
		DrawRarity(k, column.CutTop(height), rarity)
	} else {
		DrawRarity(k, line.CutRight(rarityWidth), rarity)
	}
}

// DrawLabel tells what a koi is, beside the cursor. The remark may be empty.
func DrawLabel(ctx *shell.Context, p *Profile, remark string, color assets.Color) {
	const starRoom = 20
	k, looks := ctx.Kit, p.Looks()
	kind, stature := looks.Called(), p.Stature()
	note := k.Small().In(color)
	badgeHeight := float32(38)
	if !p.Points.Exact() {
		badgeHeight = 28
	}
	badgeRoom := PointsWidth(badgeHeight, p.Points) + widget.Gap + widget.GapHair
	width := max(badgeRoom+max(k.Width(p.Name, k.Heading())+starRoom, k.Width(kind, k.Body())), k.Width(remark, note),
		k.Width(stature, k.Small())+widget.Padding+RarityWidth(k, looks.Rarity))
	ctx.DrawCursorLabel(width, func(column *widget.Column) {
		left := column.CutLeft(badgeRoom)
		card.DrawPoints(k, left.CutTop(k.Heading().Line()+k.Body().Line()).Centred(badgeRoom, badgeHeight), p.Points)
		heading := column.CutTop(k.Heading().Line())
		if p.Favourite {
			k.Icon(widget.SolidStar, heading.CutRight(starRoom).Middle(), 16, k.Gold)
		}
		k.Text(heading, p.Name, k.Heading())
		column.Text(kind, k.Body())
		column.CutLeft(-badgeRoom)
		column.Space(widget.GapHair)
		DrawStature(k, column, stature, looks.Rarity)
		if remark != "" {
			column.Rule(widget.Gap)
			column.Text(remark, note)
		}
	})
}
