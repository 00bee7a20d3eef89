package tuner

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// Two people edit different lines. Every other line is left alone, so that it is clear which line an edit belongs to.
func TestAMergeHasBothSidesEdits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var base, mine, theirs, want string
		for n := range 8 {
			line, kept := fmt.Sprintf("line %d\n", n), fmt.Sprintf("kept %d\n", n)
			edit := []string{line, "", "new " + line, line + "under " + line}[random.IntN(4)]
			base += line + kept
			want += edit + kept
			if random.IntN(2) == 0 {
				mine += edit + kept
				theirs += line + kept
			} else {
				mine += line + kept
				theirs += edit + kept
			}
		}
		if got, ok := merge(base, mine, theirs); got != want || !ok {
			t.Fatalf("%q and %q gave %q, %v", mine, theirs, got, ok)
		}
	}
}
