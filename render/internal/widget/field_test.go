package widget

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
)

func key(k ebiten.Key) input.Frame {
	return input.Frame{Pressed: []ebiten.Key{k}, Held: []ebiten.Key{k}}
}

func shift(k ebiten.Key) input.Frame { return input.Frame{Pressed: []ebiten.Key{k}, Shift: true} }
func ctrl(k ebiten.Key) input.Frame  { return input.Frame{Pressed: []ebiten.Key{k}, Ctrl: true} }
func typed(text string) input.Frame  { return input.Frame{Typed: text} }

// desk is a field on a screen, with the names that it has accepted.
type desk struct {
	kit      *Kit
	screen   *ebiten.Image
	field    Field
	accepted []string
}

var fieldPlace = Rect{100, 100, 300, 30}

func newDesk(t *testing.T, text string) *desk {
	t.Helper()
	kit, err := New(assets.Files{})
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{kit: kit, screen: ebiten.NewImage(512, 256), field: Field{Check: names.Clean}}
	d.field.Edit(text)
	return d
}

func (d *desk) play(dt float32, frames ...input.Frame) {
	for _, in := range frames {
		d.kit.In.Begin(in)
		d.kit.Begin(d.screen, 1, dt)
		if text, accepted := d.kit.Field("name", fieldPlace, &d.field, "Old", d.kit.Body()); accepted {
			d.accepted = append(d.accepted, text)
		}
		d.kit.End()
	}
}

func TestKeysEdit(t *testing.T) {
	left := ebiten.KeyArrowLeft
	right := ebiten.KeyArrowRight
	home := key(ebiten.KeyHome)
	end := key(ebiten.KeyEnd)
	back := key(ebiten.KeyBackspace)
	for _, test := range []struct {
		from, want string
		frames     []input.Frame
	}{
		{"Hana", "花子", []input.Frame{typed("花子")}},
		{"Hana", "OHanako", []input.Frame{home, typed("O"), end, typed("ko")}},
		{"Hana", "an", []input.Frame{end, back, home, key(ebiten.KeyDelete)}},
		{"Hana", "Hana", []input.Frame{home, back, key(left), end, key(ebiten.KeyDelete), key(right)}},
		{"Hana", "Haru", []input.Frame{end, shift(left), shift(left), typed("ru")}},
		{"Hana", "H", []input.Frame{home, key(right), shift(ebiten.KeyEnd), back}},
		{"Hana", "xHana", []input.Frame{key(left), typed("x")}},
		{"Hana", "Yuki", []input.Frame{end, ctrl(ebiten.KeyA), typed("Yuki")}},
		{"Big Red Fish", "Big Red ", []input.Frame{end, ctrl(ebiten.KeyBackspace)}},
		{"Rene\u0301", "Ren", []input.Frame{end, back}},
		{"Hana", "ab", []input.Frame{typed("a\n\tb")}},
		{"Hana", "Hana", []input.Frame{{Composing: "は"}}},
	} {
		d := newDesk(t, test.from)
		d.play(0.01, test.frames...)
		if d.field.Text() != test.want {
			t.Errorf("%q became %q, want %q", test.from, d.field.Text(), test.want)
		}
	}
}

func TestAHeldKeyRepeatsAfterADelay(t *testing.T) {
	d := newDesk(t, "abcdefghij")
	held := input.Frame{Held: []ebiten.Key{ebiten.KeyBackspace}}
	d.play(0, key(ebiten.KeyEnd), key(ebiten.KeyBackspace))
	d.play(0.9*d.kit.RepeatDelay, held)
	if d.field.Text() != "abcdefghi" {
		t.Fatalf("before the delay it is %q", d.field.Text())
	}
	d.play(0.1*d.kit.RepeatDelay+2.5*d.kit.RepeatTime, held)
	d.play(1, input.Frame{})
	if d.field.Text() != "abcdef" {
		t.Errorf("after three repeats it is %q", d.field.Text())
	}
}

func TestTheMouseSelects(t *testing.T) {
	d := newDesk(t, "Koi of gold")
	after := func(text string) mgl32.Vec2 {
		return mgl32.Vec2{fieldPlace.X + FieldPad + d.kit.Width(text, d.kit.Body()) + 1, fieldPlace.Middle()[1]}
	}
	d.play(0.01,
		input.Frame{Cursor: after("Koi "), Primary: input.Button{Pressed: true, Down: true}},
		input.Frame{Cursor: after("Koi of"), Primary: input.Button{Released: true}},
		typed("in"))
	if d.field.Text() != "Koi in gold" {
		t.Errorf("got %q", d.field.Text())
	}
}

func TestOnlyAGoodNameIsAccepted(t *testing.T) {
	d := newDesk(t, "Old")
	enter := key(ebiten.KeyEnter)
	for _, bad := range []string{"  ", strings.Repeat("鯉", names.MaxLength+1)} {
		d.play(0.01, ctrl(ebiten.KeyA), typed(bad), enter)
		if !d.field.Editing() || d.field.Problem() == nil {
			t.Errorf("%q should stay in the field with its reason", bad)
		}
	}
	d.play(0.01, ctrl(ebiten.KeyA), typed(" Hana "), enter)
	d.field.Edit("Old")
	d.play(0.01, typed("Given up"), key(ebiten.KeyEscape))
	d.field.Edit("Old")
	d.play(0.01, typed("Yuki"), input.Frame{Primary: input.Button{Pressed: true}})
	if got := strings.Join(d.accepted, ","); got != "Hana,Yuki" || d.field.Editing() {
		t.Errorf("accepted %q, want those ended by Enter and by a click elsewhere", got)
	}
}
