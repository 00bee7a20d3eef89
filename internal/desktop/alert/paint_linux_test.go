package alert

import (
	"bytes"
	"strings"
	"testing"
)

func TestAMessageShowsEveryShippedScriptAndFitsASmallScreen(t *testing.T) {
	pixelsOf := func(text string) []byte {
		picture, button, err := paint(Message{Title: "Nishiki", Text: text, Close: "Close"}, 1)
		if err != nil || !button.In(picture.Rect) || picture.Rect.Dy() > 600 {
			t.Fatalf("the button is at %v: %v", button, err)
		}
		return picture.Pix
	}
	const unknown = "\U0010fff0"
	for _, letter := range []string{"ß", "ж", "鯉", "错"} {
		if drawn := pixelsOf(letter); bytes.Equal(drawn, pixelsOf(" ")) || bytes.Equal(drawn, pixelsOf(unknown)) {
			t.Errorf("%s is not drawn", letter)
		}
	}
	pixelsOf(strings.Repeat("a very long error ", 200))
}
