package variety

import "nishiki/procgen/genome"

// recipe is the genes of a variety's specimens, and what makes one of them a good example.
type recipe struct {
	variety string
	genes   string                // as NAME=ALLELES, set on a plain white koi whose patches would be red
	fine    func(*Phenotype) bool // nil where any will do
}

const (
	stepped  = "patches=pp "
	wrapped  = "sumi=uu "
	dotted   = "spots=Bb "
	shining  = "lustre=mm "
	blueBack = "ground=slate/slate patches=ff net=aa "
)

var recipes = []recipe{
	{kohaku, stepped, wellRed},
	{tancho, "patches=tt", nil},
	{sanke, stepped + dotted, func(p *Phenotype) bool { return within(p.RedCover, 0.38, 0.52) && wellStepped(p) && wellSpotted(p) }},
	{showa, stepped + wrapped, wellBalanced},
	{shiroUtsuri, wrapped, wellBanded},
	{hiUtsuri, wrapped + "ground=red/red", wellBanded},
	{kiUtsuri, wrapped + "ground=yellow/yellow", wellBanded},
	{shiroBekko, dotted, wellSpotted},
	{akaBekko, dotted + "ground=red/red", wellSpotted},
	{kiBekko, dotted + "ground=yellow/yellow", wellSpotted},
	{asagi, blueBack, wellFlanked},
	{shusui, blueBack + "scales=ss", wellFlanked},
	{yamabukiOgon, shining + "ground=yellow/yellow", nil},
	{platinumOgon, shining, nil},
	{orenjiOgon, shining + "ground=orange/orange", nil},
	{kinMatsuba, shining + "net=cc ground=yellow/yellow", nil},
	{ginMatsuba, shining + "net=cc", nil},
	{chagoi, "ground=brown/brown", nil},
	{karasu, "ground=black/black", nil},
	{goshiki, stepped + "net=aa", wellRed},
	{koromo, stepped + "net=kk", wellRed},
	{kujaku, stepped + shining + "net=cc hue=orange/orange", func(p *Phenotype) bool {
		return within(p.cover(genome.Orange), 0.45, 0.6) && wellStepped(p)
	}},
	{kumonryu, "sumi=ww scales=ss", wellBanded},
	{benigoi, "ground=red/red", nil},
}

// crownedRecipes are the kinds of Tancho that are named after the variety beneath the spot.
var crownedRecipes = []recipe{
	{tanchoSanke, dotted + "patches=tt", wellSpotted},
	{tanchoShowa, wrapped + "patches=tt", func(p *Phenotype) bool { return wellBanded(p) && p.HeadRed > 0.15 }},
	{tanchoKujaku, shining + "patches=tt net=cc", nil},
}

// lineBred is the quantities in which show stock breeds true, so that its young look like one family.
var lineBred = []genome.Quantity{genome.Steps, genome.Stretch, genome.Slant, genome.Sway, genome.Balance, genome.Hood}

// showLevels is the range of some quantities in show stock. Starting in that range means that fewer candidates are
// rejected.
var showLevels = []struct {
	quantity  genome.Quantity
	low, high int
}{
	{genome.PatchCover, 130, 155}, {genome.SumiCover, 100, 180}, {genome.SpotSize, 110, 220}, {genome.SpotCount, 100, 220},
}

func within(value, low, high float32) bool { return value >= low && value <= high }

func wellRed(p *Phenotype) bool     { return within(p.RedCover, 0.5, 0.64) && wellStepped(p) }
func wellStepped(p *Phenotype) bool { return p.Steps >= 2 && p.Steps <= 4 }
func wellSpotted(p *Phenotype) bool { return within(p.BlackCover, 0.09, 0.18) }
func wellBanded(p *Phenotype) bool  { return within(p.BlackCover, 0.38, 0.55) }
func wellFlanked(p *Phenotype) bool { return within(p.RedCover, 0.24, 0.34) }

func wellBalanced(p *Phenotype) bool {
	return within(p.BlackCover, 0.33, 0.48) && p.RedCover > 0.28 && p.cover(genome.White) > 0.22 && p.HeadRed > 0.15
}
