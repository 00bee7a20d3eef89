package inspect

import (
	"slices"
	"testing"

	"nishiki/procgen/appraisal"
)

func TestOnlyASureBestWins(t *testing.T) {
	between := func(low, high uint8) *appraisal.Range { return &appraisal.Range{Low: low, High: high} }
	exact := func(points uint8) *appraisal.Range { return between(points, points) }
	for name, contest := range map[string]struct {
		ranges []*appraisal.Range
		want   []bool
	}{
		"one is best":           {[]*appraisal.Range{exact(50), exact(51), exact(20)}, []bool{false, true, false}},
		"two share the lead":    {[]*appraisal.Range{exact(51), exact(51), exact(20)}, []bool{true, true, false}},
		"all are equal":         {[]*appraisal.Range{exact(51), exact(51)}, []bool{false, false}},
		"one has no rival":      {[]*appraisal.Range{exact(51), nil}, []bool{false, false}},
		"a fry may yet win":     {[]*appraisal.Range{exact(51), between(45, 55), exact(20)}, []bool{false, false, false}},
		"two fry promise alike": {[]*appraisal.Range{between(45, 55), between(45, 55), exact(20)}, []bool{false, false, false}},
		"a fry is sure to win":  {[]*appraisal.Range{exact(44), between(45, 55), nil}, []bool{false, true, false}},
	} {
		if got := winners(contest.ranges); !slices.Equal(got, contest.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}
