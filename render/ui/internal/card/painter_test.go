package card

import (
	"image"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/profile"
	"nishiki/internal/pixeltest"
	"nishiki/procgen"
	"nishiki/procgen/item"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

func TestTheAtlasLosesNoRoomAndSharesNone(t *testing.T) {
	a := newAtlas(image.Pt(2048, 2048))
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 10_000 {
		a.frame++
		key := stillKey{name: strconv.Itoa(n), class: rng.IntN(8)}
		if a.take(key, sheetSize(key.class)) == nil {
			t.Fatalf("card %d found no room", n)
		}
		top, held := 0, 0
		for _, r := range a.rows {
			if r.top != top {
				t.Fatalf("after %d cards a row begins at %d, not %d", n, r.top, top)
			}
			top += r.height
			for i := range r.slots {
				if a.index[r.slots[i].key] == &r.slots[i] {
					held++
				}
			}
		}
		if top != a.size.Y || held != len(a.index) {
			t.Fatalf("after %d cards the rows are %d high, and hold %d of %d stills", n, top, held, len(a.index))
		}
	}
}

func TestOnlyCardsInViewHaveArtAndItIsSoonForgotten(t *testing.T) {
	pixeltest.Require(t)
	pool := procgen.NewPool(nil, nil)
	tuning := assets.Defaults()
	screen := ebiten.NewImage(200, 200)
	defer pool.Close()
	kit, kitErr := widget.New(assets.Files{})
	renderer, err := render.New(assets.Files{}, tuning, pool.Patterns, nil)
	if err != nil || kitErr != nil {
		t.Fatal(err, kitErr)
	}
	p, err := NewPainter(assets.Files{}, kit, renderer, pool.Patterns)
	if err != nil {
		t.Fatal(err)
	}
	frame := func(seeds ...uint32) {
		kit.Begin(screen, 1, 0)
		p.BeginFrame(tuning)
		for n, seed := range seeds { // all but the first lie below the window
			rock := grow.Face(c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Rock, Seed: seed, Size: 0.5}}, nil)
			p.Draw(rock, Pose{Middle: mgl32.Vec2{100, float32(100 + 400*n)}, Height: 120})
		}
		pool.Wait()
	}
	var bytes int64
	held := func() int64 {
		var images profile.Owner
		paint.WeighTargets(&images)
		return images.Held
	}
	for seed := range uint32(30) {
		frame(seed, 1000+seed, 2000+seed)
		frame(seed, 1000+seed)
		if !p.Settled() || seed > 0 && held() > bytes {
			t.Fatalf("card %d: settled is %v, with %d bytes after %d", seed, p.Settled(), held(), bytes)
		}
		bytes = held()
	}
	for range keptFrames + 1 {
		frame()
	}
	if len(p.atlas.index) != 30 || len(p.subjects.known) != 0 {
		t.Errorf("%d stills and %d subjects are kept", len(p.atlas.index), len(p.subjects.known))
	}
}
