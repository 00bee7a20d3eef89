package scenery

import "nishiki/internal/lib/scalar"

// planeFit finds the plane that is nearest to some values at places in a picture, by least squares.
type planeFit struct{ count, x, y, z, xx, xy, yy, xz, yz, zz float32 }

func (f *planeFit) add(x, y, z float32) {
	f.count++
	f.x += x
	f.y += y
	f.z += z
	f.xx += x * x
	f.xy += x * y
	f.yy += y * y
	f.xz += x * z
	f.yz += y * z
	f.zz += z * z
}

// plane is a linear function of x and y.
type plane struct {
	perX, perY, middle float32
	residual           float32 // the root of the values' mean square distance from it
}

func (p plane) at(x, y float32) float32 { return p.middle + p.perX*x + p.perY*y }

func (f *planeFit) solve() plane {
	x, y, z := f.x/f.count, f.y/f.count, f.z/f.count
	xx, xy, yy := f.xx/f.count-x*x, f.xy/f.count-x*y, f.yy/f.count-y*y
	xz, yz, zz := f.xz/f.count-x*z, f.yz/f.count-y*z, f.zz/f.count-z*z
	// A little extra spread keeps the plane level across points that lie in a line.
	spread := 0.002*(xx+yy) + 1e-4
	xx += spread
	yy += spread
	determinant := xx*yy - xy*xy
	p := plane{perX: (xz*yy - yz*xy) / determinant, perY: (yz*xx - xz*xy) / determinant}
	p.middle = z - p.perX*x - p.perY*y
	p.residual = scalar.Sqrt(max(0, zz-p.perX*xz-p.perY*yz))
	return p
}
