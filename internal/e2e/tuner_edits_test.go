package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// studio is the tuner's page beside a text editor, on one folder.
type studio struct {
	page
	dir string
}

// editByHand replaces a file in one step, so that the page cannot happen to see it empty.
func (s studio) editByHand(name, text string) {
	s.Helper()
	path, draft := filepath.Join(s.dir, name), filepath.Join(s.TempDir(), "draft")
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(draft, []byte(text), 0o644), os.Rename(draft, path))
	if err != nil {
		s.Fatal(err)
	}
}

// awaitAnswers waits until the page shows the outcome of every step that it has sent.
func (s studio) awaitAnswers() {
	s.Helper()
	const module = `(window.folderModule ?? void import("./folder.js").then((module) => (window.folderModule = module)))`
	s.awaitText(module+"?.pending(() => true)", "false")
}

// awaitFile waits until a file has a text, and the page has heard of that.
func (s studio) awaitFile(name, want string) {
	s.Helper()
	s.awaitAnswers() // a file that is to stay as it is may be about to change
	deadline := time.Now().Add(patience)
	for {
		text, _ := os.ReadFile(filepath.Join(s.dir, name))
		if string(text) == want {
			s.awaitAnswers()
			return
		}
		if time.Now().After(deadline) {
			s.Fatalf("%s is %q, want %q", name, text, want)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// awaitShown waits until the value of a box, or the text of another element, holds some words.
func (s studio) awaitShown(element css, words string) {
	s.Helper()
	s.awaitText(fmt.Sprintf("((e) => e?.value ?? e?.innerText ?? '')(document.querySelector(%q))", element), words)
}

// awaitText waits until the result of some JavaScript holds some words.
func (s studio) awaitText(expression, words string) {
	s.Helper()
	deadline := time.Now().Add(patience)
	for {
		text, err := chromedp.Run(s.browser, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && strings.Contains(text, words) {
			return
		}
		if time.Now().After(deadline) {
			s.Fatalf("%s gives %q, want %q: %v", expression, text, words, err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func withControl(key string) chromedp.Action[chromedp.Void] {
	return chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl))
}

// retype replaces what is in a box, key by key.
func (s studio) retype(box css, keys string) {
	s.Helper()
	s.do(chromedp.WaitVisible(box), chromedp.Focus(box), withControl("a"), chromedp.KeyEvent(kb.Backspace+keys))
}

// search puts a query in the search box at once, as pasting does.
func (s studio) search(query string) {
	s.Helper()
	s.do(chromedp.WaitReady(css(".look")), chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{
		const box = document.getElementById("search");
		box.focus();
		box.value = %q;
		box.dispatchEvent(new Event("input"));
	}`, query)))
}

// usable is a button that is not dimmed.
func usable(button css) css { return button + `[aria-disabled="false"]` }

// answer does something that must bring up a question with some words, and answers that.
func (s studio) answer(trigger chromedp.Action[chromedp.Void], words string, yes bool) {
	s.Helper()
	listening, stop := context.WithCancel(s.browser)
	defer stop()
	dialogs := chromedp.Events(listening, cdppage.JavascriptDialogOpening)
	triggered := make(chan error, 1)
	go func() { triggered <- chromedp.Do(s.browser, trigger) }() // an open dialog can hold it up
	for dialog, err := range dialogs {
		if err != nil || !strings.Contains(dialog.Message, words) {
			s.Fatalf("the question is %q, want %q: %v", dialog.Message, words, err)
		}
		break
	}
	if _, err := chromedp.Call(s.browser, cdppage.HandleJavaScriptDialog, cdppage.HandleJavaScriptDialogParams{Accept: yes}); err != nil {
		s.Fatal(err)
	}
	if err := <-triggered; err != nil {
		s.Fatal(err)
	}
}

const (
	swimFile      = "tuning/swim.toml"
	speedBox  css = `[id="swim.cruise_speed"] [type=text]`
	problems  css = "#problems"
	soundFile     = "sounds/splash.toml"
	soundText     = "[[layer]]\nsource = 'tone'\ngain = 0.1\nhz = 800\n"
	gainBox   css = `#layers [type=text][aria-label=gain]`
	rawBox    css = "#score"
)

// One browser serves all the cases, as it takes seconds to start.
func TestTheTunerDoesAnArtistsJobsAndKeepsHandEdits(t *testing.T) {
	dir := t.TempDir()
	browser := openTuner(t, dir).browser
	for _, c := range []struct {
		name string
		run  func(studio)
	}{
		{"typed numbers", typeNumbers},
		{"typed colours", typeColours},
		{"beside a bad value", changeBesideABadValue},
		{"looks", saveAndWearLooks},
		{"undo of a sound", undoASound},
		{"the raw box", typeInTheRawBox},
		{"finding things", findThings},
		{"curves", editACurve},
		{"every number of a sound", editEveryNumber},
		{"hearing a sound", hearASound},
		{"sounds in changes and looks", resetSaveAndExportSounds},
		{"a narrow window", workBesideTheGame},
		{"making a sound longer", lengthenTheSplash},
		{"undo after saving a look", undoPastALook},
		{"the keyboard", workByKeyboard},
		{"two tabs", editInTwoTabs},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := studio{page{t, browser}, dir}
			for _, folder := range []string{"tuning", "sounds", "looks"} {
				if err := os.RemoveAll(filepath.Join(dir, folder)); err != nil {
					t.Fatal(err)
				}
			}
			s.editByHand(swimFile, "cruise_speed = 0.3\n")
			s.editByHand(soundFile, soundText)
			s.do(chromedp.EmulateViewport(1200, 800), chromedp.Reload())
			s.search("swim.cruise_speed")
			s.awaitShown(speedBox, "0.3")
			c.run(s)
			s.awaitAnswers() // or a late step would change the next case's files
		})
	}
}

func typeNumbers(s studio) {
	for typed, saved := range map[string]string{"0,5": "0.5", "0.4 m/s": "0.4", "０．６": "0.6"} {
		s.retype(speedBox, typed+kb.Enter)
		s.awaitFile(swimFile, "cruise_speed = "+saved+"\n")
		s.awaitShown(speedBox, saved)
		s.do(withControl("z"))
		s.awaitFile(swimFile, "cruise_speed = 0.3\n")
		s.awaitShown(speedBox, "0.3")
	}
	for _, typed := range []string{"1/2", "1,000", "1e", "5 m", "\u22120.5", "", "7"} {
		s.retype(speedBox, typed+kb.Tab)
		s.awaitShown(problems, fmt.Sprintf("%q", typed))
		s.awaitShown(speedBox, "0.3")
		s.awaitFile(swimFile, "cruise_speed = 0.3\n")
	}
}

func typeColours(s studio) {
	const box css = `[id="water.sand_color"] [type=text]`
	s.editByHand("tuning/water.toml", "sand_color = '#111'\n")
	s.search("sand_color")
	s.awaitShown(box, "#111111")
	s.retype(box, "ABC"+kb.Enter)
	s.awaitFile("tuning/water.toml", "sand_color = \"#aabbcc\"\n")
	s.retype(box, "#12345"+kb.Enter)
	s.awaitShown(problems, "must be a colour")
	s.awaitShown(box, "#aabbcc")
}

func changeBesideABadValue(s studio) {
	s.editByHand(swimFile, "burst_speed = 999\ncruise_speed = 0.3\n")
	s.awaitShown(problems, "swim.toml:1")
	s.retype(speedBox, "0,5"+kb.Tab)
	s.awaitFile(swimFile, "burst_speed = 999\ncruise_speed = 0.5\n")
	s.awaitShown(speedBox, "0.5")
}

func saveAndWearLooks(s studio) {
	const red = "swim.cruise_speed = 0.9\n"
	s.editByHand("looks/Red.toml", red)
	s.retype("#look-name", "red")
	s.answer(chromedp.KeyEvent(kb.Enter), "“Red”. Replace it?", false)

	wear := chromedp.Click(`//div[@id="looks"]//button[.="Red"]`)
	s.answer(wear, "not saved", false)
	s.awaitFile("looks/Red.toml", red)
	s.awaitFile(swimFile, "cruise_speed = 0.3\n")
	s.answer(wear, "not saved", true)
	s.awaitFile(swimFile, "cruise_speed = 0.9\n")
}

// sound is the test's sound with some words replaced.
func sound(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(soundText) }

func undoASound(s studio) {
	s.do(chromedp.Click(css("#tab-sound")))
	s.retype(gainBox, "1/2"+kb.Enter)
	s.awaitShown(problems, `"1/2"`)

	s.retype(gainBox, "0,")
	s.editByHand(soundFile, "# Mine.\n"+soundText) // the line moves while its box is typed in
	s.awaitShown(rawBox, "# Mine.")
	s.do(chromedp.KeyEvent("5" + kb.Enter))
	s.awaitFile(soundFile, "# Mine.\n"+sound("0.1", "0.5"))

	s.editByHand(soundFile, sound("0.1", "0.5", "800", "700"))
	s.do(chromedp.Click(usable("#undo")))
	s.awaitFile(soundFile, sound("800", "700"))
	s.editByHand(soundFile, sound("800", "600"))
	s.do(chromedp.Click(usable("#redo")))
	s.awaitFile(soundFile, sound("0.1", "0.5", "800", "600"))
}

func typeInTheRawBox(s studio) {
	s.do(chromedp.Click(css("#tab-sound")))
	s.awaitShown(rawBox, soundText)
	s.do(chromedp.Focus(rawBox), withControl(kb.End), chromedp.KeyEvent("pan = "))
	s.awaitShown("#unsaved-cause", "splash.toml:5")
	s.awaitFile(soundFile, soundText)

	s.editByHand(soundFile, sound("0.1", "0.2"))
	s.awaitShown(gainBox, "0.2")
	s.do(chromedp.KeyEvent("1"))
	s.awaitFile(soundFile, sound("0.1", "0.2")+"pan = 1")
	s.awaitShown(rawBox, "gain = 0.2")

	// Text that cannot be saved waits while another event is open.
	s.do(withControl(kb.End), chromedp.KeyEvent("x"))
	s.click("#event-click")
	s.awaitShown(rawBox, "A button")
	s.click("#event-splash")
	s.awaitShown(rawBox, "pan = 1x")
	s.awaitShown(box("hz"), "800") // the layers come later, and push the button down
	s.click("#discard")
	s.do(chromedp.WaitNotVisible(css("#unsaved")))
	s.awaitFile(soundFile, sound("0.1", "0.2")+"pan = 1")
}
