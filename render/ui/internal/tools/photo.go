package tools

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/season"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// photo is the tool that clears the window for a picture, and lights the garden as the player likes.
type photo struct {
	basicTool
	light    int           // an index into lights; 0 leaves the sky as it is
	season   season.Season // season.Best leaves the year as it is
	dragging bool
}

var lights = [...]struct {
	phrase string
	sky    c.Sky
}{
	{phrase: "menu.light.now"},
	{"menu.light.dawn", c.Sky{Hour: 6.3, Wind: 0.3}},
	{"menu.light.day", c.Sky{Hour: 9, Wind: 0.3}},
	{"menu.light.sunset", c.Sky{Hour: 18.1, Wind: 0.3}},
	{"menu.light.evening", c.Sky{Hour: 19.4, Wind: 0.3}},
	{"menu.light.night", c.Sky{Hour: 23, Wind: 0.3}},
	{"menu.light.rain", c.Sky{Hour: 11, Cloud: 1, Rain: 0.6, Wet: 1, Wind: 0.5}},
}

// PhotoControl turns photo mode on and off.
func (t *Tools) PhotoControl() shell.Control {
	return shell.Control{Action: input.PhotoMode, Bar: shell.GameBar, Icon: widget.Camera, Tip: "garden.bar.photo", Do: t.togglePhoto}
}

func (t *Tools) togglePhoto() {
	t.Panel.Close()
	if t.PhotoMode {
		t.putAway()
	} else {
		t.choose(&photo{})
	}
}

func (p *photo) use(t *Tools) {
	if sky := lights[p.light].sky; p.light > 0 {
		sky.Dusk = c.DuskAt(sky.Hour)
		t.Garden.Pretend(sky)
	}
	if p.dragging {
		t.camera.drag(t)
	}
	p.dragging = t.In.Primary().Down && (p.dragging || t.In.Primary().Pressed && t.Exposed)
}

// drawOptions draws one bar along the bottom of the window. If that is too narrow, the lights get a bar of their own.
func (p *photo) drawOptions(t *Tools) {
	k := t.Kit
	var buttons []widget.Button
	for n, light := range lights {
		buttons = append(buttons, widget.Button{ID: light.phrase, Label: assets.Say(light.phrase), On: p.light == n, Plain: true})
	}
	for _, s := range season.All {
		buttons = append(buttons, widget.Button{
			ID: "photo." + s.String(), Icon: widget.SeasonIcon(s), Tip: assets.Say("seasons.photo." + s.String()), On: p.season == s, Plain: true,
		})
	}
	pause := t.Bars.Control(input.Pause).Button()
	pause.ID = "photo.pause"
	shutter := widget.Button{
		ID: "photo.shutter", Icon: widget.Camera, Label: assets.Say("menu.shutter"), Tip: assets.Say("menu.shutter_tip"),
		Action: input.Confirm, On: true, Quiet: true,
	}
	leave := widget.Button{ID: "photo.close", Icon: widget.Close, Tip: assets.Say("garden.close"), Hint: input.Cancel, Plain: true}
	buttons = append(buttons, pause, shutter, leave)

	room := k.Safe()
	drawBar := func(first, end int) {
		width := shell.BarWidth(k, shell.BarHeight, buttons[first:end]...)
		r := room.CutBottom(shell.BarHeight).Centred(width, shell.BarHeight)
		room.CutBottom(widget.Gap)
		if pressed := shell.DrawBar(k, r, buttons[first:end]...); pressed >= 0 {
			p.press(t, first+pressed)
		}
	}
	if shell.BarWidth(k, shell.BarHeight, buttons...) <= room.W {
		drawBar(0, len(buttons))
	} else {
		drawBar(len(lights), len(buttons))
		drawBar(0, len(lights))
	}
}

// press does what a button of the bar does. The lights come first, and then the seasons.
func (p *photo) press(t *Tools, button int) {
	const pause = len(lights) + len(season.All)
	const shutter, leave = pause + 1, pause + 2
	switch {
	case button < len(lights):
		p.light = button
	case button < pause:
		p.preview(t, season.All[button-len(lights)])
	case button == pause:
		t.Bars.Control(input.Pause).Do()
	case button == shutter:
		t.Host.Photograph()
		t.Sound("shutter")
	case button == leave:
		t.togglePhoto()
	}
}

// preview shows the garden in a season, or in its own again if that season was shown.
func (p *photo) preview(t *Tools, s season.Season) {
	if p.season == s {
		s = season.Best
	}
	p.season = s
	t.Send(c.PreviewSeason{Season: s})
}

// PreviewLayer brings back the garden's own season, in whatever way photo mode has ended.
func PreviewLayer(ctx *shell.Context) shell.Layer {
	return shell.Layer{Read: func(scene *snapshot.Scene) {
		if !ctx.PhotoMode && c.PreviewedSeasons.Get(scene.World, c.Garden) != nil {
			ctx.Send(c.PreviewSeason{})
		}
	}}
}
