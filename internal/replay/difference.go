package replay

import (
	"fmt"
	"slices"
	"strings"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// sum is the checksum of one component over all entities.
type sum struct {
	Component int // in start.Components
	Sum       uint32
}

func shorten(sum uint64) uint32 { return uint32(sum ^ sum>>32) }

// Difference is where a replay first left its recording.
type Difference struct {
	// Tick is on the garden's clock, as in timings. RecordedTick counts the ticks of the recording, paused ones too.
	Tick         int64    `json:"tick"`
	RecordedTick int      `json:"recorded_tick"`
	Components   []string `json:"components"`
}

func (d *Difference) String() string {
	var named []string
	for _, name := range d.Components {
		if component := ecs.Called(name); component == nil {
			name += " (which this game lacks)"
		} else if component.Owner() != "" {
			name += " (of " + component.Owner() + ")"
		}
		named = append(named, name)
	}
	noun := "component"
	if len(named) > 1 {
		noun += "s"
	}
	return fmt.Sprintf("the replay first differs from the game at tick %d, in the %s %s", d.Tick, noun, strings.Join(named, ", "))
}

func (d *Difference) lacksComponent() bool {
	return slices.ContainsFunc(d.Components, func(name string) bool { return ecs.Called(name) == nil })
}

// checker compares a replay's components with the recorded sums.
type checker struct {
	world    *c.World
	sums     *ecs.Checksums
	names    []string // of the recording's components, and then of those that only this game has
	expected []uint32 // for each name
	own      []int    // for each name, its place in sums, or -1
}

func newChecker(w *c.World, recorded []string) *checker {
	k := &checker{world: w, sums: ecs.NewChecksums(w), names: slices.Clone(recorded)}
	for _, component := range k.sums.Components {
		if !slices.Contains(recorded, component.Name()) {
			k.names = append(k.names, component.Name())
		}
	}
	k.expected = make([]uint32, len(k.names))
	for _, name := range k.names {
		k.own = append(k.own, slices.Index(k.sums.Components, ecs.Called(name)))
	}
	return k
}

// check takes the sums that a tick changed, and returns nil if the world has them.
func (k *checker) check(changed []sum, recordedTick int) (*Difference, error) {
	for _, s := range changed {
		if s.Component < 0 || s.Component >= len(k.expected) {
			return nil, damaged(fmt.Errorf("it has no component %d", s.Component))
		}
		k.expected[s.Component] = s.Sum
	}
	sums := k.sums.Take()
	var differing []string
	for n, name := range k.names {
		var got uint32
		if k.own[n] >= 0 {
			got = shorten(sums[k.own[n]])
		}
		if got != k.expected[n] {
			differing = append(differing, name)
		}
	}
	if differing == nil {
		return nil, nil
	}
	return &Difference{Tick: ecs.Peek(c.Clocks, k.world, c.Garden).Ticks, RecordedTick: recordedTick, Components: differing}, nil
}
