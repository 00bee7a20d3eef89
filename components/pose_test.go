package components_test

import (
	"testing"

	c "nishiki/components"
)

func TestABeatIsBlendedForwardThroughItsWrap(t *testing.T) {
	var pose c.Pose
	pose.Blend(&c.Pair[c.Pose]{Before: c.Pose{Beat: 0.875}, After: c.Pose{Beat: 0.125}}, 0.5)
	if pose.Beat != 1 {
		t.Errorf("the beat is %v, want 1", pose.Beat)
	}
}
