package inspect

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
	"nishiki/procgen/koilook"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// prospectsShown is the most kinds of child that get a picture.
const prospectsShown = 5

// brood shows what a pair may have, once the worker has bred a sample.
type brood struct {
	coming  shell.AsyncResult[outlook]
	outlook outlook
}

// outlook is the likeliest children of a pair, and all the others summed.
type outlook struct {
	prospects  []prospect
	otherShare float32
	best       appraisal.Range // of a brood of the usual size
}

type prospect struct {
	appraisal.Prospect
	look   koilook.Effect
	sitter render.Sitter
}

func (p prospect) called() string {
	name := variety.Called(p.Name)
	for _, allele := range slices.Backward(kinds.AlleleWords(p.look)) {
		name = assets.Say("varieties.with_allele", allele, name)
	}
	return name
}

func foresee(a, b c.Thing, life *c.Breeding, theme *widget.Theme) (o outlook) {
	forecast := appraisal.Foresee(a.Genes, b.Genes, life.Mutation, theme.ForecastSamples, 1)
	o.best = forecast.BestOf((life.FewestFry + max(life.FewestFry, life.MostFry)) / 2)
	odds := moddata.Looks().Odds([2]koicode.Extras{a.Extras, b.Extras}, [2]uint32{a.Genes.Seed, b.Genes.Seed})
	// The mods' genes are inherited apart from the game's. Each look that they give gets a picture before any gets two.
	var leading, others []prospect
	for _, look := range odds {
		for n, outcome := range forecast.Prospects {
			outcome.Share *= look.Share
			if n == 0 && (leading == nil || look.Share >= theme.ForecastLeast) {
				leading = append(leading, prospect{Prospect: outcome, look: look.Look})
			} else {
				others = append(others, prospect{Prospect: outcome, look: look.Look})
			}
		}
	}
	likelier := func(a, b prospect) int { return cmp.Compare(b.Share, a.Share) }
	slices.SortStableFunc(others, likelier)
	for n, p := range append(leading, others...) {
		if n < prospectsShown && (n < len(leading) || p.Share >= theme.ForecastLeast) {
			p.sitter = render.NewAlteredSitter(p.Example, p.look)
			o.prospects = append(o.prospects, p)
		} else {
			o.otherShare += p.Share
		}
	}
	slices.SortStableFunc(o.prospects, likelier)
	return o
}

func (b *brood) await(ctx *shell.Context, first, second c.Thing) {
	life := ctx.State.Breeding
	theme := ctx.Kit.Theme
	b.outlook, _ = b.coming.Get(ctx, "forecast", func() outlook { return foresee(first, second, life, theme) })
}

// draw shows the likeliest children under a heading. The parents' varieties are for a hint.
func (b *brood) draw(ctx *shell.Context, r widget.Rect, varieties ...string) {
	k := ctx.Kit
	known := b.outlook.prospects != nil
	heading := r.CutTop(34)
	style := k.Subheading()
	words := assets.Say("forecast.may_be")
	k.Text(heading.CutLeft(k.Width(words, style)+widget.Padding), words, style)
	// If no likely child looks like a parent, a new player needs to be told why.
	likeAParent := func(p prospect) bool { return slices.Contains(varieties, p.sitter.Skin.Phenotype.Variety) }
	if known && !slices.ContainsFunc(b.outlook.prospects, likeAParent) {
		hope := assets.Say("forecast.skips")
		if smaller := k.Shrunk(hope, heading.W-widget.Padding, 0.8, style); k.Fits(hope, heading.W-widget.Padding, smaller) {
			k.Text(heading.CutRight(k.Width(hope, smaller)+widget.Padding), hope, smaller.Flush())
		} else {
			column := k.Column(r)
			column.Text(hope, k.Tag().In(style.Color))
			column.Space(widget.GapSmall)
			r = column.Rect
		}
	}
	k.Rule(heading)
	b.drawBest(k, r.CutBottom(bestHeight))
	if !known {
		k.Text(r, assets.Say("forecast.working"), k.Faint().Centred())
	}
	k.Faded("prospects", known, func(float32) { b.outlook.draw(ctx, r) })
}

const bestHeight = 26

func (b *brood) drawBest(k *widget.Kit, r widget.Rect) {
	k.Faded("best prospect", b.outlook.prospects != nil, func(float32) {
		row := k.Row(r.Moved(0, widget.GapSmall), widget.Gap)
		koi.DrawPoints(k, row.Left(koi.PointsWidth(r.H, b.outlook.best)), b.outlook.best)
		row.Fill(assets.Say("forecast.best"), k.Body())
	})
}

// draw sets the pictures side by side. They get the height that the longest caption leaves.
func (o *outlook) draw(ctx *shell.Context, r widget.Rect) {
	const gap, widestTile, leastCaptionHeight, badgeHeight = widget.GapLarge, 280, 72, 21
	k := ctx.Kit
	count := len(o.prospects)
	if o.otherShare > 0 {
		count++
	}
	r = r.Centred(min(r.W, float32(count)*(widestTile+gap)-gap), r.H)
	drawCaptions := func(column *widget.Column) {
		column.Split(count, gap, func(n int, part *widget.Column) { o.drawCaption(k, part, n) })
	}
	drawCaptions(k.Column(r.CutBottom(max(leastCaptionHeight, k.Measure(r.W, drawCaptions)))))
	facing := float32(koi.FacingUp)
	if r.Part(0, count, gap).W > 1.25*r.H {
		facing = koi.FacingRight
	}
	for n, p := range o.prospects {
		picture := r.Part(n, count, gap)
		koi.DrawPortrait(ctx, picture, p.sitter, facing)
		picture = picture.Inset(widget.GapTight, widget.GapTight)
		koi.DrawPoints(k, picture.CutTop(badgeHeight), p.Points)
	}
	if o.otherShare > 0 {
		drawOthers(k, r.Part(count-1, count, gap))
	}
}

// drawOthers stands for the prospects that get no picture.
func drawOthers(k *widget.Kit, picture widget.Rect) {
	k.Box(picture, 9, k.PaperShade, 1)
	k.Icon(widget.Help, picture.Middle(), 44, k.Gold)
}

// drawOdds gives the chance of a prospect, and its name.
func drawOdds(k *widget.Kit, column *widget.Column, share float32, name string) {
	const meterHeight = 5
	column.Space(widget.GapTight)
	row := column.Row(widget.ChipHeight, widget.Gap)
	row.Text(wording.Odds(share), k.Heading())
	k.Meter(row.Centred(row.W, meterHeight), share)
	style := k.Tag()
	if len(k.Wrap(name, column.W, style)) > 2 {
		style.Size = 10.5
	}
	column.Text(name, style)
}

// drawCaption is for the nth prospect. The one after the last is for the others.
func (o *outlook) drawCaption(k *widget.Kit, column *widget.Column, n int) {
	others := n == len(o.prospects)
	share := o.otherShare
	name := assets.Say("forecast.others")
	if !others {
		share = o.prospects[n].Share
		name = o.prospects[n].called()
	}
	drawOdds(k, column, share, name)
	if others {
		column.Space(1)
		column.Text(assets.Say("forecast.less_likely"), k.Small())
	} else {
		koi.DrawRarity(k, column.CutTop(k.Body().Line()), o.prospects[n].sitter.Skin.Phenotype.Rarity)
	}
}
