package season

import (
	"testing"
	"time"
)

func TestTheCalendarGivesEachHemisphereItsSeason(t *testing.T) {
	for month, want := range map[time.Month][2]Season{
		time.January: {Winter, Summer}, time.March: {Spring, Autumn}, time.July: {Summer, Winter}, time.November: {Autumn, Spring},
	} {
		if got := [2]Season{OnDate(month, 1, false).Season(), OnDate(month, 1, true).Season()}; got != want {
			t.Errorf("1 %v is %v, want %v", month, got, want)
		}
	}
	if last := OnDate(time.February, 31, false); last >= 4 {
		t.Errorf("the year ends at %v", last)
	}
}
