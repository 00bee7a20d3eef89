package input

import "testing"

func TestOnlyAMacsWheelIsTamed(t *testing.T) {
	if got := notches(0.25, "windows"); got != 0.25 {
		t.Errorf("a trackpad's quarter notch became %v", got)
	}
	if swipe, spin := notches(5, "darwin"), notches(-60, "darwin"); swipe != 1 || spin != -3 {
		t.Errorf("a swipe of 50 points is %v notches, and a spin %v", swipe, spin)
	}
}
