package widget

import (
	"image"
	"strings"
	"testing"
)

func TestEveryWindowHasRoomForTheLayout(t *testing.T) {
	theme := *newDesk(t, "").kit.Theme
	for _, theme.Scale = range []float32{1, 3} {
		for _, size := range []image.Point{{160, 160}, {640, 360}, {1024, 640}, {700, 1900}, {3840, 2160}} {
			for _, density := range []float32{1, 2} {
				if perPt := theme.ScaleFor(size, density); float32(size.X)/perPt < leastWidth-0.01 ||
					float32(size.Y)/perPt < leastHeight-0.01 {
					t.Errorf("%v at density %g is scaled by %g, which leaves too few points", size, density, perPt)
				}
			}
		}
	}
	theme.Scale = 1
	usual := theme.ScaleFor(image.Pt(1024, 640), 1)
	dense := theme.ScaleFor(image.Pt(2048, 1280), 2)
	large := theme.ScaleFor(image.Pt(3840, 2160), 1)
	if dense != 2*usual || large < 2*usual {
		t.Errorf("scales are %g, %g when twice as dense and %g at 4K", usual, dense, large)
	}
}

func TestWrappingKeepsEveryLetterInside(t *testing.T) {
	k := newDesk(t, "").kit
	for _, text := range []string{"The pond is full. Move or release some koi to make room.", strings.Repeat("鯉", 40)} {
		lines := k.Wrap(text, 120, k.Body())
		for _, line := range lines {
			if k.Width(line, k.Body()) > 121 {
				t.Errorf("%q is too wide", line)
			}
		}
		if squeeze := strings.NewReplacer(" ", "").Replace; squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Errorf("%q became %q", text, lines)
		}
	}
}

func TestOnlyAFilledIconIsInkedInside(t *testing.T) {
	const side = 48
	middle := 4*(side*side/2+side/2) + 3
	outline, solid := Diamond.stencil(side), SolidDiamond.stencil(side)
	if outline[middle] != 0 || solid[middle] != 255 || solid[3] != 0 {
		t.Errorf("the middles have ink %d and %d, and a corner %d", outline[middle], solid[middle], solid[3])
	}
}
