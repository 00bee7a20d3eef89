package inspect

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

func (p *Panel) drawButtons(column *widget.Column) {
	id := p.koi.ID
	following := p.tools.Followed() == id
	pair := widget.Button{
		ID: PairButton, Icon: widget.Heart, Label: assets.Say("profile.pair"),
		Tip: assets.Say("profile.pair_tip"), Action: input.Pair, On: true,
	}
	pair.Refuse(p.koi.TooYoung(p.State.Breeding))
	follow := widget.Button{
		ID: "panel.follow", Icon: widget.Eye, Label: assets.Say("profile.follow"), Tip: assets.Say("profile.follow_tip"),
		Action: input.FollowOrFavour, On: following,
	}
	release := widget.Button{
		ID: "panel.release", Icon: widget.Stream, Label: assets.Say("profile.release"), Tip: assets.Say("profile.release_tip"),
		Action: input.ReleaseOrDiscard,
	}
	if p.koi.Passing() {
		release.Refuse(assets.Say("profile.in_stream"))
	}
	column.Space(widget.GapLarge)
	const height = widget.ButtonHeight + widget.GapHair
	if p.Kit.LeastRowWidth(height, widget.GapSmall, pair, follow, release) > column.W { // a second row would hide a remark
		pair.Icon, follow.Icon, release.Icon = "", "", ""
	}
	switch pressed := column.Buttons(height, widget.GapSmall, pair, follow, release); {
	case pressed == 0:
		p.tools.ChooseMate(p.koi)
	case pressed == 1 && following:
		p.tools.Unfollow()
	case pressed == 1:
		p.tools.Follow(id)
	case pressed == 2:
		p.Send(c.Release{Koi: []c.ID{id}})
		p.Close()
	}
	column.Space(widget.GapSmall)
	p.drawCardButtons(column, id)
}

func (p *Panel) drawCardButtons(column *widget.Column, id c.ID) {
	stow := widget.Button{
		ID: "panel.stow", Icon: widget.Card, Label: assets.Say("profile.card"), Tip: assets.Say("profile.card_tip"),
		Action: input.StowOrCompare, Quiet: true,
	}
	inspect := widget.Button{
		ID: inspectButton, Icon: widget.Lens, Label: assets.Say("deck.deed.inspect"), Tip: assets.Say("profile.inspect_tip"),
		Action: input.Inspect, Quiet: true,
	}
	switch column.Buttons(widget.ButtonHeight, widget.GapSmall, stow, inspect) {
	case 0:
		p.deck.Stow([]c.ID{id}, c.Hand)
		p.Close()
	case 1:
		Study(p.Context, id)
	}
}
