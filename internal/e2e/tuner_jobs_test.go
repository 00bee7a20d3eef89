package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"nishiki/internal/mod"
)

const (
	shownKeys = `[...document.querySelectorAll("#tunables .row")].map((row) => row.id)`
	// focused is the id of the row that has the focus, or else of the control itself.
	focused = `(document.activeElement.closest(".row") ?? document.activeElement).id`

	curveLine     = "gain_by_rain = [[0, 1], [1, 1]]\n"
	curvePlot css = `[id="1.gain_by_rain"] .plot`
)

// box is the text box with a label among a sound's layers.
func box(label string) css { return css(fmt.Sprintf("#layers [type=text][aria-label=%q]", label)) }

// openSound gives the test's sound a text, and shows it in the Sound tab.
func (s studio) openSound(text string) {
	s.Helper()
	s.editByHand(soundFile, text)
	s.do(chromedp.Click(css("#tab-sound")))
	s.awaitShown(rawBox, text)
}

// spot is the place some shares across and up an element, which it scrolls into view.
func (s studio) spot(element css, across, up float64) (x, y float64) {
	s.Helper()
	at, err := chromedp.Run(s.browser, chromedp.Evaluate[[]float64](fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({ block: "center" });
		const box = element.getBoundingClientRect();
		[box.left + %g * box.width, box.bottom - %g * box.height];
	}`, element, across, up)))
	if err != nil {
		s.Fatal(err)
	}
	return at[0], at[1]
}

// click scrolls a control clear of the waveform, which stays on top, and clicks it.
func (s studio) click(element css) {
	s.Helper()
	s.awaitAnswers() // an answer may move it
	s.do(chromedp.WaitVisible(element))
	s.do(chromedp.MouseClickXY(s.spot(element, 0.5, 0.5)))
}

// dragOnCurve takes places as shares of the plot.
func (s studio) dragOnCurve(from, to [2]float64) {
	s.Helper()
	x, y := s.spot(curvePlot, from[0], from[1])
	toX, toY := s.spot(curvePlot, to[0], to[1])
	s.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y),
		chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, (x+toX)/2, (y+toY)/2, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// keys presses keys on whatever has the focus.
func (s studio) keys(keys string) {
	s.Helper()
	s.do(chromedp.KeyEvent(keys))
}

func findThings(s studio) {
	for _, test := range [][2]string{
		{"water's colour", "light.shallow_color"}, {"underwater sand", "water.sand_color"}, {"color of the pond", "light.shallow_color"},
		{"fish faster", "swim.cruise_speed"}, {"sand submerged", "water.sand_color"}, {"fog", "ground.mist_color"},
		{"underwater", "light.deep_color"}, {"lurid underwater sand", "water.sand_color"},
	} {
		s.search(test[0])
		s.awaitText(shownKeys+".slice(0, 3)", test[1])
	}
	s.awaitShown("#tunables", "No tunable has all of those words")
	s.do(chromedp.Click(css("#place-Water")))
	s.awaitShown("#card-0", "light.deep_color")
}

func editACurve(s studio) {
	curve := func(points string) string { return sound("hz", "gain_by_rain = "+points+"\nhz") }
	s.openSound(soundText)
	s.do(chromedp.SetValue(css(`#layer-1 [aria-label="What the curve follows"]`), "rain"))
	s.click("#layer-1 .adder .bar + .bar button")
	s.awaitFile(soundFile, curve("[[0, 1], [1, 1]]"))
	s.do(chromedp.WaitVisible(curvePlot))

	// The plot goes up to 1.2.
	s.do(chromedp.MouseClickXY(s.spot(curvePlot, 0.5, 0.5)))
	s.awaitFile(soundFile, curve("[[0, 1], [0.5, 0.6], [1, 1]]"))
	s.dragOnCurve([2]float64{0.5, 0.5}, [2]float64{0.3, 0.25})
	s.awaitFile(soundFile, curve("[[0, 1], [0.3, 0.3], [1, 1]]"))
	s.dragOnCurve([2]float64{0.3, 0.25}, [2]float64{1.02, -0.2})
	s.awaitFile(soundFile, curve("[[0, 1], [0.99, 0], [1, 1]]"))
	s.do(withControl("z"))
	s.awaitFile(soundFile, curve("[[0, 1], [0.3, 0.3], [1, 1]]"))

	s.awaitShown(box("gain_by_rain, rain"), "0.3")
	s.retype(box("gain_by_rain, rain"), "1"+kb.Enter)
	s.awaitShown(problems, "must go up in rain")
	s.awaitShown(box("gain_by_rain, rain"), "0.3")
	x, y := s.spot(curvePlot, 0.3, 0.25)
	s.do(chromedp.MouseClickXY(x, y, chromedp.ButtonRight))
	s.awaitFile(soundFile, curve("[[0, 1], [1, 1]]"))

	s.keys(kb.Insert + kb.ArrowUp + kb.ArrowLeft)
	s.awaitFile(soundFile, curve("[[0, 1], [0.49, 1.01], [1, 1]]"))
	s.keys(kb.Delete + kb.Delete + kb.Delete)
	s.awaitFile(soundFile, curve("[[0, 1]]"))
}

func editEveryNumber(s studio) {
	const text = "limit = 2\nreverb = 0.1\nexample_size = 1\n[[layer]]\nsource = 'tone'\ngain = 0.1\nhold_s = [0.01, 0.02]\nnotes = [3, 5]\n" +
		"partials = [\n  [1, 1, 1],\n  [2, 0.7, 0.5],\n]\nbend = [[0, 1.5]]\n"
	s.openSound(text)
	s.awaitText(`[...document.querySelectorAll("#layers .row")].map((row) => row.querySelector("label small").innerText !== "")`,
		strings.Repeat("true,", 8)+"true")
	s.awaitShown(`[id="1.hold_s"]`, "0 to 600 s")
	for label, typed := range map[string]string{
		"limit": "32", "reverb": "1", "example_size": "10", "gain": "8", "hold_s, to": "600", "notes 2": "-48",
		"partials 2, gain": "4", "bend, pitch": "0.125",
	} {
		s.do(chromedp.Focus(box(label)), withControl("a"), chromedp.KeyEvent(typed+kb.Enter))
	}
	want := strings.NewReplacer("= 2", "= 32", "reverb = 0.1", "reverb = 1", "size = 1", "size = 10", "gain = 0.1", "gain = 8",
		"0.02", "600", "3, 5", "3, -48", "0.7", "4", "1.5", "0.125").Replace(text)
	s.awaitFile(soundFile, want)

	s.do(chromedp.SetValue(css(`#layer-1 [aria-label="A setting to add"]`), "glide"))
	s.click("#layer-1 .adder button")
	s.awaitText(focused, "1.glide")
	s.click(`[id="1.glide.vary"]`)
	s.awaitFile(soundFile, want+"glide = [0.9, 1.1]\n")
}

func hearASound(s studio) {
	// What the page plays is described by its pitch, from the waves in its first tenth of a second.
	s.do(chromedp.Evaluate[chromedp.Void](`{
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function (...times) {
			const samples = this.buffer.getChannelData(0).slice(480, 5280);
			window.heard = Math.round(samples.filter((x, i) => x > 0 && samples[i - 1] <= 0).length / 10) * 100 + " Hz";
			window.speakers = this.context;
			start.apply(this, times);
		};
	}`))
	const inked = `((c) => c.getContext("2d").getImageData(10, 0, 1, c.height).data.filter((x, i) => i % 4 === 3 && x === 255).length)(wave)`
	s.openSound(soundText)
	s.awaitShown("#status", "No game is running")
	s.awaitShown("#wave-caption", "peak −")
	s.awaitText(inked+" > 20", "true")
	s.click("#play")
	s.awaitText("[window.heard, window.speakers.state]", "800 Hz,running")
	s.retype(box("hz"), "400"+kb.Enter)
	s.awaitText("window.heard", "400 Hz")
	s.editByHand(soundFile, sound("0.1", "0"))
	s.awaitShown("#wave-caption", "Silent")
	s.awaitText(inked+" < 3", "true")
}

func resetSaveAndExportSounds(s studio) {
	const row css = `[id="sounds/splash.toml"]`
	s.do(chromedp.Click(css("#place-Changed")))
	s.awaitText(shownKeys, "swim.cruise_speed,sounds/splash.toml")
	s.retype("#look-name", "Pure"+kb.Enter)
	s.awaitFile("looks/Pure.sounds/splash.toml", soundText)
	s.answer(chromedp.Click(row+" .reset"), "Replace all of sounds/splash.toml", true)
	s.do(chromedp.WaitNotPresent(row))
	s.awaitAnswers()
	s.do(chromedp.Click(`//div[@id="looks"]//button[.="Pure"]`))
	s.awaitFile(soundFile, soundText)

	downloads := s.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads}
	if _, err := chromedp.Call(s.browser, browser.SetDownloadBehavior, allow); err != nil {
		s.Fatal(err)
	}
	s.do(chromedp.Click(`//div[@id="looks"]//button[.="Export"]`))
	s.awaitShown("#news", "pure.zip")
	zip := filepath.Join(downloads, "pure.zip")
	for deadline := time.Now().Add(patience); mod.Read(zip).Err != nil && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	if said, err := exec.Command(program(s), "mods", "check", "--seconds=1", "--koi=4", zip).CombinedOutput(); err != nil {
		s.Errorf("mods check: %v\n%s", err, said)
	}
	installed := s.TempDir()
	modsPage := mod.NewManager(installed, false)
	modsPage.Take(mod.Read(zip), false)
	_, err := os.Stat(filepath.Join(installed, "pure.zip"))
	if list := modsPage.List(); err != nil || list.Failed || len(list.Mods) != 1 || list.Mods[0].Problem != "" {
		s.Errorf("the Mods page has %+v: %v", list, err)
	}
}

func workBesideTheGame(s studio) {
	const fits = `[...document.querySelectorAll("#top :is(button, input), .tab:not([hidden]) main :is(button, input, select, textarea)")]
		.map((e) => [e.outerHTML, e.getBoundingClientRect()]).find(([, box]) => box.left < 0 || box.right > innerWidth)?.[0] ?? "all fit"`
	wide := func(element css, least int) {
		s.Helper()
		s.awaitText(fmt.Sprintf("document.querySelector(%q).offsetWidth >= %d", element, least), "true")
	}
	s.do(chromedp.EmulateViewport(480, 720), chromedp.Click(css("#drawer")), chromedp.Click(css("#place-Water")))
	wide(`[id="light.clarity"] [type=range]`, 180)
	s.awaitText(fits, "all fit")

	s.do(chromedp.Click(css("#tab-sound")), chromedp.Click(css("#drawer")))
	s.click("#event-music")
	s.awaitShown("#layers", "Partials")
	wide("#event", 430)
	wide("#wave", 430)
	wide(".plot", 340)
	s.awaitText(fits, "all fit")
	s.click(`[id="0.reverb"] [type=range]`)
	s.awaitShown(rawBox, "reverb = 0.5")
}

func lengthenTheSplash(s studio) {
	const row css = `[id="2.decay_s_by_size"]`
	const (
		visible = `[...document.querySelectorAll("#layers .row")].filter((row) => row.checkVisibility()).map((row) => row.id)`
		plotTop = `((row) => row.querySelector(".plot").offsetTop - row.offsetTop)(document.getElementById("2.decay_s_by_size"))`
	)
	if err := os.Remove(filepath.Join(s.dir, soundFile)); err != nil {
		s.Fatal(err)
	}
	s.do(chromedp.EmulateViewport(480, 720), chromedp.Click(css("#tab-sound")), chromedp.WaitReady(row))
	s.retype("#setting-search", "longer")
	s.awaitText(visible, "1.cycles,2.attack_s,2.decay_s,2.decay_s_by_size,3.")              // layer 2 shows only its timings
	s.awaitText(fmt.Sprintf("document.querySelector(%q).style.left", row+" .heard"), "40%") // 0.6 m of 1.5

	s.do(chromedp.Evaluate[chromedp.Void]("window.plotTop = " + plotTop))
	s.retype(box("decay_s_by_size, factor"), "8"+kb.Enter)
	s.do(chromedp.WaitReady(row + ".changed"))
	s.awaitText("window.plotTop === "+plotTop, "true")
	s.awaitShown("#wave-caption", "(was 1.")
	s.do(withControl("z"))
	s.awaitShown("#news", "Undone: the change to decay_s_by_size in layer 2 of Splash.")
}

func undoPastALook(s studio) {
	s.retype(speedBox, "0.4"+kb.Enter)
	s.awaitFile(swimFile, "cruise_speed = 0.4\n")
	s.awaitText(`document.querySelector(".row.changed .reset").innerText`, "Reset to 0.")
	s.retype("#look-name", "Quick"+kb.Enter)
	s.awaitShown("#looks", "Quick")
	s.do(chromedp.Click(usable("#undo")))
	s.awaitShown("#news", "Undone: the change to Cruise speed")
	s.awaitFile(swimFile, "cruise_speed = 0.3\n")
	s.awaitShown("#looks", "Quick")
}

func workByKeyboard(s studio) {
	s.keys(kb.Enter + kb.ArrowRight + kb.ArrowRight)
	s.awaitFile(swimFile, "cruise_speed = 0.302\n")
	s.keys(kb.Tab + kb.ArrowDown)
	s.awaitFile(swimFile, "cruise_speed = 0.301\n")
	s.retype(speedBox, "99"+kb.Enter)
	s.awaitShown(problems, `"99"`)
	s.do(withControl("z")) // the refused value was no step
	s.awaitFile(swimFile, "cruise_speed = 0.302\n")

	s.keys(kb.Tab + kb.Enter) // Reset, which then vanishes
	s.do(chromedp.WaitNotPresent(css(".row.changed")))
	s.awaitText(focused, "swim.cruise_speed")
	for _, id := range []string{"place-Koi", "undo", "tab-sound", "event-click", "event-splash"} {
		s.do(chromedp.WaitReady(css("#"+id)), chromedp.Focus(css("#"+id)), chromedp.KeyEvent(kb.Enter))
		if id != "undo" {
			s.do(chromedp.WaitReady(css("#" + id + `[aria-pressed="true"]`)))
		}
		s.awaitText(focused, id)
	}

	s.editByHand(soundFile, soundText+"pitch = 0.125\n")
	s.awaitShown(box("pitch"), "0.125")
	s.do(chromedp.Focus(css(`#layers [type=range][aria-label=pitch]`)), chromedp.KeyEvent(kb.ArrowRight))
	s.awaitFile(soundFile, soundText+"pitch = 0.126\n")
	s.editByHand(soundFile, "") // as an editor may, before it writes
	s.do(chromedp.WaitNotPresent(box("pitch")))
	s.editByHand(soundFile, sound("gain", "pan = 0\ngain")+"pitch = 0.126\n") // the controls are built again
	s.do(chromedp.WaitReady(box("pan")))
	s.awaitText(focused, "1.pitch")
	s.do(chromedp.Focus(css(`[aria-label="Remove pan"]`)), chromedp.KeyEvent(kb.Enter), chromedp.WaitNotPresent(box("pan")))
	s.awaitText(focused, "1.gain")

	// A slider has no id. It keeps the focus when its row is built again further down.
	s.do(chromedp.Focus(css(`#layers [type=range][aria-label=pitch]`)))
	s.editByHand(soundFile, sound("gain", "glide = 1\ngain")+"pitch = 0.126\n")
	s.do(chromedp.WaitReady(box("glide")))
	s.awaitText(focused+" + document.activeElement.type", "1.pitchrange")
}

func editInTwoTabs(first studio) {
	address, err := chromedp.Run(first.browser, chromedp.Evaluate[string]("location.href"))
	if err != nil {
		first.Fatal(err)
	}
	tab, closeTab := chromedp.NewContext(first.browser, chromedp.WithNewWindow(true))
	defer closeTab()
	second := studio{page{first.T, tab}, first.dir}
	second.do(chromedp.Navigate(address))
	second.search("swim.cruise_speed")

	first.retype(speedBox, "0.4"+kb.Enter)
	second.awaitShown(speedBox, "0.4")
	second.retype(speedBox, "0.5"+kb.Enter)
	first.awaitShown(speedBox, "0.5")
	first.do(withControl("z"))
	first.awaitShown(problems, "that edit is kept")
	first.awaitFile(swimFile, "cruise_speed = 0.5\n")

	first.openSound(soundText + curveLine)
	second.openSound(soundText + curveLine)
	first.retype(gainBox, "0.2") // half typed while the other tab saves
	second.retype(box("hz"), "700"+kb.Enter)
	second.do(chromedp.Focus(curvePlot+" .point"), chromedp.KeyEvent(kb.ArrowDown))
	first.awaitShown(rawBox, "[[0, 0.99]")
	first.keys("5" + kb.Enter)
	both := strings.NewReplacer("800", "700", "[0, 1]", "[0, 0.99]").Replace(soundText + curveLine)
	first.awaitFile(soundFile, strings.Replace(both, "0.1", "0.25", 1))
	second.awaitShown(gainBox, "0.25")
	first.awaitShown(box("hz"), "700")

	first.do(withControl("z"))
	first.awaitFile(soundFile, both)
}
