package menu

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// buttonsPage lets the player choose the buttons of the gamepad.
type buttonsPage struct {
	waiting bool            // for a button
	job     input.PadJob    // which gets that button
	draft   input.PadLayout // it has the swaps that are not sent yet
}

// jobPhrases name the jobs.
var jobPhrases = map[string]string{
	"choose": "controls.hint.choose", "back": "controls.help.back", "carry": "controls.hint.carry", "tools": "controls.hint.tools",
	"previous": "controls.buttons.previous", "next": "controls.buttons.next", "zoom_out": "menu.keys.zoom_out",
	"zoom_in": "menu.keys.zoom_in", "screens": "controls.hint.screens", "menu": "menu.title",
	"cursor": "controls.help.free_cursor", "home": "menu.keys.home",
}

func jobName(job input.PadJob) string { return assets.Say(jobPhrases[job.String()]) }

func (p *buttonsPage) draw(ctx *shell.Context, r widget.Rect, scroll *widget.Scroll) {
	const columns = 2
	const rows = input.PadJobs / columns
	k := ctx.Kit
	p.listen(ctx)
	k.Footer(&r, func(column *widget.Column) { p.drawFooter(ctx, column) })
	r.CutBottom(widget.Gap)
	layout := ctx.In.Keymap.PadLayout()
	if p.waiting {
		layout = p.draft
	}
	k.Scrolled("menu.page", r, scroll, func(column *widget.Column) {
		column.Split(columns, 2*keyColumnGap, func(n int, part *widget.Column) {
			for row := range rows {
				p.drawRow(k, part, input.PadJob(n)*rows+row, layout)
			}
		})
	})
	if p.waiting && !k.InputBlocked {
		k.WantKeys()
		k.Hint("controls.hint.cancel", input.KeepButton)
	}
}

func (p *buttonsPage) drawRow(k *widget.Kit, column *widget.Column, job input.PadJob, layout input.PadLayout) {
	name := jobName(job)
	button := widget.Button{ID: "menu.buttons." + job.String(), Pad: layout[job]}
	if p.waiting && p.job == job {
		button = widget.Button{ID: button.ID, Label: "?", On: true}
	}
	place := column.Labelled(widget.LargeHeight+widget.Gap, leastKeyWidth, widget.LargeHeight, func(words *widget.Column) {
		words.Line(name, k.Body())
	})
	k.Name(name, place)
	if k.Button(place, button) {
		*p = buttonsPage{waiting: true, job: job, draft: k.In.Keymap.PadLayout()}
	}
}

func (p *buttonsPage) drawFooter(ctx *shell.Context, column *widget.Column) {
	advice := assets.Say("controls.buttons.advice")
	if p.waiting {
		advice = assets.Say("controls.buttons.press", jobName(p.job))
	}
	reset := widget.Button{ID: "menu.buttons_reset", Icon: widget.Undo, Label: assets.Say("controls.buttons.reset")}
	if drawAdviceAndReset(ctx.Kit, column, advice, reset) {
		ctx.Send(c.Tune{Key: input.ButtonsSetting})
		p.waiting = false
	}
}

// listen gives the next button to the job that waits. The job that had that button gets the one that is given up.
// This pad may lack that one, so a vital job waits in its turn, and nothing changes until a button is pressed for it.
func (p *buttonsPage) listen(ctx *shell.Context) {
	if !p.waiting || ctx.Kit.InputBlocked {
		return
	}
	button, pressed := ctx.In.TakeSettableButton()
	if !pressed {
		if ctx.In.Take(input.KeepButton) || ctx.In.Take(input.CancelText) {
			p.waiting = false
		}
		return
	}
	ctx.Sound("click")
	holder := p.draft.Give(p.job, button)
	if holder != p.job {
		ctx.Notices.Tell(assets.Say("controls.buttons.swapped", jobName(holder)))
		if holder.Vital() {
			p.job = holder
			return
		}
	}
	ctx.Send(c.Tune(p.draft.Setting()))
	p.waiting = false
}
