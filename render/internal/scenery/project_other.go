//go:build !amd64

package scenery

import (
	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

func projectPoints(spots []spot, points []model.Packed, to *view.Projection, in *limits) {
	projectPlainly(spots, points, to, in)
}
