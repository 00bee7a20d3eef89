package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type css = chromedp.CSS

// page is the tuner of a folder, open in a headless browser.
type page struct {
	*testing.T
	browser context.Context
}

func openTuner(t *testing.T, dir string) page {
	t.Helper()
	chromium := need(t, "chromium", "chromium", "chromium-browser", "google-chrome")
	home := t.TempDir()
	tuner := exec.CommandContext(t.Context(), program(t), "tune", "--assets", dir)
	out, err := tuner.StdoutPipe()
	if err != nil || tuner.Start() != nil {
		t.Fatal("the tuner did not start")
	}
	t.Cleanup(func() { _ = tuner.Wait() })
	address, _ := bufio.NewReader(out).ReadString('\n')

	noBus := "_BUS_ADDRESS=unix:path=" + filepath.Join(home, "bus")
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.DisableGPU, chromedp.WindowSize(1200, 800), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // the page needs no network
		chromedp.Flag("disable-audio-output", true),                                // previews play into nothing
		chromedp.Env("HOME="+home, "DBUS_SESSION"+noBus, "DBUS_SYSTEM"+noBus))...)
	t.Cleanup(stop)
	bounded, cancel := context.WithTimeout(allocator, 6*patience)
	t.Cleanup(cancel)
	browser, closeTab := chromedp.NewContext(bounded)
	t.Cleanup(closeTab)
	p := page{t, browser}
	p.do(chromedp.Navigate(strings.TrimSpace(address)), chromedp.WaitReady(css(".look"))) // its buttons do nothing until then
	return p
}

func (p page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.browser, actions...); err != nil {
		p.Fatal(err)
	}
}

func TestTheTunerChangesTheSandOfTheRunningGame(t *testing.T) {
	const row css = `[id="water.sand_color"]`
	dir := t.TempDir()
	p := openTuner(t, dir)
	w := launch(t, newGarden(t), "--dev", "--paused", "--assets", dir, "--set=ui.veil_time=0.01")
	pink := func(picture picture) int {
		return len(picture.find(everywhere, func(r, g, b int) bool { return r > g+25 && b > g+25 }))
	}
	var before int
	w.see("the garden shows", func(picture picture) bool {
		before = pink(picture)
		return len(picture.find(everywhere, func(r, g, b int) bool { return g > r+30 && b > r+30 })) > 40_000 // water
	})
	p.do(chromedp.WaitReady(row), chromedp.SendKeys(css("#search"), "sand colour"),
		chromedp.WaitVisible(row), chromedp.WaitNotPresent(css(`[id="water.caustics"]`)))
	// A headless browser shows no colour dialog, so the test does what a drag in one does.
	p.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{
		const picker = document.querySelector('%s [type=color]');
		picker.value = "#ff00ff";
		picker.dispatchEvent(new Event("input"));
	}`, row)), chromedp.WaitVisible(row+".changed"))
	w.see("the bed is pink", func(picture picture) bool { return pink(picture) > before+10_000 })
	w.until("the file has the colour", func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, "tuning", "water.toml"))
		return strings.Contains(string(text), `sand_color = "#ff00ff"`)
	})
	p.do(chromedp.Click(usable("#undo")), chromedp.WaitNotPresent(row+".changed"))
	w.see("it is sand again", func(picture picture) bool { return pink(picture) < before+3000 })

	p.do(chromedp.Click(css("#tab-sound")), chromedp.WaitVisible(`//div[@id="recent"]/button[contains(., "stream")]`),
		chromedp.WaitVisible(css("#parameters input")),
		chromedp.SendKeys(css("#layers [type=text][aria-label=limit]"), kb.End+"\b2\t"), chromedp.WaitReady(usable("#revert")))
	w.until("the edited event is saved", func() bool {
		_, err := os.Stat(filepath.Join(dir, "sounds", "splash.toml"))
		return err == nil
	})
}
