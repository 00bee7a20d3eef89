package ui

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/ui/internal/input"
	"nishiki/render/ui/internal/widget"
)

// prospectsShown is the most kinds of child that get a picture.
const prospectsShown = 5

// forecast is the sheet that shows what a pair may have, and pairs them.
type forecast struct {
	parents [2]profile
	coming  chan outlook // nil until the worker has taken the job
	outlook outlook
}

// outlook is the likeliest children of a pair, and all the others summed.
type outlook struct {
	prospects  []prospect
	otherShare float32
}

type prospect struct {
	variety.Outcome
	sitter render.Sitter
}

func foresee(a, b genome.Koi, mutation float32, theme *widget.Theme) (o outlook) {
	for n, outcome := range variety.Forecast(a, b, mutation, theme.ForecastSamples, 1) {
		if n == 0 || n < prospectsShown && outcome.Share >= theme.ForecastLeast {
			o.prospects = append(o.prospects, prospect{outcome, render.NewSitter(outcome.Example)})
		} else {
			o.otherShare += outcome.Share
		}
	}
	return o
}

func (f *forecast) frame() (title string, w, h float32) { return "A likely brood", 790, 448 }

// await asks the worker until it has room, and then until it has answered.
func (f *forecast) await(i *Interface) {
	if f.coming == nil {
		coming, a, b := make(chan outlook, 1), f.parents[0].sitter.Figure.Genes, f.parents[1].sitter.Figure.Genes
		mutation, theme := i.almanac.breeding.Mutation, i.kit.Theme
		if i.worker.Try("forecast", func() { coming <- foresee(a, b, mutation, theme) }) {
			f.coming = coming
		}
		return
	}
	select {
	case f.outlook = <-f.coming:
	default:
	}
}

func (f *forecast) draw(i *Interface, r widget.Rect) {
	k := i.kit
	f.await(i)
	top := r.CutTop(118)
	k.Icon(widget.Heart, top.Middle(), 28, k.Seal)
	for n := range f.parents {
		f.drawParent(i, top.Column(n, 2, 56), n)
	}
	f.drawButtons(i, r.CutBottom(38))
	r.CutTop(10)
	heading, style := r.CutTop(34), k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2))
	const words = "Each of their fry may be"
	k.Text(heading.CutLeft(k.Width(words, style)+14), words, style)
	if f.skipsAGeneration() {
		const hope = "What the parents show may come back in their grandchildren"
		k.Text(heading.CutRight(k.Width(hope, k.Small())+14), hope, k.Small().Flush())
	}
	k.Rule(heading)
	r.CutBottom(14)
	if f.outlook.prospects == nil {
		k.Text(r, "Working out the odds...", k.Body().In(k.FaintInk).Centred())
	}
	k.Faded("prospects", f.outlook.prospects != nil, func(float32) { f.drawProspects(i, r) })
}

// skipsAGeneration reports whether no likely child takes after a parent, which would puzzle a newcomer.
func (f *forecast) skipsAGeneration() bool {
	return f.outlook.prospects != nil && !slices.ContainsFunc(f.outlook.prospects, func(p prospect) bool {
		child := p.sitter.Skin.Phenotype.Variety
		return child == f.parents[0].looks().Variety || child == f.parents[1].looks().Variety
	})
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

func (f *forecast) drawProspects(i *Interface, r widget.Rect) {
	const gap, pictureHeight = 12, 146
	k, o := i.kit, &f.outlook
	count := len(o.prospects)
	if o.otherShare > 0 {
		count++
	}
	r = widget.Around(r.Middle(), min(r.W, float32(count)*(280+gap)-gap), r.H)
	facing := float32(facingUp)
	if r.Column(0, count, gap).W > 1.25*pictureHeight {
		facing = facingRight
	}
	caption := func(r widget.Rect, share float32, name string) widget.Rect {
		r.CutTop(4)
		row := r.CutTop(26)
		k.Text(row.CutLeft(k.Width(odds(share), k.Heading())+8), odds(share), k.Heading())
		k.Meter(row.Inset(0, 10.5), share)
		style := k.Body().Sized(12.5)
		if len(k.Wrap(name, r.W, style)) > 2 {
			style.Size = 10.5
		}
		k.Paragraph(&r, name, style)
		return r
	}
	for n, p := range o.prospects {
		tile := r.Column(n, count, gap)
		i.drawPortrait(tile.CutTop(pictureHeight), p.sitter, facing)
		rest := caption(tile, p.Share, p.Name)
		i.drawRarity(rest.CutTop(20), p.sitter.Skin.Phenotype.Rarity)
	}
	if o.otherShare > 0 {
		tile := r.Column(count-1, count, gap)
		picture := tile.CutTop(pictureHeight)
		k.Box(picture, 9, k.PaperShade, 1)
		k.Icon(widget.Help, picture.Middle(), 44, k.Gold)
		rest := caption(tile, o.otherShare, "Others")
		k.Text(rest.CutTop(20), "Less likely kinds", k.Small())
	}
}

// odds never claims a certainty either way, which no sample could show.
func odds(share float32) string {
	switch percent := math.Round(100 * float64(share)); {
	case percent < 1:
		return "<1%"
	case percent > 99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// objection is why the pair cannot spawn now, or empty. They would in the first one's pond, unless that is the stream.
func (f *forecast) objection(i *Interface) string {
	var ponds []c.PondCount
	for _, p := range f.parents {
		pose, there := i.garden.Pose(p.id)
		if !there {
			return p.name + " has left the garden."
		}
		if pond, _ := i.pondAt(pose.Ground()); pond.Capacity > 0 {
			ponds = append(ponds, pond)
		}
	}
	if len(ponds) > 0 && ponds[0].Full() {
		return "Their pond is full. Move or release some koi first."
	}
	return ""
}

func (f *forecast) drawButtons(i *Interface, r widget.Rect) {
	k, breeding, why := i.kit, i.almanac.breeding, f.objection(i)
	pair := widget.Button{
		Icon: widget.Heart, Label: "Pair them", Tip: "Let them court", Key: "Enter", Chords: input.Keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter),
		On: true, Disabled: why != "",
	}
	if k.Button(r.CutRight(136), pair) {
		i.send(c.Mate{First: f.parents[0].id, Second: f.parents[1].id})
		i.panel.close(i)
		i.sheets.close()
	}
	r.CutRight(8)
	if k.Button(r.CutRight(146), widget.Button{Label: "Choose another", Tip: "Look for another mate", Key: "P", Chords: input.Keys(ebiten.KeyP)}) {
		i.sheets.close()
		i.choose(&matchmaker{first: f.parents[0]})
	}
	if why != "" {
		k.Text(r, why, k.Body().In(k.Seal))
		return
	}
	k.Text(r, fmt.Sprintf("%d to %d fry hatch in about %s. No two are alike.",
		breeding.FewestFry, max(breeding.FewestFry, breeding.MostFry), duration(float64(breeding.CourtTime+breeding.HatchTime))), k.Body().In(k.FaintInk))
}
