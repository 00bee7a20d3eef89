package ui

import "testing"

func TestTheFadedTitleTakesNoClick(t *testing.T) {
	const shortFrameS = 0.02
	tb := newTable(t)
	tb.pointAtID("welcome.language")
	for _, shows := tb.ui.Find("English"); shows; _, shows = tb.ui.Find("English") {
		tb.ui.Step(Input{Cursor: tb.cursor}, shortFrameS)
		tb.ui.Draw(tb.screen, 1)
	}
	if tb.ui.shell.Kit.PlaceOf("welcome.language").W == 0 {
		t.Fatal("the button took clicks until it was gone")
	}
	tb.hands(click, up, up)
	if tb.sheet() != "" {
		t.Errorf("a click opened %q", tb.sheet())
	}
}
