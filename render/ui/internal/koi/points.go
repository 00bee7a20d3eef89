package koi

import (
	"strconv"

	"nishiki/assets"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// PartHeight is the least height of a part's row.
const PartHeight = 16

// PointsWidth is the room that DrawPoints takes at some height.
func PointsWidth(height float32, points appraisal.Range) float32 {
	return card.PointsWidth(height, points)
}

// DrawPoints draws a badge at the left of a rectangle, as high as that is: an adult's points, or a fry's range.
func DrawPoints(k *widget.Kit, r widget.Rect, points appraisal.Range) {
	r.W = PointsWidth(r.H, points)
	card.DrawPoints(k, r, points)
	if k.Hot(r) {
		k.Tip(r, PointsWords(points))
	}
}

// PointsWords is such as "58 points of 100", or "Promises 52–64 points".
func PointsWords(points appraisal.Range) string {
	if points.Exact() {
		return assets.Say("profile.points", points.String())
	}
	return assets.Say("profile.promise", points.String())
}

// PartWords is such as "21 / 30".
func PartWords(score appraisal.Score, part appraisal.Part) string {
	return assets.Say("profile.part", strconv.Itoa(int(score.Parts[part])), strconv.Itoa(part.Most()))
}

// PartShare is how much of a part's points a koi has, from 0 to 1.
func PartShare(score appraisal.Score, part appraisal.Part) float32 {
	return float32(score.Parts[part]) / float32(part.Most())
}

// DrawParts gives each part of an adult's score a row of some height, with its name, a bar and its points.
func DrawParts(k *widget.Kit, column *widget.Column, score appraisal.Score, rowHeight float32) {
	name := k.Small().Sized(6 + 0.36*rowHeight)
	figures := name.In(k.Ink).Flush()
	var nameWidth, figuresWidth float32
	for part := range appraisal.PartCount {
		nameWidth = max(nameWidth, k.Width(part.Name(), name))
		figuresWidth = max(figuresWidth, k.Width(PartWords(score, part), figures))
	}
	for part := range appraisal.PartCount {
		row := column.Row(rowHeight, 0.45*rowHeight)
		k.Text(row.Left(nameWidth), part.Name(), name)
		k.Text(row.Right(figuresWidth), PartWords(score, part), figures)
		k.Meter(row.Centred(row.W, 0.3*rowHeight), PartShare(score, part))
	}
}

// DrawScore sets the badge beside the parts. A fry's parts are not known yet, so words about its range stand there.
func DrawScore(k *widget.Kit, column *widget.Column, score appraisal.Score, points appraisal.Range, rowHeight float32) {
	if !points.Exact() {
		height := 2.25 * rowHeight
		badge := column.CutLeft(PointsWidth(height, points) + widget.GapLarge)
		DrawPoints(k, badge.CutTop(height).Moved(0, widget.GapHair), points)
		column.AtLeast(height+widget.GapTight, func() {
			column.Line(assets.Say("profile.promise_title"), k.Cell().Strong())
			column.Text(assets.Say("profile.promise_note"), k.Small())
		})
		column.CutLeft(-badge.W)
		return
	}
	size := 3.4 * rowHeight
	left := column.CutLeft(size + widget.GapLarge)
	left.CutTop(0.3 * rowHeight)
	DrawPoints(k, left.CutTop(size), points)
	caption := left.CutTop(1.2 * rowHeight)
	caption.W = size
	words := assets.Say("profile.of_hundred")
	k.Text(caption, words, k.Shrunk(words, size, 0.6, k.Fine().Sized(5+0.36*rowHeight).Centred()))
	DrawParts(k, column, score, rowHeight)
	column.CutLeft(-left.W)
}
