package scenery

import (
	"unsafe"

	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

// projector is the vectors that projectSSE works with.
type projector struct {
	columns       [4][4]float32 // for a point's x, y and z, and for 1: the share of the picture's x and y, and of the depth twice
	in            limits
	nearM, behind [4]float32
}

//go:noescape
func projectSSE(spots []spot, firstX *float32, strideBytes uintptr, with *projector)

func projectPoints(spots []spot, points []model.Packed, to *view.Projection, in *limits) {
	if len(points) == 0 {
		return
	}
	with := projector{in: *in}
	for i := range with.columns {
		with.columns[i] = [4]float32{to.X[i], to.Y[i], to.W[i], to.W[i]}
		with.nearM[i], with.behind[i] = view.NearM, nearest
	}
	projectSSE(spots[:len(points)], &points[0].At[0], unsafe.Sizeof(points[0]), &with)
}
