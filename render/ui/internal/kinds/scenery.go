package kinds

import (
	"math"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/render/ui/internal/wording"
)

// This file has the cells of the table for plants, items and guests.

// about is the title and the remark that a thing's card has.
type about func(*c.Face) (title, remark string)

// About is the title and the remark of a plant or a guest.
func About(face *c.Face) (title, remark string) {
	if face.IsGuest() {
		return aboutGuest(face)
	}
	return aboutPlant(face)
}

func aboutPlant(face *c.Face) (title, remark string) { return face.Plant.About() }

func aboutItem(face *c.Face) (title, remark string) { return face.Item.About() }

// aboutGuest gives a kind without phrases its name and no remark.
func aboutGuest(face *c.Face) (title, remark string) {
	key := "card.about.absent"
	if _, present := face.Guest.Sort(); present {
		key = "card.about." + string(face.Kind)
	}
	title = assets.Say(key + ".title")
	if title == key+".title" {
		return face.Kind.Name(), ""
	}
	return title, assets.Say(key + ".remark")
}

func (a about) plate(face *c.Face) (title string, remarks []string) {
	title, remark := a(face)
	return title, []string{remark}
}

func (a about) facts(titleKey string, size func(*c.Face) (string, float32), face *c.Face) []Fact {
	title, remark := a(face)
	sizeWords, _ := size(face)
	facts := []Fact{{titleKey, title}, {"remark", remark}, {"size", sizeWords}}
	return slices.DeleteFunc(facts, func(fact Fact) bool { return fact.Value == "" })
}

// Habitat says where a species grows.
func Habitat(species plant.Species) string {
	habitat := "edge"
	leastM, mostM := species.Depths()
	if mostM <= 0 {
		habitat = "land"
	} else if leastM >= 0 {
		habitat = "water"
	}
	return assets.Say("study.habitat." + habitat)
}

func plantFacts(face *c.Face) []Fact {
	return append(about(aboutPlant).facts("japanese", sizeInPercent, face), Fact{"grows", Habitat(face.Plant.Species)})
}

// plantPlate gives a plant's colour and forms, unless it is as its seed made it.
func plantPlate(face *c.Face) (title string, remarks []string) {
	p := face.Plant
	looks, known := p.Looks()
	switch {
	case !p.Species.Breeds() || !p.Bred() && p.Color == 0:
		return about(aboutPlant).plate(face)
	case !known:
		return p.Variety(), []string{assets.Say("plants.plant_me")}
	case looks.Forms() == nil:
		return looks.ColorWords(), []string{Descent(p)}
	default:
		return looks.ColorWords(), looks.FormWords()
	}
}

// Descent says that a plant is wild, or of which generation it is.
func Descent(p plant.Plant) string {
	if !p.Bred() {
		return assets.Say("plants.wild")
	}
	return assets.Count("plants.generation", int(p.Generation))
}

// plantSpan lets a dwarf look small on its card, and a giant large.
func plantSpan(face *c.Face) float32 {
	const usual, perScale = 150, 50
	if looks, known := face.Plant.Looks(); known {
		return usual + perScale*(looks.Scale()-1)
	}
	return usual
}

func plantGround(face *c.Face) Ground {
	if face.Plant.Species.WaterOnCard() {
		return Shallows
	}
	return Moss
}

// isTallPlant leaves out grass and ferns. If the hand picked those up, no land would be left to drag the view by.
func isTallPlant(thing *c.Thing) bool {
	return !thing.Plant.Species.Undergrowth()
}

// largestSize is that of the largest plant or item, where 1 is usual for its sort.
const largestSize = 1.6

func roundedHundredths(number float32) string {
	return strconv.Itoa(int(math.Round(100 * float64(number))))
}

func sizeInPercent(face *c.Face) (words string, share float32) {
	return assets.Say("card.percent", roundedHundredths(face.SizeM)), face.SizeM / largestSize
}

// itemSize gives a rock its width, because rocks have no usual size.
func itemSize(face *c.Face) (words string, share float32) {
	if face.Item.Kind.SizeIsRadius() {
		return wording.Length("card.cm", 2*face.SizeM), face.SizeM / largestSize
	}
	return sizeInPercent(face)
}
