package ui

import (
	"cmp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// forecast is the sheet that shows what a pair may have, and pairs them.
type forecast struct {
	parents [2]profile
	brood   brood
}

func (f *forecast) frame() (title string, w, h float32) {
	return assets.Say("forecast.title"), 790, 448
}

func (f *forecast) draw(i *Interface, r widget.Rect) {
	k, first, second := i.kit, &f.parents[0], &f.parents[1]
	top := r.CutTop(118)
	k.Icon(widget.Heart, top.Middle(), 28, k.Seal)
	for n := range f.parents {
		f.drawParent(i, top.Column(n, 2, 56), n)
	}
	f.drawButtons(i, r.CutBottom(38))
	f.brood.await(i, first.sitter.Figure.Genes, second.sitter.Figure.Genes)
	f.brood.draw(i, r.Inset(0, 12).Moved(0, -2), first.looks().Variety, second.looks().Variety)
}

// drawParent has the two face each other, with their names on the outside.
func (f *forecast) drawParent(i *Interface, r widget.Rect, n int) {
	const pictureWidth, gap = 212, 14
	k, p, align := i.kit, &f.parents[n], float32(1-n)
	if n == 0 {
		i.drawPortrait(r.CutRight(pictureWidth), p.sitter, facingRight)
		r.CutRight(gap)
	} else {
		i.drawPortrait(r.CutLeft(pictureWidth), p.sitter, facingLeft)
		r.CutLeft(gap)
	}
	name, kind := k.Shrunk(p.name, r.W, 0.7, k.Heading().Sized(18)), k.Body()
	name.Align, kind.Align = align, align
	lines := k.Wrap(p.looks().Name(), r.W, kind)
	r.CutTop((r.H - 48 - float32(len(lines))*kind.Line()) / 2)
	k.Text(r.CutTop(26), p.name, name)
	k.Paragraph(&r, p.looks().Name(), kind)
	r.CutLeft(align * (r.W - i.rarityWidth(p.looks().Rarity)))
	i.drawRarity(r.CutTop(22), p.looks().Rarity)
}

// objection is why the pair cannot spawn now, or empty. They would in the first one's pond, unless that is the stream.
func (f *forecast) objection(i *Interface) string {
	var ponds []c.PondCount
	for _, p := range f.parents {
		pose, there := i.garden.Pose(p.id)
		if !there {
			return assets.Say("forecast.left", p.name)
		}
		if pond, _ := i.pondAt(pose.Ground()); pond.Capacity > 0 {
			ponds = append(ponds, pond)
		}
	}
	if len(ponds) > 0 && ponds[0].Full() {
		return assets.Say("forecast.full")
	}
	return ""
}

func (f *forecast) drawButtons(i *Interface, r widget.Rect) {
	k, breeding, why := i.kit, i.almanac.breeding, f.objection(i)
	if k.Button(r.CutRight(136), pairButton(why)) {
		i.send(c.Mate{First: f.parents[0].id, Second: f.parents[1].id})
		i.panel.close(i)
		i.sheets.close(i)
	}
	r.CutRight(8)
	another := widget.Button{Label: assets.Say("forecast.another"), Tip: assets.Say("forecast.another_tip"), Key: "P", Chords: input.Keys(ebiten.KeyP)}
	if k.Button(r.CutRight(146), another) {
		i.sheets.close(i)
		i.choose(&matchmaker{first: f.parents[0]})
	}
	if why != "" {
		k.Text(r, why, k.Body().In(k.Seal))
		return
	}
	k.Text(r, assets.Say("forecast.hatch", strconv.Itoa(breeding.FewestFry), strconv.Itoa(max(breeding.FewestFry, breeding.MostFry)),
		duration(float64(breeding.CourtTime+breeding.HatchTime))), k.Body().In(k.FaintInk))
}

func pairButton(objection string) widget.Button {
	return widget.Button{
		Icon: widget.Heart, Label: assets.Say("forecast.pair"), Tip: cmp.Or(objection, assets.Say("forecast.pair_tip")), Key: "Enter",
		Chords: input.Keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter), On: true, Disabled: objection != "",
	}
}
