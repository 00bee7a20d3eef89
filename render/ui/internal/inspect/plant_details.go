package inspect

import (
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/render/ui/internal/kinds"
)

// breeds reports whether a card is a plant with genes.
func breeds(face *c.Face) bool { return face.Kind == c.PlantCard && face.Plant.Species.Breeds() }

// plantLooksOf is what a plant with genes adds to the chapter of looks.
func plantLooksOf(p plant.Plant) (details []detail) {
	if looks, known := p.Looks(); known {
		forms := newDetail("none", assets.List(looks.FormWords()))
		forms.label = assets.Say("plants.fact.forms")
		details = append(details, detail{label: assets.Say("plants.trait.color"), value: looks.ColorWords()}, forms)
	}
	details = append(details,
		detail{label: assets.Say("plants.fact.stage"), value: plant.Word("stage", p.Stage.String())},
		detail{label: assets.Say("plants.fact.descent"), value: kinds.Descent(p)})
	if p.Bred() {
		details = append(details,
			detail{label: assets.Say("plants.fact.first_parent"), value: p.Parents[0].Looks(p.Species).String()},
			detail{label: assets.Say("plants.fact.second_parent"), value: p.Parents[1].Looks(p.Species).String()})
	}
	return details
}

// plantGenesOf is nil while a plant's looks are hidden.
func plantGenesOf(p plant.Plant) []detail {
	looks, known := p.Looks()
	if !known {
		return nil
	}
	genes := p.Genome()
	color := detail{label: assets.Say("plants.trait.color"), value: plant.Word("color", looks.Color())}
	if carried := max(genes[0].Hue, genes[1].Hue); carried != looks.Hue {
		color.hidden = true
		color.value = assets.Say("plants.carries", color.value, strings.ToLower(plant.Word("color", p.Species.Colors()[carried])))
	}
	details := []detail{color}
	for t := range plant.TraitCount {
		doses := genes.Doses(t)
		details = append(details, detail{
			label: traitWords(p.Species, t), value: assets.Say("plants.doses", strconv.Itoa(int(doses))), code: genes.Notation(t),
		}.at(float32(doses)/plant.MostDoses))
	}
	return details
}

func traitWords(species plant.Species, t plant.Trait) string {
	switch t {
	case plant.Tone:
		return assets.Say("plants.trait.tone")
	case plant.Stature:
		return assets.Say("plants.trait.stature")
	case plant.Sport:
		return assets.Say("plants.trait.sport")
	default:
		return plant.Word("form", species.FormOf(t))
	}
}

// crossObjection is why two plants cannot be crossed, or empty.
func crossObjection(a, b plant.Plant) string {
	if why := plant.Objection(a, b); why != "" {
		return assets.Say(why)
	}
	return ""
}
