package ui

import (
	"fmt"
	"math"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render"
)

// profile is what is known of one koi, kept up to date while it is in the garden.
type profile struct {
	id      c.ID
	present bool // the rest was read in this frame; else it is stale or empty

	name      string
	pedigree  *koicode.Pedigree
	sitter    render.Sitter
	lengthM   float32
	ageS      float64
	adult     bool
	wild      bool
	released  bool
	aloft     bool
	favourite bool
	mate      string // the name of the koi that it is courting
}

func (p *profile) watch(id c.ID) {
	if id != p.id {
		*p = profile{id: id}
	}
}

func (p *profile) read(scene *snapshot.Scene) {
	w := scene.World
	pose, who, life := c.Poses.Get(w, p.id), c.Identities.Get(w, p.id), c.Lives.Get(w, p.id)
	figure, skin := c.Figures.Get(w, p.id), c.Skins.Get(w, p.id)
	if p.present = pose != nil && who != nil && life != nil && figure != nil && skin != nil; !p.present {
		return
	}
	p.name, p.pedigree, p.sitter = who.Name, who.Pedigree, render.Sitter{Figure: figure.Value, Skin: skin.Value}
	p.lengthM, p.adult, p.aloft, p.mate = pose.LengthM, life.Adult, c.Flights.Get(w, p.id) != nil, ""
	if clock := c.Clocks.Get(w, c.Garden); clock != nil {
		p.ageS = clock.Seconds - life.BornS
	}
	p.favourite = c.IsFavourite(w, p.id)
	passer := c.Passers.Get(w, p.id)
	p.wild, p.released = passer != nil && passer.Release == 0, passer != nil && passer.Release > 0
	if courtship := c.Courtships.Get(w, p.id); courtship != nil {
		if mate := c.Identities.Get(w, courtship.Mate); mate != nil {
			p.mate = mate.Name
		}
	}
}

func (p *profile) looks() *variety.Phenotype { return &p.sitter.Skin.Phenotype }

// passing reports whether the stream is taking the koi away.
func (p *profile) passing() bool { return p.wild || p.released }

// stature is such as "Adult · 72 cm".
func (p *profile) stature() string {
	length := fmt.Sprintf("%.0f", 100*p.lengthM)
	if p.adult {
		return assets.Say("profile.adult", length)
	}
	return assets.Say("profile.fry", length)
}

// doing is what the koi is up to, if anything.
func (p *profile) doing() string {
	switch {
	case p.wild:
		return assets.Say("profile.wild")
	case p.released:
		return assets.Say("profile.released")
	case p.mate != "":
		return assets.Say("profile.courting", p.mate)
	default:
		return ""
	}
}

// youth says how long a fry has yet to grow.
func (p *profile) youth(breeding *c.Breeding) string {
	return assets.Say("profile.young", duration(float64(breeding.AdultAge)-p.ageS))
}

// duration is such as "12 s", "2 min 5 s" or "3 h 10 min".
func duration(seconds float64) string {
	switch s := int(math.Ceil(max(seconds, 0))); {
	case s < 60:
		return assets.Say("profile.seconds", strconv.Itoa(s))
	case s < 600:
		return assets.Say("profile.minutes_seconds", strconv.Itoa(s/60), strconv.Itoa(s%60))
	case s < 3600:
		return assets.Say("profile.minutes", strconv.Itoa(s/60))
	default:
		return assets.Say("profile.hours_minutes", strconv.Itoa(s/3600), strconv.Itoa(s/60%60))
	}
}
