package blobs_test

import (
	"image"
	"maps"
	"strings"
	"testing"

	"nishiki/internal/exchange/blobs"
)

func TestEachPatchIsFoundOnceWithItsBoxAndArea(t *testing.T) {
	for name, test := range map[string]struct {
		picture string
		want    map[image.Rectangle]int
	}{
		"two apart":          {"###.#### ###.....", map[image.Rectangle]int{image.Rect(0, 0, 3, 2): 6, image.Rect(4, 0, 8, 1): 4}},
		"arms that join":     {"###.###.### ###.###.### ###########", map[image.Rectangle]int{image.Rect(0, 0, 11, 3): 29}},
		"legs that part":     {"####### ###.### ###....", map[image.Rectangle]int{image.Rect(0, 0, 7, 3): 16}},
		"a ring":             {"####### ###.### #######", map[image.Rectangle]int{image.Rect(0, 0, 7, 3): 20}},
		"corners that touch": {"###... ...###", map[image.Rectangle]int{image.Rect(0, 0, 3, 1): 3, image.Rect(3, 1, 6, 2): 3}},
		"specks":             {"##.#.## ##.#.##", nil},
	} {
		got, calls := map[image.Rectangle]int{}, 0
		finder := blobs.Finder{Mask: 0xff, Want: '#', Keep: func(box image.Rectangle, pixels int) bool {
			got[box] = pixels
			calls++
			return calls == 1
		}}
		for y, row := range append(strings.Fields(test.picture), "") {
			finder.AddRow(y, []byte(row))
		}
		if !maps.Equal(got, test.want) || calls != len(test.want) || len(finder.Found) != min(calls, 1) {
			t.Errorf("%s: Keep saw %v in %d calls, and %v was kept", name, got, calls, finder.Found)
		}
	}
}
