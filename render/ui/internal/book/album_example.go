package book

import (
	"math/rand/v2"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/inspect"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// example is a koi of a variety that the player has yet to breed.
type example struct {
	subject *render.Subject
	face    *c.Face
}

// newExample is a job for a worker.
func newExample(name string, life *c.Breeding) example {
	genes := challenge.Recipe{Variety: name}.Rear(rand.New(rand.NewPCG(1, 1)))
	sitter := render.NewSitter(genes)
	thing := c.Thing{Kind: c.KoiCard, Genes: genes, AgeS: uint32(life.FullGrownAge), Pedigree: &koicode.Pedigree{}}
	return example{&render.Subject{Sitter: sitter}, grow.KnownFace(thing, sitter.Skin.Phenotype, sitter.Skin.Measures, life)}
}

// drawUnbred shows how a variety looks, under a veil. Its tip lists the genes, and a press opens it for a closer look.
func (a *album) drawUnbred(ctx *shell.Context, place, labelled widget.Rect, name string) {
	k := ctx.Kit
	one, ready := a.exampleOf(ctx, name)
	if !ready {
		k.Icon(widget.Help, place.Middle(), 34, k.Gold.Mix(k.PaperShade, 0.4))
		return
	}
	id := "album " + name
	veil := 0.5 * (1 - k.Hovered(id, k.Hot(place)))
	k.Box(place, widget.LabelCorner, k.PoolDeep.Mix(k.PoolLight, 0.55), 0.9-1.3*veil)
	// A portrait would shrink to the part of its place that is scrolled into view.
	canvas := k.Canvas(k.Screen)
	corner := canvas.Bounds().Min
	middle := place.Middle().Mul(k.PerPt).Sub(mgl32.Vec2{float32(corner.X), float32(corner.Y)})
	ctx.Garden.DrawSubject(canvas, one.subject, render.Staging{
		Middle: middle, SpanPx: 0.92 * place.H * k.PerPt,
		Sitting: render.Sitting{TurnRad: koi.FacingUp, Fade: 1 - k.Alpha*(1-veil)},
	})
	if k.Pressed(id, variety.Called(name), place) {
		face := *one.face
		face.Name = variety.Called(name)
		inspect.StudyVisitors(ctx, &face)
	}
	if k.Hot(place) {
		k.Tip(labelled, assets.Say("book.album_unbred", neededGenes(&one.face.Genes)))
	}
}

func (a *album) exampleOf(ctx *shell.Context, name string) (one example, ready bool) {
	if name == c.NoVariety {
		return example{}, false
	}
	if a.examples == nil {
		a.examples = map[string]*shell.AsyncResult[example]{}
	}
	if a.examples[name] == nil {
		a.examples[name] = &shell.AsyncResult[example]{}
	}
	life := ctx.State.Breeding
	return a.examples[name].Get(ctx, "album", func() example { return newExample(name, life) })
}

// neededGenes lists a koi's ground colour, and the genes in which it differs from a plain koi.
func neededGenes(genes *genome.Koi) string {
	plain := (&genome.Koi{Generator: genome.Generator}).Genotypes()
	var needed []string
	for n, gene := range genes.Genotypes() {
		isColour := strings.Contains(gene.Alleles, "/")
		if gene.Gene == "ground" || !isColour && gene.Shows != plain[n].Shows {
			needed = append(needed, assets.Say("book.album_gene", assets.Say("study.gene."+gene.Gene), assets.Say("study.allele."+gene.Shows)))
		}
	}
	return assets.List(needed)
}
