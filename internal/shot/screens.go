package shot

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/names"
	"nishiki/procgen/variety"
	"nishiki/render/ui"
)

// screens are the scenes of the interface, which is played as a player would play it.
var screens = []scene{
	{"interface", screen(1, func(p *player, koi []sighting) error {
		p.click(koi[0].pixel)
		p.point(koi[len(koi)/2].pixel)
		return nil
	})},
	{"forecast", screen(2, func(p *player, koi []sighting) error {
		first, second := p.liveliestPair(koi)
		p.click(first.pixel)
		p.press("pair")
		p.click(second.pixel)
		return nil
	})},
	{"net", screen(1, func(p *player, koi []sighting) error {
		p.press("net")
		clearest := slices.MaxFunc(koi, func(a, b sighting) int { return int(a.pixel[0] - b.pixel[0]) })
		pigment := clearest.looks.Pigments()[0]
		fry := names.Capital(assets.Say("garden.fry"))
		err := p.push("A larger net", "Age", "is not", fry, "Pigment", "is", names.Capital(pigment))
		p.point(clearest.pixel)
		return err
	})},
	{"settings", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Graphics") })},
	{"layouts", screen(0, func(p *player, _ []sighting) error {
		p.ui.Host = oneGarden{p.ui.Host}
		err := p.push("Menu", "New garden")
		p.point(mgl32.Vec2{-1, -1})
		return err
	})},
	{"languages", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Language") })},
	{"limits", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Memory") })},
	{"keys", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Keys") })},
	{"buttons", screen(0, func(p *player, _ []sighting) error { return p.push("Menu", "Gamepad") })},
	modsScene,
	{"guide", screen(0, func(p *player, _ []sighting) error {
		p.game.Send(c.ShowGuide{On: true})
		p.tickQuietly()
		return nil
	})},
	{"digging", screen(0, func(p *player, _ []sighting) error {
		p.press("dig")
		p.stroke(mgl32.Vec2{0.44, 0.7}, mgl32.Vec2{0.4, 0.86}, mgl32.Vec2{0.3, 0.9}, mgl32.Vec2{0.2, 0.84})
		p.film(1.5)
		return nil
	})},
	{"help", screen(0, func(p *player, _ []sighting) error { return p.push("How to play") })},
}

// oneGarden is a host whose garden is saved, so that the menu can begin another.
type oneGarden struct{ ui.Host }

func (oneGarden) Gardens() []ui.SavedGarden { return make([]ui.SavedGarden, 1) }

// screen makes a scene in which a player acts, given at least some koi.
func screen(needs int, act func(p *player, koi []sighting) error) func(*studio) error {
	return func(s *studio) error {
		s.open(func() {})
		s.film(1.2)
		p := &player{studio: s, cursor: mgl32.Vec2{-1, -1}}
		p.game.Send(c.ShowGuide{})
		p.tickQuietly()
		p.rest()
		koi := p.koiInView()
		if len(koi) < needs {
			return errors.New("too few kinds of koi are in view for this scene; raise --koi or lower --zoom")
		}
		if err := act(p, koi); err != nil {
			return err
		}
		if err := p.push(s.Press...); err != nil {
			return fmt.Errorf("--press: %w", err)
		}
		p.rest()
		p.rest() // for what the worker has just delivered
		s.drawUntilSettled(p.draw)
		return nil
	}
}

// player works the interface while the garden stands still.
type player struct {
	*studio
	cursor mgl32.Vec2
}

type sighting struct {
	id    c.ID
	pixel mgl32.Vec2
	looks *variety.Phenotype
}

// koiInView is an adult of each variety that no panel would hide, the rarest first.
func (p *player) koiInView() (koi []sighting) {
	const most = 8
	var skins []*c.Generated[*c.Skin]
	var poses []*c.Pose
	var lives []*c.Life
	for n, id := range p.game.World.Query(c.Skins.Into(&skins), c.Poses.Into(&poses), c.Lives.Into(&lives)).Refresh() {
		pixel, _ := p.renderer.Camera.Pixel(poses[n].At)
		x := pixel[0] / float32(p.Width)
		y := pixel[1] / float32(p.Height)
		looks := &skins[n].Value.Phenotype
		known := slices.ContainsFunc(koi, func(k sighting) bool { return k.looks.Variety == looks.Variety })
		if x > 0.1 && x < 0.62 && y > 0.3 && y < 0.8 && lives[n].Adult && !known && p.renderer.KoiAt(pixel, 8) == id {
			koi = append(koi, sighting{id, pixel, looks})
		}
	}
	slices.SortStableFunc(koi, func(a, b sighting) int { return int(b.looks.Rarity) - int(a.looks.Rarity) })
	return koi[:min(len(koi), most)]
}

// liveliestPair is the two whose brood would be the most varied.
func (p *player) liveliestPair(koi []sighting) (first, second sighting) {
	const samples = 24
	most := 0
	for n, a := range koi {
		for _, b := range koi[n+1:] {
			if kinds := len(variety.Forecast(*c.Genes.Get(p.game.World,
				a.id), *c.Genes.Get(p.game.World, b.id), 0, samples, p.Seed)); kinds > most {
				first = a
				second = b
				most = kinds
			}
		}
	}
	return first, second
}

// step plays one frame, long enough for whatever eases to arrive.
func (p *player) step(in ui.Input) {
	const frameS = 1.2
	in.Cursor = p.cursor
	p.ui.Step(in, frameS)
	p.draw()
	p.pool.Wait()
}

// tickQuietly ticks once, and drops what the garden had to say.
func (p *player) tickQuietly() {
	p.game.Tick()
	p.stage.Hold(func(scene *snapshot.Scene) { scene.Notices = nil })
}

func (p *player) draw() {
	p.frame()
	p.ui.Draw(p.screen, 1)
}

func (p *player) rest() { p.step(ui.Input{}) }

func (p *player) point(pixel mgl32.Vec2) {
	p.cursor = pixel
	p.rest()
}

func (p *player) click(pixel mgl32.Vec2) {
	p.cursor = pixel
	p.step(ui.Input{Primary: ui.Button{Pressed: true, Released: true}})
}

// stroke drags through some places, given as shares of the picture.
func (p *player) stroke(places ...mgl32.Vec2) {
	for n, place := range places {
		p.cursor = mgl32.Vec2{place[0] * float32(p.Width), place[1] * float32(p.Height)}
		p.step(ui.Input{Primary: ui.Button{Pressed: n == 0, Down: n < len(places)-1, Released: n == len(places)-1}})
	}
}

// press presses the key of an action.
func (p *player) press(action string) { p.step(p.ui.Shortcut(action)) }

// push clicks buttons by their labels.
func (p *player) push(labels ...string) error {
	for _, label := range labels {
		p.rest()
		pixel, found := p.find(label)
		if !found {
			return fmt.Errorf("the interface has no button %q", label)
		}
		p.click(pixel)
	}
	return nil
}
