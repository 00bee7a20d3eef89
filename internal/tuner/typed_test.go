package tuner

import (
	"strings"
	"testing"
)

func TestWhatIsTypedIsSavedAsItWasMeant(t *testing.T) {
	d := newDesk(t)
	for _, c := range [][3]string{
		{"reach", "0,5", "0.5"}, {"reach", ",5", "0.5"}, {"reach", "0,125", "0.125"}, {"reach", "1.125", "1.125"},
		{"reach", "\u22120.5", "-0.5"}, {"reach", "5 m", "5"}, {"reach", "\u00a05\u200b", "5"}, {"reach", "０．５", "0.5"},
		{"reach", "1e2", "100"}, {"reach", "+010", "10"}, {"strength", "1.500", "1.5"}, {"sparks", "12,0", "12"},
		{"color", "C8B080", "#c8b080"}, {"color", " \u201c#abc\u201d", "#aabbcc"}, {"color", "＃１２３", "#112233"},
	} {
		key, typed, want := c[0], c[1], c[2]
		d.write(glowFile, "")
		s := d.sync(request{Steps: []step{set(key, typed)}})
		if got := s.Changed["glow."+key]; got != want {
			t.Errorf("%q gave %q, want %s: %+v", typed, got, want, s.Outcomes)
		}
	}
}

func TestWhatIsUnclearIsRefusedWithItsCause(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct {
		key, cause string
		typed      []string
	}{
		{"reach", "from -10 to 5000 m", []string{"1/2", "1e", "", " ", "-", "m", "5 mm", "5 s", "1 2", "1,2,3", "1,000.5", "0x10", "2²", "½", "50%", "NaN", "inf", "1e99", "5001"}},
		{"reach", "type 1 or 1000", []string{"1,000", "1.000", "1,000 m"}},
		{"sparks", "whole number", []string{"2,5"}},
		{"color", "must be a colour", []string{"", "red", "#12", "#12345", "#11223344", "1,2,3"}},
	} {
		for _, typed := range c.typed {
			if o := d.try(set(c.key, typed)); !strings.Contains(o.Refused, c.cause) {
				t.Errorf("%q gave %q", typed, o.Refused)
			}
		}
	}
	d.want(glowFile, "")
	if d.sync(request{}).CanUndo {
		t.Error("a refused value can be undone")
	}
}
