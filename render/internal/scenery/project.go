package scenery

import (
	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

// limits is how far a spot may lie from the picture's corner: to the left, to the right, upward and downward.
type limits [4]float32

// nearest is the greatest nearness of a spot that is not behind the eye.
const nearest = 1 / (4 * view.NearM)

// projectPlainly sets a spot for each point. project_amd64.s does the same with vector instructions.
func projectPlainly(spots []spot, points []model.Packed, to *view.Projection, in *limits) {
	for i := range points {
		at, s := &points[i].At, &spots[i]
		x, y, nearness := to.Project(at[0], at[1], at[2])
		s.x, s.y, s.nearness, s.vertex = x, y, nearness, 0
		s.cut = cutLeft*flag(-x > in[0]) | cutRight*flag(x > in[1]) | cutTop*flag(-y > in[2]) | cutBottom*flag(y > in[3])
		s.cut |= cutBehind * flag(nearness > nearest)
	}
}
