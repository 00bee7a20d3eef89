// Package grow makes the components that are generated from genes: a koi's shape and markings, and a card's face.
package grow

import (
	c "nishiki/components"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/body"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

// Figure builds a koi's shape. It is a job for the body worker.
func Figure(genes genome.Koi) *c.Figure { return AlteredFigure(genes, koilook.Effect{}) }

// AlteredFigure is Figure for a koi whose looks the mods' genes may have changed.
func AlteredFigure(genes genome.Koi, look koilook.Effect) *c.Figure {
	traits := look.Shape(genes.Traits())
	return &c.Figure{Traits: traits, Body: body.Build(traits).Size, Look: look}
}

// Skin grows a koi's markings. It is a job for the pattern worker.
func Skin(genes genome.Koi) *c.Skin {
	grown := pattern.Grow(genes)
	skin := &c.Skin{Pattern: grown.Thumbnail(), Phenotype: variety.Judge(genes.Traits(), grown), Measures: appraisal.Measure(&genes, grown)}
	skin.Score = skin.Measures.Score(&skin.Phenotype)
	return skin
}

// Face makes a thing's card face. For a koi it grows the pattern, so many are a job for a worker.
func Face(t c.Thing, life *c.Breeding) *c.Face {
	var looks variety.Phenotype
	var measures appraisal.Measures
	if t.Kind == c.KoiCard {
		looks, measures = appraisal.Survey(t.Genes)
	}
	return KnownFace(t, looks, measures, life)
}

// KnownFace is Face where a koi's looks and measures are known already.
func KnownFace(t c.Thing, looks variety.Phenotype, measures appraisal.Measures, life *c.Breeding) *c.Face {
	f := &c.Face{Thing: t, Looks: looks, Measures: measures}
	f.Print = f.Fingerprint()
	f.SizeM, f.Rarity = f.Measure(life)
	if t.Kind == c.KoiCard {
		f.Rarity = looks.Rarity
		f.Adult = float32(t.AgeS) >= life.AdultAge
		f.Score = f.Measures.Score(&f.Looks)
		f.Promise = life.Promise(f.Score, float32(t.AgeS))
	}
	return f
}
