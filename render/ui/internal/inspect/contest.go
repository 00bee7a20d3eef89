package inspect

import (
	"slices"
	"strconv"

	"nishiki/assets"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// This file is the comparison's page of points: who wins each part, and what is said of each koi.

// winners marks the best of some ranges, of which nil ones do not compete. Equals win together, unless all are equal.
// Nobody wins while a fry's range leaves it open.
func winners(ranges []*appraisal.Range) []bool {
	won := make([]bool, len(ranges))
	for n, own := range ranges {
		beats, doubtful := false, own == nil
		for m, other := range ranges {
			if !doubtful && other != nil && m != n {
				beats = beats || own.Low > other.High
				doubtful = own.Low <= other.High && (!own.Exact() || *own != *other)
			}
		}
		won[n] = beats && !doubtful
	}
	return won
}

// totals is the points of each specimen that is a koi.
func (s *comparison) totals() []*appraisal.Range {
	ranges := make([]*appraisal.Range, len(s.specimens))
	for n, one := range s.specimens {
		if kinds.Of(one.face.Kind).Koi {
			ranges[n] = &one.face.Promise
		}
	}
	return ranges
}

// inPart is the points in one part of each specimen that is an adult koi.
func (s *comparison) inPart(part appraisal.Part) []*appraisal.Range {
	ranges := s.totals()
	for n, total := range ranges {
		ranges[n] = nil
		if total != nil && total.Exact() {
			points := s.specimens[n].face.Score.Parts[part]
			ranges[n] = &appraisal.Range{Low: points, High: points}
		}
	}
	return ranges
}

func (s *comparison) drawContest(ctx *shell.Context, column *widget.Column, margin float32) {
	const totalHeight, badgeHeight = 36, 30
	k := ctx.Kit
	totals := s.totals()
	s.drawRound(k, column.CutTop(totalHeight), margin, pointsChapter.title(), totals, func(n int, cell widget.Rect, _ bool) {
		badge := cell.CutLeft(koi.PointsWidth(badgeHeight, *totals[n]) + widget.Gap)
		koi.DrawPoints(k, badge.Centred(badge.W, badgeHeight), *totals[n])
		koi.DrawRosettes(ctx, cell.Centred(cell.W, badgeHeight+widget.GapTight), s.specimens[n].face.Ribbons.All())
	})
	for part := range appraisal.PartCount {
		ranges := s.inPart(part)
		if !slices.ContainsFunc(ranges, func(r *appraisal.Range) bool { return r != nil }) {
			continue
		}
		s.drawRound(k, column.CutTop(compareRow), margin, part.Name(), ranges, func(n int, cell widget.Rect, won bool) {
			score := s.specimens[n].face.Score
			style := k.Tag().Flush()
			style.Bold = won
			k.Text(cell.CutRight(k.Width("00 / 00", style)+widget.Gap), koi.PartWords(score, part), style)
			k.Meter(cell.Centred(cell.W, 5), koi.PartShare(score, part))
		})
	}
	column.Rule(widget.GapLarge)
	label := column.CutLeft(margin)
	s.drawRemarksLabel(k, label)
	column.Split(len(s.specimens), compareGap, func(n int, part *widget.Column) {
		if one := &s.specimens[n]; totals[n] != nil {
			part.Rect = contestCell(part.Rect)
			one.remarks.On(one.face.Genes)
			one.remarks.Draw(k, part, "compare.remark "+strconv.Itoa(n), k.Tag())
		}
	})
}

func (s *comparison) drawRemarksLabel(k *widget.Kit, r widget.Rect) {
	column := k.Column(r.Inset(widget.GapLarge, widget.GapHair))
	column.Text(assets.Say("study.remarks"), k.Tag())
	column.Text(assets.Say("study.point_short"), k.Fine())
}

func contestCell(r widget.Rect) widget.Rect {
	const widest = 280
	return r.Centred(min(r.W, widest), r.H)
}

// drawRound draws one row. A winner's cell is shaded and bears a crown.
func (s *comparison) drawRound(
	k *widget.Kit, line widget.Rect, margin float32, label string, ranges []*appraisal.Range, draw func(n int, cell widget.Rect, won bool),
) {
	const crownRoom = 25
	k.Text(line.CutLeft(margin).Inset(widget.GapLarge, 0), label, k.Tag())
	for n, won := range winners(ranges) {
		cell := contestCell(line.Part(n, len(ranges), compareGap))
		if won {
			k.Box(cell.Inset(0, 1), 5, k.Gold, 0.17)
		}
		sign := cell.CutLeft(crownRoom)
		cell.CutRight(widget.GapSmall)
		if won {
			k.Icon(card.Crown, sign.Middle(), 14, k.Seal)
		}
		if won && k.Hot(sign) {
			k.Tip(sign, assets.Say("study.wins", s.specimens[n].face.Name, label))
		}
		if ranges[n] == nil {
			k.Text(cell, "–", k.Tag().In(k.FaintInk))
		} else {
			draw(n, cell, won)
		}
	}
}
