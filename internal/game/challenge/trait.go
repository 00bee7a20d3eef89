package challenge

import (
	"slices"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// trait is something that a koi shows or does not.
type trait struct {
	name  string
	shown func(*variety.Phenotype) bool
}

var traits = []trait{
	{"plain", func(p *variety.Phenotype) bool { return p.Colors[1] == genome.NoPigment }},
	{"patches", func(p *variety.Phenotype) bool { return p.Patches == variety.OnBack }},
	{"flanks", func(p *variety.Phenotype) bool { return p.Patches == variety.OnFlanks }},
	{"crown", func(p *variety.Phenotype) bool { return p.Patches == variety.OnCrown }},
	{"bands", func(p *variety.Phenotype) bool { return p.Sumi == variety.Bands }},
	{"waves", func(p *variety.Phenotype) bool { return p.Sumi == variety.Waves }},
	{"spotted", func(p *variety.Phenotype) bool { return p.Spotted }},
	{"striped", func(p *variety.Phenotype) bool { return p.Striped }},
	{"netted", func(p *variety.Phenotype) bool { return p.Net != genome.NoNet }},
	{"metallic", func(p *variety.Phenotype) bool { return p.Metallic }},
	{"ginrin", func(p *variety.Phenotype) bool { return p.Ginrin }},
	{"doitsu", func(p *variety.Phenotype) bool { return p.Scales != genome.FullScales }},
	{"butterfly", func(p *variety.Phenotype) bool { return p.Butterfly }},
	{"fantasy", func(p *variety.Phenotype) bool { return slices.ContainsFunc(p.Colors[:], genome.Pigment.Fantasy) }},
}
