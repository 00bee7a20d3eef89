package shell

import (
	"strconv"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// DrawProblems lists what is wrong with the assets, over everything. Call it after Draw.
func (s *Shell) DrawProblems(problems []string) {
	const widest, mostProblems, mostLines = 640, 4, 4
	if len(problems) == 0 {
		return
	}
	k := s.Kit
	fill := func(column *widget.Column) {
		column.Text(assets.Count("reload.broken", len(problems)), k.Heading().In(k.Seal))
		for n, problem := range problems[:min(len(problems), mostProblems+1)] {
			if n == mostProblems {
				problem = assets.Say("reload.more", strconv.Itoa(len(problems)-mostProblems))
			}
			column.Space(widget.GapSmall)
			lines := k.Wrap(problem, column.W, k.Body())
			for _, line := range lines[:min(len(lines), mostLines)] {
				column.Text(line, k.Body())
			}
		}
	}
	width := min(widest, k.Safe().W)
	r := k.Screen.Centred(width, k.Measure(width-2*widget.GapWide, fill)+2*widget.Padding)
	r.Y = k.Margin + signHeight + widget.Gap
	k.Slip(r, k.Corner)
	k.Outline(r, k.Corner, 2, k.Seal, 1)
	fill(k.Column(r.Inset(widget.GapWide, widget.Padding)))
}
