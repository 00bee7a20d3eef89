// Package menu has the screens around the game: the menu with its gardens and settings, the help sheet, the title,
// and the question about a garden that cannot be saved.
package menu

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Menu is the sheet of gardens and settings. The garden's time stands still while it is open.
type Menu struct {
	help    shell.Sheet
	page    int
	pausing bool // it stopped the clock, so it starts it again
	gardens gardensPage
	keys    keysPage
	buttons buttonsPage
	scroll  widget.Scroll // of the page

	files     assets.Files
	languages []assets.Language // nil until their page is shown
}

type page struct {
	title string // the key of a phrase
	draw  func(m *Menu, ctx *shell.Context, r widget.Rect)
}

var pages = [...]page{
	{"menu.page.gardens", func(m *Menu, ctx *shell.Context, r widget.Rect) { m.gardens.draw(ctx, r) }},
	seasonsPage: {"seasons.title", scrolled(drawSeasons)},
	{"menu.page.graphics", (*Menu).drawGraphics},
	{"menu.page.memory", scrolled(drawMemory)},
	{"menu.page.sound", scrolled(drawSound)},
	{"menu.page.comfort", scrolled(drawComfort)},
	{"menu.page.keys", func(m *Menu, ctx *shell.Context, r widget.Rect) { m.keys.draw(ctx, r, &m.scroll) }},
	{"menu.page.gamepad", func(m *Menu, ctx *shell.Context, r widget.Rect) { m.buttons.draw(ctx, r, &m.scroll) }},
	modsPage: {"mod_page.title", (*Menu).drawMods},
	{languageTitle, (*Menu).drawLanguage},
}

// scrolled makes a page of one column.
func scrolled(fill func(*shell.Context, *widget.Column)) func(*Menu, *shell.Context, widget.Rect) {
	return func(m *Menu, ctx *shell.Context, r widget.Rect) {
		ctx.Kit.Scrolled("menu.page", r, &m.scroll, func(column *widget.Column) { fill(ctx, column) })
	}
}

// New makes the menu, which has a button for the help sheet.
func New(help shell.Sheet, files assets.Files) *Menu { return &Menu{help: help, files: files} }

// Screen is the menu's sheet.
func (m *Menu) Screen(ctx *shell.Context) shell.Screen {
	showCancel := func(b *widget.Button) {
		if !ctx.In.Mouseless() {
			b.Hint = input.Cancel
		}
	}
	return shell.Screen{
		Control: shell.Control{
			Action: input.OpenMenu, Bar: shell.GameBar, Icon: widget.Lines, Tip: "menu.title", Style: showCancel, Unlisted: true,
		},
		Sheet: m,
	}
}

// Layer opens the menu when Esc has nothing else to close. It belongs at the bottom of the stack.
func (m *Menu) Layer(ctx *shell.Context) shell.Layer {
	return shell.Layer{Cancel: func() bool {
		if ctx.In.Device == input.Gamepad { // it has a button for the menu
			return false
		}
		ctx.Sheets.Show(m)
		return true
	}}
}

// Opened stops the clock.
func (m *Menu) Opened(ctx *shell.Context) {
	m.gardens.showGardens(ctx)
	m.rereadMods(ctx)
	m.pausing = !ctx.State.Clock.Paused
	if m.pausing {
		ctx.Send(c.Pause{On: true})
	}
}

// Closed starts the clock again.
func (m *Menu) Closed(ctx *shell.Context) {
	m.keys, m.buttons = keysPage{}, buttonsPage{}
	if m.pausing {
		ctx.Send(c.Pause{})
	}
}

// Cancel leaves a list of backups or of deleted gardens.
func (m *Menu) Cancel(ctx *shell.Context) bool { return m.gardens.back(ctx) }

// Title implements shell.Sheet.
func (*Menu) Title() string { return assets.Say("menu.title") }

// Size implements shell.Sheet.
func (*Menu) Size(*shell.Context) (w, h float32) { return 860, 470 }

// Draw implements shell.Sheet.
func (m *Menu) Draw(ctx *shell.Context, r widget.Rect) {
	const dividerRoom = 38
	if way := ctx.Kit.TakePageTurn(); way != 0 {
		m.turnTo(ctx, (m.page+way+len(pages))%len(pages))
		ctx.Pointer.FocusOn(pages[m.page].title)
		ctx.Sound("click")
	}
	m.drawSide(ctx, &r)
	divider := r.CutLeft(dividerRoom)
	ctx.Kit.Box(divider.Centred(1, r.H).Moved(-0.5, 0), 0, ctx.Kit.Gold, 0.35)
	pages[m.page].draw(m, ctx, r)
}

// drawSide draws the buttons at the left, and cuts off the room that they take.
func (m *Menu) drawSide(ctx *shell.Context, r *widget.Rect) {
	const leastWidth, gap = 150, 5
	const resume, help, quit = len(pages), len(pages) + 1, len(pages) + 2
	k := ctx.Kit
	buttons := [...]widget.Button{
		resume: {ID: "menu.resume", Label: assets.Say("menu.resume"), Tip: assets.Say("menu.resume"), Hint: input.Cancel},
		help:   {ID: "menu.help", Label: assets.Say("garden.bar.help")},
		quit:   {ID: "menu.quit", Label: assets.Say("menu.quit"), Tip: assets.Say("menu.quit_tip")},
	}
	for n, page := range pages {
		buttons[n] = widget.Button{ID: page.title, Label: assets.Say(page.title), On: m.page == n, Plain: true}
		if page.title == languageTitle {
			buttons[n].Icon = globe
		}
	}
	pitch := min(widget.LargeHeight+gap, (r.H+gap)/float32(len(buttons)))
	width := float32(leastWidth)
	for _, b := range buttons {
		width = max(width, k.ButtonWidth(b, pitch-gap))
	}
	side := r.CutLeft(width)
	for n, b := range buttons {
		if n == resume { // the last three stand at the bottom
			side.CutTop(r.H + gap - float32(len(buttons))*pitch)
		}
		pressed := k.Button(side.CutTop(pitch-gap), b)
		side.CutTop(gap)
		switch {
		case !pressed:
		case n == resume:
			ctx.Sheets.Close()
		case n == help:
			ctx.Sheets.Push(m.help)
		case n == quit:
			ctx.Host.Quit()
		default:
			m.turnTo(ctx, n)
		}
	}
}

func (m *Menu) turnTo(ctx *shell.Context, page int) {
	m.page = page
	m.keys, m.buttons = keysPage{}, buttonsPage{}
	m.scroll = widget.Scroll{}
	m.gardens.showGardens(ctx)
	m.rereadMods(ctx)
}
