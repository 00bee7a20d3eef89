package widget

import "github.com/go-gl/mathgl/mgl32"

// Rect is a place on the screen, in points.
type Rect struct{ X, Y, W, H float32 }

// Around is the rectangle of a size with its middle at a point.
func Around(middle mgl32.Vec2, w, h float32) Rect {
	return Rect{middle[0] - w/2, middle[1] - h/2, w, h}
}

// Right is the x of its right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the y of its lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Middle is its centre.
func (r Rect) Middle() mgl32.Vec2 { return mgl32.Vec2{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether a point lies in it.
func (r Rect) Has(p mgl32.Vec2) bool {
	return p[0] >= r.X && p[1] >= r.Y && p[0] < r.Right() && p[1] < r.Bottom()
}

// Inset shrinks it on each side, or grows it by negative amounts.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved shifts it.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Within shifts it as little as brings it inside another.
func (r Rect) Within(outer Rect) Rect {
	r.X = max(min(r.X, outer.Right()-r.W), outer.X)
	r.Y = max(min(r.Y, outer.Bottom()-r.H), outer.Y)
	return r
}

// CutTop takes a strip off its top and returns that.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off its bottom and returns that.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off its left and returns that.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off its right and returns that.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Part is the nth of some equal parts that lie side by side, with a gap between them.
func (r Rect) Part(n, of int, gap float32) Rect {
	w := (r.W - gap*float32(of-1)) / float32(of)
	return Rect{r.X + float32(n)*(w+gap), r.Y, w, r.H}
}

// Overlaps reports whether it has a part in common with another.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Intersect is the part that it has in common with another. That has no size if they do not overlap.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.Right(), other.Right())-x, 0), max(min(r.Bottom(), other.Bottom())-y, 0)}
}

// Centred is the rectangle of a size that has the same middle.
func (r Rect) Centred(w, h float32) Rect { return Around(r.Middle(), w, h) }
