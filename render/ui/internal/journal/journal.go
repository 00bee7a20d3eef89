// Package journal has the sheet of the notices that the garden has kept.
package journal

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// Screen is the journal's sheet.
func Screen() shell.Screen {
	return shell.Screen{Control: shell.Control{Action: input.OpenJournal, Icon: widget.Notebook, Tip: "journal.tip"}, Sheet: &journal{}}
}

type journal struct {
	lines       []line // the newest first
	festiveOnly bool
	scroll      widget.Scroll
}

type line struct {
	c.JournalEntry
	id   string
	lead shell.Lead
}

func (*journal) Title() string { return assets.Say("journal.title") }

func (*journal) Size(ctx *shell.Context) (w, h float32) { return 720, max(440, 0.7*ctx.Kit.Screen.H) }

func (j *journal) Opened(*shell.Context) { j.scroll.Top() }

func (j *journal) Read(_ *shell.Context, scene *snapshot.Scene) {
	j.lines = j.lines[:0]
	entries := c.Journals.Get(scene.World, c.Garden)
	if entries == nil {
		return
	}
	for n, entry := range slices.Backward(*entries) {
		if entry.Festive || !j.festiveOnly {
			lead := shell.Lead{Koi: entry.Koi, Screen: entry.Screen}
			lead.Read(scene)
			j.lines = append(j.lines, line{entry, "journal " + strconv.Itoa(n), lead})
		}
	}
}

func (j *journal) DrawHeader(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	all := widget.Button{ID: "journal.all", Label: assets.Say("journal.all"), On: !j.festiveOnly, Plain: true}
	festive := widget.Button{ID: "journal.festive", Label: assets.Say("journal.festive"), On: j.festiveOnly, Plain: true}
	r.CutRight(widget.Gap)
	tabs := r.CutRight(2*max(k.ButtonWidth(all, r.H), k.ButtonWidth(festive, r.H)) + widget.GapWide)
	if pressed := k.Column(tabs).Tabs(r.H, all, festive); pressed >= 0 {
		j.festiveOnly = pressed == 1
		j.scroll.Top()
	}
}

func (j *journal) Draw(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	if len(j.lines) == 0 {
		shell.DrawEmptiness(k, r, widget.Notebook, 54, assets.Say("journal.none"))
		return
	}
	k.Scrolled("journal.lines", r, &j.scroll, func(column *widget.Column) {
		for n := range j.lines {
			j.lines[n].draw(ctx, column, r)
		}
	})
}

// draw sets a line with its buttons. Outside the view it only takes its room, unless the focus may come to it.
func (l *line) draw(ctx *shell.Context, column *widget.Column, view widget.Rect) {
	const signRoom, pad = 38, widget.Gap
	k := ctx.Kit
	buttons := l.buttons(ctx)
	text, ago := l.Words.String(), assets.Say("journal.ago", wording.Duration(ctx.State.Clock.Seconds-l.AtS))
	words := func(column *widget.Column) {
		column.Text(text, k.Body())
		column.Text(ago, k.Small())
	}
	buttonsWidth := k.RowWidth(widget.RowHeight, widget.GapSmall, buttons...) + widget.GapLarge
	r := column.CutTop(k.Measure(column.W-signRoom-buttonsWidth, words) + 2*pad)
	if !r.Overlaps(view) && !k.AnyFocused() {
		return
	}
	k.Rule(widget.Rect{X: r.X, Y: r.Bottom() - 1, W: r.W})
	sign := r.CutLeft(signRoom).Moved(-widget.GapTight, 0).Middle()
	if l.Festive {
		shell.DrawFestiveSeal(k, sign)
	} else {
		k.Icon(widget.SolidDiamond, sign, 10, k.Gold)
	}
	row := k.Row(r.CutRight(buttonsWidth).Centred(buttonsWidth, widget.RowHeight).Moved(widget.GapLarge, 0), widget.GapSmall)
	words(k.Column(r.Inset(0, pad)))
	for _, button := range buttons {
		switch {
		case !row.Button(button):
		case button.Icon == widget.Eye:
			ctx.Follow(shell.Lead{Koi: l.Koi, KoiHere: true})
		default:
			ctx.Follow(l.lead)
		}
	}
}

func (l *line) buttons(ctx *shell.Context) (buttons []widget.Button) {
	if ctx.SheetOf(l.lead) != nil {
		buttons = append(buttons, widget.Button{
			ID: l.id + " open", Label: assets.Say("journal.open"), Tip: assets.Say("journal.open_tip"), Quiet: true,
		})
	}
	if l.Koi != c.Nobody {
		show := widget.Button{ID: l.id + " show", Icon: widget.Eye, Label: assets.Say("journal.show"), Tip: assets.Say("journal.show_tip")}
		if !l.lead.KoiHere {
			show.Refuse(assets.Say("journal.left"))
		}
		buttons = append(buttons, show)
	}
	return buttons
}
