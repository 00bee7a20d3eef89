package stroke

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// line is points that lie about grainM apart.
type line []mgl32.Vec2

const grainM = 0.05

// evened spaces points evenly along some others. It keeps both ends.
func evened(points []mgl32.Vec2) line {
	even := line{points[0]}
	dueM := float32(grainM)
	for n := 1; n < len(points) && len(even) < longestM/grainM; n++ {
		way := points[n].Sub(points[n-1])
		lengthM := way.Len()
		for ; dueM < lengthM; dueM += grainM {
			even = append(even, points[n-1].Add(way.Mul(dueM/lengthM)))
		}
		dueM -= lengthM
		if n == len(points)-1 && dueM < grainM {
			even = append(even, points[n])
		}
	}
	return even
}

// smoothed takes the tremor of the hand out of a stroke.
func smoothed(points []mgl32.Vec2) line {
	const reach = 4
	rough := evened(points)
	smooth := slices.Clone(rough)
	for n := range rough {
		around := min(reach, n, len(rough)-1-n)
		var sum mgl32.Vec2
		for _, at := range rough[n-around : n+around+1] {
			sum = sum.Add(at)
		}
		smooth[n] = sum.Mul(1 / float32(2*around+1))
	}
	return smooth
}

// way is the direction at a point. A line of one point runs along x.
func (l line) way(n int) mgl32.Vec2 {
	const reach = 3
	way := l[min(n+reach, len(l)-1)].Sub(l[max(n-reach, 0)])
	if way.Len() < 1e-4 {
		return mgl32.Vec2{1, 0}
	}
	return way.Normalize()
}

// joints divides the line into straight pieces, each of about the length that lengthM gives for it. Pieces are shorter
// in a bend. They are measured from the start, so those that are laid stay where they are while the line grows.
func (l line) joints(lengthM func(piece int) float32) []mgl32.Vec2 {
	const leastShare, mostBulge = 0.35, 0.07
	joints := []mgl32.Vec2{l[0]}
	from := 0
	for n := 1; n < len(l); n++ {
		wantedM := lengthM(len(joints) - 1)
		chordM := l[n].Sub(l[from]).Len()
		if chordM >= wantedM || chordM >= leastShare*wantedM && l[from:n+1].bulgeM() > mostBulge*wantedM {
			joints = append(joints, l[n])
			from = n
		}
	}
	end := l[len(l)-1]
	restM := end.Sub(l[from]).Len()
	switch {
	case restM >= leastShare*lengthM(len(joints)-1):
		joints = append(joints, end)
	case len(joints) > 1:
		joints[len(joints)-1] = end
	}
	return joints
}

// bulgeM is how far the line strays from the straight way between its ends.
func (l line) bulgeM() (mostM float32) {
	left := leftOf(l[len(l)-1].Sub(l[0]).Normalize())
	for _, at := range l {
		mostM = max(mostM, scalar.Abs(at.Sub(l[0]).Dot(left)))
	}
	return mostM
}

// closed joins the end of a long line to its start, if they are near.
func (l line) closed(withinM float32) line {
	if float32(len(l))*grainM > 6*withinM && l[0].Sub(l[len(l)-1]).Len() < withinM {
		return evened(append(l, l[0]))
	}
	return l
}

// runs are the stretches of the line whose points all suit.
func (l line) runs(suits func(mgl32.Vec2) bool) (runs []line) {
	from := 0
	for n := range len(l) + 1 {
		if n < len(l) && suits(l[n]) {
			continue
		}
		if n > from {
			runs = append(runs, l[from:n])
		}
		from = n + 1
	}
	return runs
}
