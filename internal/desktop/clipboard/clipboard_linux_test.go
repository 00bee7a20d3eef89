package clipboard

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"nishiki/internal/pixeltest"
)

// ownDisplay leaves the clipboard of whoever runs the tests alone. xclip plays the other program.
func ownDisplay(t *testing.T) {
	if _, err := exec.LookPath("xclip"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs xclip")
	}
	t.Setenv("DISPLAY", pixeltest.Display(t))
}

// copyAs returns what Read finds once another program offers data in one form.
func copyAs(t *testing.T, target string, data []byte, arrived func(Contents) bool) Contents {
	xclip := exec.CommandContext(t.Context(), "xclip", "-quiet", "-selection", "clipboard", "-t", target)
	xclip.Stdin = bytes.NewReader(data)
	if err := xclip.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = xclip.Wait() }) // it is killed
	for range 1000 {
		if contents, err := Read(); err == nil && arrived(contents) {
			return contents
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatal("nothing came as", target)
	return Contents{}
}

func TestTheClipboardGivesEachFormAndLargeOnesInParts(t *testing.T) {
	ownDisplay(t)
	if contents, err := Read(); err != nil || contents.Text != "" || contents.Picture != nil || contents.Files != nil {
		t.Errorf("an empty clipboard gave %v, %v", contents, err)
	}
	picture := make([]byte, 9<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture)
	got := copyAs(t, "image/png", picture, func(c Contents) bool { return c.Picture != nil })
	if !bytes.Equal(got.Picture, picture) || got.Text != "" {
		t.Errorf("a picture came as %d bytes, with %d of text", len(got.Picture), len(got.Text))
	}
	list := "# copied\r\nfile:///tmp/my%20koi.png\r\nhttps://example.com/a.png\r\nfile://localhost/b.txt\r\n"
	got = copyAs(t, "text/uri-list", []byte(list), func(c Contents) bool { return c.Files != nil })
	if !slices.Equal(got.Files, []string{"/tmp/my koi.png", "/b.txt"}) {
		t.Errorf("the files are %q", got.Files)
	}
	got = copyAs(t, "STRING", []byte("K\xf6i"), func(c Contents) bool { return c.Text != "" })
	if got.Text != "Köi" {
		t.Errorf("Latin-1 came as %q", got.Text)
	}

	for _, text := range []string{"錦鯉", strings.Repeat("a long list of codes\n", 50000)} {
		if err := WriteText(text); err != nil {
			t.Fatal(err)
		}
		pasted, err := exec.Command("xclip", "-o", "-selection", "clipboard").Output()
		own, _ := ReadText()
		if string(pasted) != text || own != text {
			t.Errorf("of %d bytes, xclip got %d and the game %d: %v", len(text), len(pasted), len(own), err)
		}
	}
}
