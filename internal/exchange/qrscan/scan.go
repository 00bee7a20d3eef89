// Package qrscan finds every QR code in a picture, and also says where there is one that it cannot read.
//
// The library's own search tries all triples of corner marks, which has no bound, and it is silent about failures.
// So this package does the search, and the library only decodes the modules:
//
//	plane.go   turns the picture into dark and light, at several sizes
//	marks.go   finds the square marks, of which a code has three
//	group.go   puts marks together in threes
//	decode.go  samples the modules between three marks, and decodes them
package qrscan

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

type point = mgl64.Vec2

// Code is a QR code in a picture.
type Code struct {
	At       image.Point // its middle, or one of its marks if the others are missing
	Text     string
	Readable bool
}

// Result is all that a search saw.
type Result struct {
	Codes []Code // in reading order
	// Unfinished says that the picture is so full of marks that the search was given up.
	Unfinished bool
}

// samplesFor is the budget for a picture. It is enough for one that is full of the smallest cards that can be read.
func samplesFor(pixels int) int { return 1_000_000 + min(12*pixels, 30_000_000+pixels) }

// budget counts the samples that a search may still take.
type budget struct{ samples int }

func (b *budget) spent() bool { return b.samples < 0 }

// area is a square of the picture, at any angle and slant.
type area struct {
	middle, across, down point // the last two reach from the middle to a side
}

func (a area) contains(p point) bool {
	off := p.Sub(a.middle)
	size := math.Abs(cross(a.across, a.down))
	return math.Abs(cross(off, a.across)) <= size && math.Abs(cross(off, a.down)) <= size
}

func cross(a, b point) float64 { return a[0]*b[1] - a[1]*b[0] }

func (a area) scaled(by float64) area {
	return area{a.middle.Mul(by), a.across.Mul(by), a.down.Mul(by)}
}

// search gathers what the planes of one picture show. Its areas are in the picture's pixels.
type search struct {
	budget
	codes  []Code
	read   []area
	failed []area // of three marks that belong together
	lone   []area // around clear marks
}

// Scan searches some versions of one picture, such as on white and on black. Its time is in proportion to their size.
func Scan(versions ...*image.Gray) Result {
	var s search
	for _, grey := range versions {
		s.samples += samplesFor(len(grey.Pix))
		for scale := 1.0; min(grey.Rect.Dx(), grey.Rect.Dy()) >= fewestModules && !s.spent(); scale *= 2 {
			s.searchPlane(newPlane(grey, &s.budget), scale)
			grey = halved(grey)
		}
	}
	s.addUnreadable()
	return Result{Codes: s.codes, Unfinished: s.spent()}
}

// searchPlane reads the codes in a plane, of which one pixel is scale pixels of the picture.
func (s *search) searchPlane(p *plane, scale float64) {
	isRead := func(at point) bool { return s.covered(s.read, at.Mul(scale)) }
	marks := p.findMarks(isRead)
	for _, t := range p.triples(marks) {
		if s.spent() {
			break
		}
		if slices.ContainsFunc(t.marks[:], func(m *mark) bool { return isRead(m.at) }) {
			continue
		}
		place := t.area().scaled(scale)
		text, ok := p.decode(t)
		switch {
		case ok:
			s.read = append(s.read, place)
			s.codes = append(s.codes, Code{At: pixelOf(place.middle), Text: text, Readable: true})
		case t.timing >= clearTiming:
			s.failed = append(s.failed, place)
		}
	}
	for _, m := range marks {
		if m.clear {
			s.lone = append(s.lone, m.reach().scaled(scale))
		}
	}
}

// covered costs a sample for every few areas, so that even thousands of codes stay within the budget.
func (s *search) covered(areas []area, at point) bool {
	s.samples -= len(areas) / 8
	return slices.ContainsFunc(areas, func(a area) bool { return a.contains(at) })
}

// addUnreadable adds a code for each place that has marks and gave no text at any size. Then it sorts the codes.
func (s *search) addUnreadable() {
	known := s.read
	for _, place := range slices.Concat(s.failed, s.lone) {
		if s.spent() {
			break
		}
		if !s.covered(known, place.middle) {
			known = append(known, place)
			s.codes = append(s.codes, Code{At: pixelOf(place.middle)})
		}
	}
	if len(known) > 0 {
		sortAsRead(s.codes, int(known[0].down.Len()))
	}
}

// sortAsRead sorts by row, and then from left to right. Codes within slackPx of a row's first are in that row.
func sortAsRead(codes []Code, slackPx int) {
	slices.SortStableFunc(codes, func(a, b Code) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for len(codes) > 0 {
		count := 1
		for count < len(codes) && codes[count].At.Y <= codes[0].At.Y+slackPx {
			count++
		}
		slices.SortStableFunc(codes[:count], func(a, b Code) int { return cmp.Compare(a.At.X, b.At.X) })
		codes = codes[count:]
	}
}

func pixelOf(p point) image.Point { return image.Pt(int(p[0]), int(p[1])) }
