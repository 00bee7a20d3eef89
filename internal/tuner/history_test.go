package tuner

import (
	"strings"
	"testing"
)

func dragged(s step) step {
	s.Dragging = true
	return s
}

func TestADragIsOneStep(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "reach = 1\n")
	d.do(set("reach", "2"), dragged(set("reach", "3")), dragged(set("reach", "4")), set("reach", "4"), set("reach", "5"))
	for _, want := range []string{"4", "2", "1"} {
		d.do(undo)
		d.want(glowFile, "reach = "+want+"\n")
	}
	d.do(redo, redo)
	d.want(glowFile, "reach = 4\n")
}

func TestUndoAndRedoNameWhatTheyReverse(t *testing.T) {
	d := newDesk(t)
	d.do(set("reach", "2"), set("sparks", "9"))
	var keys []string
	for _, s := range []step{undo, undo, undo, redo} {
		if reversed := d.try(s).Reversed; reversed != nil {
			keys = append(keys, reversed.Key)
		}
	}
	if got := strings.Join(keys, " "); got != "glow.sparks glow.reach glow.reach" {
		t.Errorf("they named %s", got)
	}
}

func TestARefusedValueIsNoStep(t *testing.T) {
	d := newDesk(t)
	d.do(set("reach", "2"), set("reach", "4"), undo)
	if s := d.sync(request{Steps: []step{set("reach", "far")}}); s.Outcomes[0].Refused == "" || !s.CanRedo {
		t.Errorf("%+v", s)
	}
	d.do(undo)
	d.want(glowFile, "")
}

func TestUndoAndRedoKeepAHandEditOfAnotherLine(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "reach = 1\n")
	d.do(dragged(set("reach", "2")))
	d.write(glowFile, "# In the drag.\nreach = 2\n")
	d.do(set("reach", "3"))
	d.write(glowFile, "# In the drag.\nreach = 3\nsparks = 9")
	d.do(undo)
	d.want(glowFile, "# In the drag.\nreach = 1\nsparks = 9")
	d.write(glowFile, "reach = 1\nsparks = 8")
	d.do(redo)
	d.want(glowFile, "reach = 3\nsparks = 8")
}

func TestUndoKeepsAHandEditOfTheSameValue(t *testing.T) {
	d := newDesk(t)
	d.do(set("reach", "2"))
	d.write(glowFile, "reach = 7\n")
	if o := d.try(undo); !strings.Contains(o.Refused, "is kept") {
		t.Errorf("undo said %q", o.Refused)
	}
	d.do(redo)
	d.want(glowFile, "reach = 7\n")
}

func TestRedoDoesNotAddAKeyThatWasAddedByHand(t *testing.T) {
	d := newDesk(t)
	d.do(set("reach", "2"), undo)
	d.write(glowFile, "reach = 7\n")
	if o := d.try(redo); !strings.Contains(o.Refused, "is kept") {
		t.Errorf("redo said %q", o.Refused)
	}
	d.want(glowFile, "reach = 7\n")
}

func TestEachTabUndoesOnlyItsOwnSteps(t *testing.T) {
	first := newDesk(t)
	second := first
	second.tab = "second"
	first.do(set("reach", "2"))
	second.do(set("sparks", "9"))
	first.do(undo, undo)
	first.want(glowFile, "sparks = 9\n")
}
