package variety

import (
	"strings"

	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
)

// The varieties.
const (
	kohaku       = "Kohaku"
	tancho       = "Tancho"
	sanke        = "Sanke"
	showa        = "Showa"
	shiroUtsuri  = "Shiro Utsuri"
	hiUtsuri     = "Hi Utsuri"
	kiUtsuri     = "Ki Utsuri"
	shiroBekko   = "Shiro Bekko"
	akaBekko     = "Aka Bekko"
	kiBekko      = "Ki Bekko"
	asagi        = "Asagi"
	shusui       = "Shusui"
	yamabukiOgon = "Yamabuki Ogon"
	platinumOgon = "Platinum Ogon"
	orenjiOgon   = "Orenji Ogon"
	kinMatsuba   = "Kin Matsuba"
	ginMatsuba   = "Gin Matsuba"
	chagoi       = "Chagoi"
	karasu       = "Karasu"
	goshiki      = "Goshiki"
	koromo       = "Koromo"
	kujaku       = "Kujaku"
	kumonryu     = "Kumonryu"
	benigoi      = "Benigoi"
	tanchoSanke  = "Tancho Sanke"
	tanchoShowa  = "Tancho Showa"
	tanchoKujaku = "Tancho Kujaku"
)

// palette is a set of pigments.
type palette uint16

const (
	white  palette = 1 << genome.White
	red    palette = 1 << genome.Red
	orange palette = 1 << genome.Orange
	yellow palette = 1 << genome.Yellow
	black  palette = 1 << genome.Black
	brown  palette = 1 << genome.Brown
	slate  palette = 1 << genome.Slate
)

// look is the part of a phenotype that a standard fixes outright.
type look struct {
	base     palette
	marks    palette
	net      genome.Net
	metallic bool
}

// standard is one way to be a variety. A nil rule asks for nothing beyond the look.
type standard struct {
	variety string
	look    look
	rule    func(*Phenotype) bool
}

var standards = []standard{
	{kohaku, look{base: white, marks: red}, redHeadAndBack},
	{tancho, look{base: white, marks: red}, crowned},
	{sanke, look{base: white, marks: red | black}, func(p *Phenotype) bool { return redHeadAndBack(p) && spotted(p) }},
	{tanchoSanke, look{base: white, marks: red | black}, func(p *Phenotype) bool { return crowned(p) && spotted(p) }},
	{showa, look{base: black, marks: white | red}, func(p *Phenotype) bool { return p.Patches == OnBack && banded(p) }},
	{tanchoShowa, look{base: black, marks: white | red}, func(p *Phenotype) bool { return crowned(p) && banded(p) }},
	{shiroUtsuri, look{base: black, marks: white}, banded},
	{hiUtsuri, look{base: black, marks: red}, banded},
	{hiUtsuri, look{base: black, marks: orange}, banded},
	{kiUtsuri, look{base: black, marks: yellow}, banded},
	{kumonryu, look{base: black, marks: white}, dragon},
	{shiroBekko, look{base: white, marks: black}, spotted},
	{akaBekko, look{base: red, marks: black}, spotted},
	{akaBekko, look{base: orange, marks: black}, spotted},
	{kiBekko, look{base: yellow, marks: black}, spotted},
	{asagi, look{base: slate, marks: red, net: genome.NetOnBase}, scaledFlanks},
	{asagi, look{base: slate, marks: orange, net: genome.NetOnBase}, scaledFlanks},
	{shusui, look{base: slate, marks: red, net: genome.NetOnBase}, doitsuFlanks},
	{shusui, look{base: slate, marks: orange, net: genome.NetOnBase}, doitsuFlanks},
	{shusui, look{base: white, marks: red, net: genome.NetOnBase}, doitsuFlanks},
	{goshiki, look{base: white, marks: red, net: genome.NetOnBase}, redHeadAndBack},
	{koromo, look{base: white, marks: red, net: genome.NetOnRed}, redHeadAndBack},
	{kujaku, look{white, red, genome.Pinecone, true}, patchedBack},
	{kujaku, look{white, orange, genome.Pinecone, true}, patchedBack},
	{tanchoKujaku, look{white, red, genome.Pinecone, true}, crowned},
	{yamabukiOgon, look{base: yellow, metallic: true}, nil},
	{platinumOgon, look{base: white, metallic: true}, nil},
	{orenjiOgon, look{base: orange, metallic: true}, nil},
	{kinMatsuba, look{base: yellow, net: genome.Pinecone, metallic: true}, nil},
	{kinMatsuba, look{base: orange, net: genome.Pinecone, metallic: true}, nil},
	{ginMatsuba, look{base: white, net: genome.Pinecone, metallic: true}, nil},
	{chagoi, look{base: brown}, nil},
	{karasu, look{base: black}, nil},
	{benigoi, look{base: red}, nil},
	{benigoi, look{base: orange}, nil},
}

// leastOnHead is the share of the head that a pigment needs to count as reaching it.
const leastOnHead = 0.05

func patchedBack(p *Phenotype) bool    { return p.Patches == OnBack }
func redHeadAndBack(p *Phenotype) bool { return p.Patches == OnBack && p.HeadRed >= leastOnHead }
func crowned(p *Phenotype) bool        { return p.Patches == OnCrown }
func spotted(p *Phenotype) bool        { return p.Spotted && p.HeadBlack == 0 }
func banded(p *Phenotype) bool         { return p.Sumi == Bands && p.HeadBlack >= leastOnHead }
func dragon(p *Phenotype) bool         { return p.Sumi == Waves && p.Doitsu() && p.HeadBlack < 0.5 }
func scaledFlanks(p *Phenotype) bool   { return p.Patches == OnFlanks && !p.Doitsu() }
func doitsuFlanks(p *Phenotype) bool   { return p.Patches == OnFlanks && p.Doitsu() }

func (p *Phenotype) classify() string {
	seen := look{base: 1 << p.Colors[0], net: p.Net, metallic: p.Metallic}
	for _, color := range p.Colors[1:p.colorCount()] {
		seen.marks |= 1 << color
	}
	// Dapples count as patches. No standard has another motif.
	orthodox := !p.Striped && p.Motif <= genome.Dappled
	for _, s := range standards {
		if s.look == seen && orthodox && (s.rule == nil || s.rule(p)) {
			return s.variety
		}
	}
	return p.describe()
}

// describe names a koi of no variety by its most telling trait and its colours, as in "Netted Red on Brown".
func (p *Phenotype) describe() string {
	colors := p.Pigments()
	if p.Spotted && len(colors) > 1 && p.Colors[len(colors)-1] == genome.Black {
		colors = colors[:len(colors)-1]
	}
	words := make([]string, 0, 4)
	if epithet := p.epithet(); epithet != "" {
		words = append(words, epithet)
	}
	if len(colors) > 1 {
		words = append(words, names.Capital(colors[len(colors)-1]), "on")
	}
	return strings.Join(append(words, names.Capital(colors[0])), " ")
}

func (p *Phenotype) epithet() string {
	switch {
	case p.Metallic:
		return "Metallic"
	case p.Net != genome.NoNet:
		return "Netted"
	case p.Motif != genome.NoMotif:
		return names.Capital(p.Motif.String())
	case p.Sumi == Waves:
		return "Wavy"
	case p.Spotted:
		return "Spotted"
	case p.Striped:
		return "Striped"
	case p.Patches == OnCrown:
		return "Crowned"
	case p.Patches == OnFlanks:
		return "Flanked"
	case p.colorCount() == 1:
		return "Plain"
	default:
		return ""
	}
}
