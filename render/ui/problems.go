package ui

import (
	"strconv"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// DrawProblems lists what is wrong with the assets, over everything. Call it after Draw.
func (i *Interface) DrawProblems(problems []string) {
	const widest, most, mostLines, padding, gap = 640, 4, 4, 16, 6
	if len(problems) == 0 {
		return
	}
	k := i.kit
	width, height := min(widest, k.Safe().W), k.Heading().Line()+2*padding
	var paragraphs [][]string
	for n, problem := range problems[:min(len(problems), most+1)] {
		if n == most {
			problem = assets.Say("reload.more", strconv.Itoa(len(problems)-most))
		}
		lines := k.Wrap(problem, width-2*padding-8, k.Body())
		lines = lines[:min(len(lines), mostLines)]
		paragraphs, height = append(paragraphs, lines), height+gap+float32(len(lines))*k.Body().Line()
	}
	r := widget.Rect{X: (k.Screen.W - width) / 2, Y: k.Margin + signHeight + signGap, W: width, H: height}
	k.Slip(r, k.Corner)
	k.Outline(r, k.Corner, 2, k.Seal, 1)
	r = r.Inset(padding+4, padding)
	k.Text(r.CutTop(k.Heading().Line()), assets.Count("reload.broken", len(problems)), k.Heading().In(k.Seal))
	for _, lines := range paragraphs {
		r.CutTop(gap)
		for _, line := range lines {
			k.Text(r.CutTop(k.Body().Line()), line, k.Body())
		}
	}
}
