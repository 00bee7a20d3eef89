package play

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/internal/pixeltest"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/render/ui"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

var (
	monkeyEvents = flag.Int("monkey-events", 600, "how many random input events to send")
	monkeySeed   = flag.Uint64("monkey-seed", 1, "their seed")
)

var monkeyScreen = mgl32.Vec2{640, 400}

// monkey makes input that is random, but leans toward what reaches furthest into the game.
type monkey struct {
	*rand.Rand
	in     ui.Input
	events int

	padded bool // it plays with no mouse for a while
	pads   fakepad.Pads
	reader ui.PadReader
}

var likelyKeys = []ebiten.Key{
	ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEnter,
	ebiten.KeyDigit1, ebiten.KeyDigit3, ebiten.KeyTab, ebiten.KeyHome,
	ebiten.KeyC, ebiten.KeyI, ebiten.KeyP, ebiten.KeyZ, ebiten.KeyDelete,
	ebiten.KeyDigit4, ebiten.KeyX, ebiten.KeyR, ebiten.KeyH, ebiten.KeyY,
}

func (m *monkey) frame() ui.Input {
	m.in = m.in.Rest()
	if m.IntN(25) == 0 {
		m.padded = !m.padded
		m.in = ui.Input{Cursor: m.in.Cursor, Primary: ui.Button{Released: m.in.Primary.Down}}
		clear(m.pads)
	}
	for range 1 + m.IntN(4) {
		m.events++
		switch {
		case !m.padded:
			m.event(&m.in)
		case len(m.pads) > 0 || m.IntN(6) == 0:
			m.padEvent()
		default:
			m.cursorKeyEvent(&m.in)
		}
	}
	m.in.Pad = m.reader.Read(m.pads)
	return m.in
}

var likelyButtons = []fakepad.Button{fakepad.A, fakepad.A, fakepad.A, fakepad.B, fakepad.X, fakepad.X, fakepad.RightBumper, fakepad.Down}

func (m *monkey) padEvent() {
	id := ebiten.GamepadID(m.IntN(10) / 9) // now and then a second pad
	if m.pads[id] == nil {
		m.pads[id] = &fakepad.Pad{Name: []string{"Xbox", "PS5 Controller", "Nintendo Switch", "{0}"}[m.IntN(4)]}
	}
	pad := m.pads[id]
	switch n := m.IntN(100); {
	case n < 35:
		pad.Buttons[likelyButtons[m.IntN(len(likelyButtons))]] = true
	case n < 50:
		pad.Buttons[m.IntN(len(pad.Buttons))] = true
	case n < 65:
		pad.Sticks[m.IntN(len(pad.Sticks))] = 2*m.Float64() - 1
	case n < 97:
		*pad = fakepad.Pad{Name: pad.Name}
	default:
		delete(m.pads, id)
	}
}

var cursorKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyDigit0, ebiten.KeyF6, ebiten.KeyEscape,
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowRight,
}

func (m *monkey) cursorKeyEvent(in *ui.Input) {
	key := cursorKeys[m.IntN(len(cursorKeys))]
	if m.IntN(5) == 0 {
		key = likelyKeys[m.IntN(len(likelyKeys))]
	}
	in.Pressed = append(in.Pressed, key)
	in.Held = in.Pressed[:m.IntN(2)]
	in.Ctrl = m.IntN(4) == 0
}

func (m *monkey) event(in *ui.Input) {
	switch n := m.IntN(100); {
	case n < 18: // anywhere, and a little outside
		in.Cursor = mgl32.Vec2{(1.1*m.Float32() - 0.05) * monkeyScreen[0], (1.1*m.Float32() - 0.05) * monkeyScreen[1]}
	case n < 26: // the bars and the hand
		in.Cursor = mgl32.Vec2{m.Float32() * monkeyScreen[0], []float32{0.07, 0.94}[m.IntN(2)] * monkeyScreen[1]}
	case n < 40:
		in.Cursor = in.Cursor.Add(mgl32.Vec2{40*m.Float32() - 20, 40*m.Float32() - 20})
	case n < 68:
		toggle(&in.Primary)
	case n < 72:
		toggle([]*ui.Button{&in.Secondary, &in.Pan}[m.IntN(2)])
	case n < 75:
		in.Zoom = float32(m.IntN(7) - 3)
	case n < 85:
		in.Pressed = append(in.Pressed, likelyKeys[m.IntN(len(likelyKeys))])
	case n < 92:
		in.Pressed = append(in.Pressed, ebiten.Key(m.IntN(int(ebiten.KeyMax))))
	case n < 96:
		in.Held = []ebiten.Key{ebiten.Key(m.IntN(int(ebiten.KeyMax)))}
		in.Shift = m.IntN(5) == 0
		in.Ctrl = m.IntN(5) == 0
		in.Secondary = ui.Button{Released: in.Secondary.Down}
		in.Pan = ui.Button{Released: in.Pan.Down}
	case n < 99:
		in.Typed += []string{"a", "Ko", "錦鯉", " ", "../", "{0}", "🐟", "\u202e"}[m.IntN(8)]
	default:
		in.LostFocus = true
	}
}

func toggle(b *ui.Button) {
	b.Pressed = b.Pressed || !b.Down
	b.Released = b.Released || b.Down
	b.Down = !b.Down
}

// unplugged leaves the clipboard and the files of whoever runs the tests alone.
type unplugged struct{ ui.Host }

func (unplugged) Copy([]*c.Face)                                  {}
func (unplugged) Paste()                                          {}
func (unplugged) CopyText(string)                                 {}
func (unplugged) PasteText() <-chan string                        { return nil }
func (unplugged) Browse(string, ui.FilePurpose) <-chan ui.Listing { return nil }

// takeUp begins to place or draw any species, as the catalogue does. The rules must refuse those that are locked.
func (m *monkey) takeUp(r Harness) {
	thing := c.FromCatalogue(c.ItemCard, uint8(item.AllKinds()[m.IntN(len(item.AllKinds()))]), m.Uint32())
	if m.IntN(3) == 0 {
		thing = c.FromCatalogue(c.PlantCard, uint8(plant.AllSpecies()[m.IntN(len(plant.AllSpecies()))]), m.Uint32())
	}
	r.w.ui.BeginPlacing(thing)
}

// audit fails for a koi, a plant or an item that is gone without having been in the stream or the bin. What the catalogue
// can replace may also be removed from the garden, and a cutting may go when its copying is undone.
// owned says of each whether it may go.
func audit(t *testing.T, w *c.World, owned map[c.ID]bool) {
	for id, letGo := range owned {
		if _, there := c.ThingOf(w, id); !there && !letGo {
			t.Errorf("entity %d is lost", id)
		}
	}
	clear(owned)
	for _, kind := range []c.Component{c.Genes, c.Plants, c.Items} {
		for _, id := range w.Holders(kind) {
			card := c.Cards.Get(w, id)
			owned[id] = c.Passers.Get(w, id) != nil || card != nil && card.Folder == c.Bin
			if thing, _ := c.ThingOf(w, id); kind != c.Genes && (!c.Irreplaceable(w, id, &thing) || thing.Plant.Cutting) {
				owned[id] = true
			}
		}
	}
}

func TestRandomInputNeverCrashesOrLosesAnythingAndItsRecordingReplays(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays hundreds of frames")
	}
	pixeltest.Require(t)
	t.Setenv("HOME", t.TempDir()) // for pictures
	t.Chdir(t.TempDir())          // for traces and profiles
	tuning, _ := assets.Files{}.Tuning(assets.Presets()[0].Settings...)
	garden, err := save.Open(t.TempDir(), "Test")
	if err != nil {
		t.Fatal(err)
	}
	var recording bytes.Buffer
	options := Options{
		Garden: Garden{Seed: *monkeySeed, Koi: 60, Tuning: tuning}, Dev: true,
		Save: garden, Record: &recording, Warn: func(text string) { t.Log(text) },
	}
	if err := RunHarness(options, ebiten.NewImage(int(monkeyScreen[0]), int(monkeyScreen[1])), func(r Harness) error {
		r.w.ui.Host = unplugged{r.w}
		for !r.Settled() {
			r.Frame(ui.Input{})
		}
		m := monkey{Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), pads: fakepad.Pads{}}
		owned := map[c.ID]bool{}
		for frame := 0; m.events < *monkeyEvents && !t.Failed(); frame++ {
			if frame%40 == 20 {
				m.takeUp(r)
			}
			r.Frame(m.frame())
			if frame%3 == 0 {
				r.Visit(func(w *c.World) { audit(t, w, owned) })
			}
			pixeltest.EndFrame()
			if frame%200 == 0 { // the menu may have asked for slow frames
				r.Send(c.Tune{Key: "quality.render_scale", Value: "0.5"})
			}
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	report, err := replay.Run(&recording, nil)
	loaded, loadErr := save.Load(garden.Dir)
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	if saved, _ := loaded.World.Hash(); report.Hash != report.RecordedHash || saved != report.Hash {
		t.Errorf("the game ended as %s, its replay as %s and its save as %s", report.RecordedHash, report.Hash, saved)
	}
	t.Logf("%d ticks and %d commands left %d koi and %d cards", report.Ticks, report.Commands, report.Koi, report.Cards)
}
