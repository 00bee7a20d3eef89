package shot

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/ui"
)

// screens are the scenes of the interface, which is played as a player would play it.
var screens = []scene{
	{"interface", screen(1, func(p *player, koi []mgl32.Vec2) {
		p.click(koi[0])
		p.point(koi[len(koi)-1])
	})},
	{"forecast", screen(2, func(p *player, koi []mgl32.Vec2) {
		p.click(koi[0])
		p.press(ebiten.KeyP)
		p.click(koi[len(koi)-1])
	})},
	{"net", screen(1, func(p *player, koi []mgl32.Vec2) {
		p.press(ebiten.KeyDigit3)
		p.point(koi[len(koi)/2])
	})},
	{"help", screen(0, func(p *player, _ []mgl32.Vec2) { p.press(ebiten.KeyF1) })},
}

// screen makes a scene in which a player acts, given the pixels of at least some koi.
func screen(needs int, act func(p *player, koi []mgl32.Vec2)) func(*studio) error {
	return func(s *studio) error {
		s.open(func() {})
		s.film(1.2)
		p := &player{studio: s}
		p.rest()
		koi := p.koiInView()
		if len(koi) < needs {
			return errors.New("too few koi are in view for this scene; raise --koi or lower --zoom")
		}
		act(p, koi)
		p.rest()
		s.develop(p.draw)
		return nil
	}
}

// player works the interface while the garden stands still.
type player struct {
	*studio
	cursor mgl32.Vec2
}

// koiInView is the pixels of the koi that no panel would hide, the rarest first and the next rarest last.
func (p *player) koiInView() (pixels []mgl32.Vec2) {
	var skins []*c.Generated[*c.Skin]
	var poses []*c.Pose
	ids := p.game.World.Query(c.Skins.Into(&skins), c.Poses.Into(&poses)).Refresh()
	order := make([]int, len(ids))
	for n := range order {
		order[n] = n
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(skins[b].Value.Phenotype.Rarity) - int(skins[a].Value.Phenotype.Rarity) })
	var varieties []string
	for _, n := range order {
		pixel, _ := p.renderer.Camera.Pixel(poses[n].At)
		x, y, name := pixel[0]/float32(p.Width), pixel[1]/float32(p.Height), skins[n].Value.Phenotype.Name()
		if x > 0.1 && x < 0.62 && y > 0.3 && y < 0.8 && !slices.Contains(varieties, name) && p.renderer.KoiAt(pixel, 8) == ids[n] {
			pixels, varieties = append(pixels, pixel), append(varieties, name)
		}
	}
	if len(pixels) > 2 {
		pixels[1], pixels[len(pixels)-1] = pixels[len(pixels)-1], pixels[1]
	}
	return pixels
}

// step plays one frame, long enough for whatever eases to arrive.
func (p *player) step(in ui.Input) {
	const frameS = 1.2
	in.Cursor = p.cursor
	p.ui.Step(in, frameS)
	p.draw()
	p.pool.Wait()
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
	p.step(ui.Input{Left: ui.Button{Pressed: true, Released: true}})
}

func (p *player) press(key ebiten.Key) { p.step(ui.Input{Pressed: []ebiten.Key{key}}) }
