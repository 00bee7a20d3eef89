package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// photo is the tool that clears the window for a picture, and lights the garden as the player likes.
type photo struct {
	simple
	light    int // in lights; 0 leaves the sky as it is
	dragging bool
}

var lights = [...]struct {
	name string
	sky  c.Sky
}{
	{name: "now"}, {"dawn", c.Sky{Hour: 6.3, Wind: 0.3}}, {"day", c.Sky{Hour: 9, Wind: 0.3}}, {"sunset", c.Sky{Hour: 18.1, Wind: 0.3}},
	{"evening", c.Sky{Hour: 19.4, Wind: 0.3}}, {"night", c.Sky{Hour: 23, Wind: 0.3}}, {"rain", c.Sky{Hour: 11, Cloud: 1, Rain: 0.6, Wet: 1, Wind: 0.5}},
}

func (*photo) action() action { return action{} }

func (i *Interface) photographing() bool {
	_, is := i.tool.(*photo)
	return is
}

func (i *Interface) togglePhoto() {
	if i.panel.close(i); i.photographing() {
		i.choose(i.tools[0])
	} else {
		i.choose(&photo{})
	}
}

func (p *photo) use(i *Interface) {
	if sky := lights[p.light].sky; p.light > 0 {
		sky.Dusk = c.DuskAt(sky.Hour)
		i.garden.Pretend(sky)
	}
	if p.dragging {
		i.view.drag(i)
	}
	p.dragging = i.in.Left.Down && (p.dragging || i.in.Left.Pressed && i.exposed)
}

func (p *photo) draw(i *Interface) {
	const height, gap = 32, 4
	k := i.kit
	type control struct {
		widget.Button
		do func()
	}
	var controls []control
	for n, light := range lights {
		controls = append(controls, control{widget.Button{Label: assets.Say("menu.light." + light.name), On: p.light == n, Plain: true}, func() { p.light = n }})
	}
	pause := i.bars.game[0]
	controls = append(controls, control{pause.button(), pause.do},
		control{widget.Button{Icon: widget.Camera, Label: assets.Say("menu.shutter"), Tip: assets.Say("menu.shutter_tip"), Key: "Enter", Chords: enterKeys, On: true, Quiet: true}, func() {
			i.Host.Photograph()
			i.sound("shutter")
		}},
		control{widget.Button{Icon: widget.Close, Tip: assets.Say("garden.close"), Key: "Esc", Plain: true}, i.togglePhoto})
	width := float32(2*barPad - gap)
	for _, one := range controls {
		width += k.ButtonWidth(one.Button, height) + gap
	}
	r := widget.Around(mgl32.Vec2{k.Screen.W / 2, k.Safe().Bottom() - height/2 - barPad}, width, height+2*barPad)
	k.Slip(r, widget.Round)
	k.Cover(r)
	r = r.Inset(barPad, barPad)
	for _, one := range controls {
		if k.Button(r.CutLeft(k.ButtonWidth(one.Button, height)), one.Button) {
			one.do()
		}
		r.CutLeft(gap)
	}
}

func photoAction(i *Interface) action {
	return action{icon: widget.Camera, tip: assets.Say("garden.bar.photo"), key: "O", chords: input.Keys(ebiten.KeyO), do: i.togglePhoto}
}
