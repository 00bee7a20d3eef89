package save

import (
	"testing"
	"time"

	c "nishiki/components"
)

func TestOnlyPlayingMovesTheTimeAtWhichAGardenWasLeft(t *testing.T) {
	dir := releasedGarden(t, "format-1")
	left := load(t, dir).image.SavedAt
	for seed := range 2 {
		s := resume(t, dir)
		s.after(time.Hour, c.Pause{On: true}, c.MakeFolder{Parent: c.Storage, Name: string(rune('a' + seed))})
		s.close()
	}
	s := resume(t, dir)
	if got := s.garden.LastPlayed(); !got.Equal(left) || !s.garden.image.SavedAt.After(left) {
		t.Errorf("it was left at %v, and filing cards made that %v", left, got)
	}
	before := len(s.koi())
	s.after(time.Hour, c.ComeBack{AwayS: s.now.Sub(left).Seconds()})
	if news := c.Homecomings.Get(s.World, c.Garden); news == nil || len(news.Broods) == 0 || len(s.koi()) <= before {
		t.Errorf("the released garden's eggs did not hatch: %+v", news)
	}
	s.close()
	if got := load(t, dir).image.LastPlayed(); !got.Equal(s.now) {
		t.Errorf("it was played until %v, and says %v", s.now, got)
	}
}
