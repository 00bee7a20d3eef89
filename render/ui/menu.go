package ui

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// mainMenu is the sheet of gardens and settings. The garden's time stands still while it is open.
type mainMenu struct {
	page      int
	up        bool
	pausing   bool // it stopped the clock, and so starts it again
	gardens   gardensPage
	rebinding string // the tunable that waits for a key
}

type menuPage struct {
	name string
	draw func(*mainMenu, *Interface, widget.Rect)
}

func menuPages() []menuPage {
	return []menuPage{
		{"gardens", func(m *mainMenu, i *Interface, r widget.Rect) { m.gardens.draw(i, r) }},
		{"graphics", (*mainMenu).drawGraphics}, {"memory", (*mainMenu).drawMemory},
		{"sound", (*mainMenu).drawSound}, {"comfort", (*mainMenu).drawComfort}, {"keys", (*mainMenu).drawKeys},
	}
}

func (m *mainMenu) step(i *Interface) {
	was := m.up
	switch m.up = i.sheets.open == m || slices.Contains(i.sheets.under, sheet(m)); {
	case m.up && !was:
		m.gardens.showGardens(i)
		m.pausing = !i.almanac.clock.Paused
		if m.pausing {
			i.send(c.Pause{On: true})
		}
	case was && !m.up:
		if m.rebinding = ""; m.pausing {
			i.send(c.Pause{})
		}
	}
}

func (*mainMenu) frame() (title string, w, h float32) { return assets.Say("menu.title"), 860, 440 }

func (m *mainMenu) draw(i *Interface, r widget.Rect) {
	const height, gap = 36, 5
	k, side := i.kit, r.CutLeft(150)
	k.Box(widget.Rect{X: r.X + 18, Y: r.Y, W: 1, H: r.H}, 0, k.Gold, 0.35)
	r.CutLeft(38)
	for n, page := range menuPages() {
		if k.Button(side.CutTop(height), widget.Button{Label: assets.Say("menu.page." + page.name), On: m.page == n, Plain: true}) {
			m.page, m.rebinding = n, ""
			m.gardens.showGardens(i)
		}
		side.CutTop(gap)
	}
	for _, a := range [...]action{
		{label: assets.Say("menu.quit"), tip: assets.Say("menu.quit_tip"), do: i.Host.Quit},
		{label: assets.Say("garden.bar.help"), do: func() { i.sheets.push(i, help{}) }},
		{label: assets.Say("menu.resume"), tip: assets.Say("menu.resume"), key: "Esc", do: func() { i.sheets.close(i) }},
	} {
		a.dress = func(b *widget.Button) { b.Plain = false }
		a.draw(k, side.CutBottom(height))
		side.CutBottom(gap)
	}
	menuPages()[m.page].draw(m, i, r)
}
