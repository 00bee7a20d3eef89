package menu

import (
	"strconv"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/planting"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// layoutSheet offers a garden of each layout, and shows the chosen one large.
type layoutSheet struct {
	// first is the garden of a player's first start, which the chosen one replaces. It is nil for a further garden.
	first *shell.NewGarden
	begin func(ctx *shell.Context, button widget.Rect, garden shell.NewGarden)

	seeds     scalar.Chance
	proposals []*proposal
	chosen    *proposal
	open      bool
}

// Opened proposes a garden of each layout.
func (s *layoutSheet) Opened(ctx *shell.Context) {
	s.open = true
	s.seeds.State = uint64(ctx.Host.Now().UnixNano())
	s.proposals = nil
	for _, layout := range planting.Layouts() {
		s.proposals = append(s.proposals, &proposal{layout: layout, seeds: []uint64{s.seeds.Uint64()}})
	}
	s.chosen = s.proposals[0]
	for _, p := range s.proposals {
		if s.first != nil && p.layout == s.first.Layout {
			p.seeds[0] = s.first.Seed
			s.chosen = p
		}
	}
}

// Closed frees the pictures.
func (s *layoutSheet) Closed(*shell.Context) {
	s.open = false
	for _, p := range s.proposals {
		p.forgetPicture()
	}
}

func (s *layoutSheet) Title() string {
	if s.first != nil {
		return assets.Say("layouts.title_first")
	}
	return assets.Say("layouts.title")
}

func (*layoutSheet) Size(*shell.Context) (w, h float32) { return 860, 460 }

func (s *layoutSheet) Draw(ctx *shell.Context, r widget.Rect) {
	const leastSideWidth = 260
	k := ctx.Kit
	if s.open {
		s.paintNext(ctx)
	}
	k.Footer(&r, func(column *widget.Column) {
		column.Space(widget.GapLarge)
		column.Split(len(s.proposals), widget.Gap, func(n int, part *widget.Column) { s.placeTile(k, part, s.proposals[n]) })
	})
	for _, p := range s.proposals {
		s.drawTile(k, p)
	}
	width := min(r.H*previewAspect, r.W-leastSideWidth-widget.GapWide)
	left := r.CutLeft(width)
	s.chosen.draw(k, left.CutTop(width/previewAspect), true)
	r.CutLeft(widget.GapWide)
	k.Footer(&r, func(column *widget.Column) { s.drawButtons(ctx, column) })
	column := k.Column(r)
	column.Line(s.chosen.layout.Label(), k.Title())
	column.Space(widget.GapSmall)
	column.Text(s.chosen.layout.About(), k.Body())
	column.Space(widget.Gap)
	column.Line(assets.Say("layouts.seed", strconv.FormatUint(s.chosen.seed(), 10)), k.Small())
}

// paintNext has the worker paint one picture at a time, so that the chosen one never waits long.
func (s *layoutSheet) paintNext(ctx *shell.Context) {
	ready := s.chosen.paint(ctx)
	for _, p := range s.proposals {
		ready = ready && p.paint(ctx)
	}
}

// placeTile makes room for a thumbnail, and names it. The column is also measured, so the picture is drawn later.
func (s *layoutSheet) placeTile(k *widget.Kit, column *widget.Column, p *proposal) {
	p.tile = column.CutTop(column.W / previewAspect)
	style := k.Small().Centred()
	if p == s.chosen {
		style = style.In(k.Seal)
	}
	column.Space(widget.GapSmall)
	column.Line(p.layout.Label(), style)
}

func (s *layoutSheet) drawTile(k *widget.Kit, p *proposal) {
	id, hot := "layouts."+p.layout.String(), k.Hot(p.tile)
	p.draw(k, p.tile, false)
	k.Highlight(id, p.tile, 0, hot)
	if hot {
		k.Tip(p.tile, p.layout.About())
	}
	if p == s.chosen {
		k.Outline(p.tile.Inset(-3, -3), widget.GapTight, 2, k.Seal, 1)
	}
	if k.Pressed(id, p.layout.Label(), p.tile) {
		k.Sound("click")
		s.chosen = p
	}
}

func (s *layoutSheet) drawButtons(ctx *shell.Context, column *widget.Column) {
	p := s.chosen
	row := column.Row(widget.ButtonHeight, widget.GapSmall)
	if row.Button(widget.Button{ID: "layouts.back", Icon: widget.Back, Tip: assets.Say("layouts.back"), Disabled: len(p.seeds) < 2}) {
		p.show(p.seeds[:len(p.seeds)-1])
	}
	roll := widget.Button{ID: "layouts.roll", Icon: widget.Sparkle, Label: assets.Say("layouts.roll"), Tip: assets.Say("layouts.roll_tip")}
	if ctx.Kit.Button(row.Rect, roll) {
		p.show(append(p.seeds, s.seeds.Uint64()))
	}
	column.Space(widget.Gap)

	begin := widget.Button{
		ID: "layouts.begin", Label: assets.Say("layouts.begin"), Tip: assets.Say("layouts.begin_tip"), Action: input.Confirm, On: true,
	}
	keeps := s.first != nil && s.first.Layout == p.layout && s.first.Seed == p.seed()
	switch {
	case keeps:
		begin.Label, begin.Tip = assets.Say("layouts.keep"), assets.Say("layouts.keep_tip")
	case s.first != nil:
		begin.Tip = assets.Say("layouts.replace_tip")
	}
	place := column.CutTop(widget.LargeHeight)
	switch pressed := ctx.Kit.Button(place, begin); {
	case pressed && keeps:
		ctx.Sheets.Close()
	case pressed:
		s.begin(ctx, place, shell.NewGarden{Layout: p.layout, Seed: p.seed()})
	}
}
