// Package koi has what several screens need to show a koi of the garden: its facts, its portrait and its label.
package koi

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/ui/internal/wording"
)

// Profile is what is known of one koi. Read keeps it up to date while the koi is in the garden.
type Profile struct {
	ID      c.ID
	Present bool // the rest was read in this frame; if not, it is old or empty

	Name      string
	Pedigree  *koicode.Pedigree
	Sitter    render.Sitter
	AgeS      float64
	Adult     bool
	Favourite bool
	Tags      c.TagList
	Mate      string          // the name of the koi that it is courting
	Points    appraisal.Range // what the player is shown of its score
	Ribbons   c.Ribbons
	Thing     c.Thing

	lengthM        float32
	adultInS       float64
	wild, released bool
}

// Watch turns to another koi, or to none.
func (p *Profile) Watch(id c.ID) {
	if id != p.ID {
		*p = Profile{ID: id}
	}
}

// Read copies the koi's facts out of a scene.
func (p *Profile) Read(scene *snapshot.Scene) {
	w := scene.World
	pose := c.Poses.Get(w, p.ID)
	identity := c.Identities.Get(w, p.ID)
	life := c.Lives.Get(w, p.ID)
	genes := c.Genes.Get(w, p.ID)
	figure := c.Figures.Get(w, p.ID)
	skin := c.Skins.Get(w, p.ID)
	p.Present = pose != nil && identity != nil && life != nil && genes != nil && figure != nil && skin != nil
	if !p.Present {
		return
	}
	p.Name = identity.Name
	p.Pedigree = identity.Pedigree
	p.Sitter = render.Sitter{Genes: genes, Figure: figure.Value, Skin: skin.Value}
	p.lengthM = pose.LengthM
	p.Adult = life.Adult
	p.Favourite = c.IsFavourite(w, p.ID)
	p.Tags = c.TagsOf(w, p.ID)
	if clock := c.Clocks.Get(w, c.Garden); clock != nil {
		p.AgeS = clock.Seconds - life.BornS
		p.Thing, _ = c.ThingOf(w, p.ID)
		p.Ribbons = p.Thing.Ribbons
	}
	breeding := c.LifeTuning.Of(scene.Tuning)
	p.adultInS = float64(breeding.AdultAge) - p.AgeS
	p.Sitter.Youth = breeding.Youth(float32(p.AgeS))
	p.Points = breeding.Promise(skin.Value.Score, float32(p.AgeS))
	passer := c.Passers.Get(w, p.ID)
	p.wild = passer != nil && passer.Release == 0
	p.released = passer != nil && passer.Release > 0
	p.Mate = ""
	if courtship := c.Courtships.Get(w, p.ID); courtship != nil {
		if mate := c.Identities.Get(w, courtship.Mate); mate != nil {
			p.Mate = mate.Name
		}
	}
}

// Looks is what the koi looks like.
func (p *Profile) Looks() *variety.Phenotype { return &p.Sitter.Skin.Phenotype }

// Face is that of the card which the koi would make.
func (p *Profile) Face(life *c.Breeding) *c.Face {
	return grow.KnownFace(p.Thing, p.Sitter.Skin.Phenotype, p.Sitter.Skin.Measures, life)
}

// Passing reports whether the stream is taking the koi away.
func (p *Profile) Passing() bool { return p.wild || p.released }

// Stature is such as "Adult · 72 cm".
func (p *Profile) Stature() string {
	if p.Adult {
		return wording.Length("profile.adult", p.lengthM)
	}
	return wording.Length("profile.fry", p.lengthM)
}

// Doing says what the koi is doing, if that is anything special.
func (p *Profile) Doing() string {
	switch {
	case p.wild:
		return assets.Say("profile.wild")
	case p.released:
		return assets.Say("profile.released")
	case p.Mate != "":
		return assets.Say("profile.courting", p.Mate)
	case !p.Adult:
		return AdultIn(p.adultInS)
	default:
		return ""
	}
}

// AdultIn says how long a fry has yet to grow. It is empty once no time is left.
func AdultIn(leftS float64) string {
	if leftS <= 0 {
		return ""
	}
	return assets.Say("profile.adult_in", wording.Duration(leftS))
}

// TooYoung says how long a fry has yet to grow before it can pair. It is empty for an adult.
func (p *Profile) TooYoung(breeding *c.Breeding) string {
	if p.Adult {
		return ""
	}
	return assets.Say("profile.young", wording.Duration(float64(breeding.AdultAge)-p.AgeS))
}
