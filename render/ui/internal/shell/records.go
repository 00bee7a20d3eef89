package shell

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// recordGuard stands between every screen and the game, and asks before a command gives up a record holder.
type recordGuard struct {
	send func(c.Command) // past the guard
	held []c.ID          // what the hand last picked up
}

// GuardRecords makes Send ask the player before it releases or destroys a koi that holds a record.
func (ctx *Context) GuardRecords() {
	ctx.guard.send = ctx.Send
	ctx.Send = func(command c.Command) { ctx.SendThen(command, func(c.Command) {}) }
}

// SendThen is Send for a caller that must know what was sent. If the player is asked first, sent is called after
// their answer, with a command that may spare some koi, or never.
func (ctx *Context) SendThen(command c.Command, sent func(c.Command)) {
	send := func(command c.Command) {
		ctx.guard.send(command)
		sent(command)
	}
	q := &recordQuestion{send: send, all: command}
	switch command := command.(type) {
	case c.PickUp:
		ctx.guard.held = slices.Clone(command.Koi)
	case c.Release:
		q.aboutRelease(ctx, command.Koi, false)
	case c.Place:
		if ctx.Garden.Shore().InStream(command.At) {
			q.aboutRelease(ctx, command.Cards, false)
		}
	case c.Drop:
		q.aboutDrop(ctx, command)
	case c.Cull:
		q.aboutCull(ctx, command)
	case c.EmptyBin:
		q.aboutBin(ctx)
	}
	if len(q.holders) == 0 {
		send(command)
		return
	}
	ctx.Popup.Show(ctx.Kit.Screen.Centred(0, 0).Moved(0, -ctx.Kit.Screen.H/5), q)
}

// recordQuestion asks whether to give up record holders. Enter keeps them.
type recordQuestion struct {
	holders []Holder
	send    func(c.Command)
	all     c.Command   // gives them up
	sparing []c.Command // give up only the other things; empty if there are none
	keeping c.Command   // marks them as kept, if there are no other things; may be nil
}

// findHolders takes the holders among some koi. The game itself spares the favourites among several.
func (q *recordQuestion) findHolders(ctx *Context, koi []c.ID, netted bool) {
	for _, holder := range ctx.State.Holders {
		spared := holder.favourite && (netted || len(koi) > 1)
		if holder.owned && !spared && slices.Contains(koi, holder.Koi) {
			q.holders = append(q.holders, holder)
		}
	}
}

func (q *recordQuestion) holderIDs() (ids []c.ID) {
	for _, holder := range q.holders {
		ids = append(ids, holder.Koi)
	}
	return ids
}

func (q *recordQuestion) aboutRelease(ctx *Context, koi []c.ID, netted bool) {
	q.findHolders(ctx, koi, netted)
	if len(q.holders) > 0 && len(koi) > len(q.holders) {
		q.sparing = []c.Command{c.Release{Koi: slices.Clone(koi), Spare: q.holderIDs()}}
	}
}

// aboutDrop lets the koi go home while the player thinks.
func (q *recordQuestion) aboutDrop(ctx *Context, drop c.Drop) {
	held := ctx.guard.held
	ctx.guard.held = nil
	if ctx.Garden.Shore().InStream(drop.At) {
		q.aboutRelease(ctx, held, drop.Netted)
	}
	if len(q.holders) > 0 {
		ctx.guard.send(c.PutBack{})
		q.all = c.Release{Koi: held}
	}
}

func (q *recordQuestion) aboutCull(ctx *Context, cull c.Cull) {
	if cull.Fate != c.ReleaseFry {
		return
	}
	q.findHolders(ctx, cull.Koi, false)
	if len(cull.Koi) > len(q.holders) {
		cull.Spare = q.holderIDs()
		q.sparing = []c.Command{cull}
	} else {
		q.keeping = c.Cull{Koi: cull.Koi, Fate: c.KeepFry}
	}
}

func (q *recordQuestion) aboutBin(ctx *Context) {
	for _, holder := range ctx.State.Holders {
		if holder.binned && !holder.favourite {
			q.holders = append(q.holders, holder)
		}
	}
	q.sparing = []c.Command{c.File{Cards: q.holderIDs(), To: c.Storage}, c.EmptyBin{}}
}

func (*recordQuestion) Width(*Context) float32 { return 340 }

func (q *recordQuestion) Draw(ctx *Context, column *widget.Column) {
	const mostNamed = 4
	k := ctx.Kit
	column.Rect = column.Inset(widget.GapTight, widget.GapTight)
	column.Text(assets.Count("brood.holder.title", len(q.holders)), k.Heading().In(k.Seal))
	column.Space(widget.GapHair)
	for _, holder := range q.holders[:min(len(q.holders), mostNamed)] {
		if holder.Variety == c.NoVariety {
			column.Text(assets.Say("brood.holder.is_other", holder.Name), k.Body())
		} else {
			column.Text(assets.Say("brood.holder.is", holder.Name, variety.Called(holder.Variety)), k.Body())
		}
	}
	if more := len(q.holders) - mostNamed; more > 0 {
		column.Text(assets.Count("brood.holder.more", more), k.Body())
	}
	column.Space(widget.Padding)
	pressed := column.Buttons(widget.ButtonHeight, widget.Gap, q.buttons()...)
	column.Space(widget.GapHair)
	if pressed >= 0 {
		ctx.Popup.Close()
	}
	switch pressed {
	case 0:
		q.send(q.all)
	case 1:
		for _, command := range q.sparing {
			q.send(command)
		}
		if q.keeping != nil {
			q.send(q.keeping)
		}
	}
}

func (q *recordQuestion) buttons() []widget.Button {
	yes := widget.Button{ID: "holder.release", Label: assets.Say("brood.holder.release"), Quiet: true}
	keep := widget.Button{
		ID: "holder.keep", Label: assets.Count("brood.holder.keep", len(q.holders)), Tip: assets.Say("brood.holder.keep_tip"),
		Action: input.Confirm, On: true,
	}
	if len(q.sparing) == 0 {
		return []widget.Button{yes, keep}
	}
	yes.Label = assets.Say("brood.holder.release_all")
	if _, empties := q.all.(c.EmptyBin); empties {
		yes.Label = assets.Say("brood.holder.destroy")
	}
	keep.Tip = assets.Say("brood.holder.spare_tip")
	cancel := assets.Say("deck.cancel")
	return []widget.Button{yes, keep, {ID: "holder.cancel", Label: cancel, Tip: cancel, Hint: input.Cancel}}
}
