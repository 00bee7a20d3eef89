package inspect

import (
	"fmt"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// pointsOf is the total, and for an adult each part.
func pointsOf(face *c.Face) []detail {
	details := []detail{newDetail("chapter.points", face.Promise.String())}
	for part := appraisal.Part(0); part < appraisal.PartCount && face.Promise.Exact(); part++ {
		details = append(details, detail{label: part.Name(), value: koi.PartWords(face.Score, part)})
	}
	return details
}

// drawAppraisal is the page of a koi's points, the reasons for them, and its ribbons.
func drawAppraisal(ctx *shell.Context, column *widget.Column, one *specimen) {
	const partHeight = 23
	k := ctx.Kit
	koi.DrawScore(k, column, one.face.Score, one.face.Promise, partHeight)
	drawHeading(k, column, assets.Say("study.remarks"))
	one.remarks.On(one.face.Genes)
	one.remarks.Draw(k, column, "study.remark", k.Lead())
	if ribbons := one.face.Ribbons.All(); len(ribbons) > 0 {
		drawHeading(k, column, assets.Say("study.ribbons"))
		koi.ListRibbons(ctx, column, ribbons, k.Body())
	}
}

func drawHeading(k *widget.Kit, column *widget.Column, words string) {
	column.Space(widget.Gap)
	row := column.Row(widget.ChipHeight, widget.GapLarge)
	row.Text(words, k.Subheading())
	k.Rule(row.Rect)
}

// qualitiesOf says in words how each quality shows on a koi. One that has nothing to show on still has its level.
func qualitiesOf(face *c.Face) (details []detail) {
	gradesFrom := [...]float32{0.3, 0.55, 0.78}
	for q := range genome.QualityCount {
		share := float32(face.Genes.QualityLevel(q)) / genome.MaxLevel
		key := "quality." + q.String()
		grade := 0
		for grade < len(gradesFrom) && share >= gradesFrom[grade] {
			grade++
		}
		word := fmt.Sprintf("study.%s.%d", key, grade)
		if !shows(q, &face.Looks) {
			word = "study." + key + ".unseen"
		}
		details = append(details, newDetail(key+".name", fmt.Sprintf("%.0f · %s", 100*share, assets.Say(word))).at(share))
	}
	return details
}

// shows reports whether a koi has what a quality acts on.
func shows(q genome.Quality, looks *variety.Phenotype) bool {
	var black, white, coloured bool
	for _, pigment := range looks.Colors {
		black = black || pigment == genome.Black
		white = white || pigment == genome.White
		coloured = coloured || pigment != genome.Black && pigment != genome.White && pigment != genome.NoPigment
	}
	switch q {
	case genome.Depth:
		return coloured
	case genome.Lacquer, genome.LateBlack:
		return black
	case genome.Purity:
		return white
	case genome.Evenness:
		return looks.Metallic || looks.Net != genome.NoNet
	default:
		return true
	}
}
