package kinds

import (
	"math"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// This file has the cells of the table for plants, items and guests.
// A sort is the part of the phrases card.about.SORT.title and card.about.SORT.remark that says which thing it is.

func guestSort(face *c.Face) string {
	if _, present := face.Guest.Sort(); present {
		return string(face.Kind)
	}
	return "absent"
}

func plantSort(face *c.Face) string {
	switch p := face.Plant; {
	case p.Species == plant.Maple && plant.Red(p.Seed):
		return "red_maple"
	case p.Species == plant.Azalea && plant.Flowering(p.Seed):
		return "flowering_azalea"
	default:
		return strings.ReplaceAll(p.Species.String(), " ", "_")
	}
}

func itemSort(face *c.Face) string {
	switch it := face.Item; {
	case it.Kind == item.Rock && item.Upright(it.Seed):
		return "standing_rock"
	case it.Kind == item.Bridge && item.Lacquered(it.Seed):
		return "lacquered_bridge"
	default:
		return strings.ReplaceAll(it.Kind.String(), " ", "_")
	}
}

func plateAbout(sort string) (title string, remarks []string) {
	return assets.Say("card.about." + sort + ".title"), []string{assets.Say("card.about." + sort + ".remark")}
}

func factsAbout(sort, titleKey string, size func(*c.Face) (string, float32), face *c.Face) []Fact {
	title, remarks := plateAbout(sort)
	sizeWords, _ := size(face)
	return []Fact{{titleKey, title}, {"remark", remarks[0]}, {"size", sizeWords}}
}

func plantFacts(face *c.Face) []Fact {
	habitat := "edge"
	leastM, mostM := face.Plant.Species.Depths()
	if mostM <= 0 {
		habitat = "land"
	} else if leastM >= 0 {
		habitat = "water"
	}
	return append(factsAbout(plantSort(face), "japanese", sizeInPercent, face), Fact{"grows", assets.Say("study.habitat." + habitat)})
}

func plantGround(face *c.Face) Ground {
	switch face.Plant.Species {
	case plant.WaterLily, plant.Lotus, plant.Reed:
		return Shallows
	default:
		return Moss
	}
}

// isTallPlant leaves out grass and ferns. If the hand picked those up, no land would be left to drag the view by.
func isTallPlant(thing *c.Thing) bool {
	return thing.Plant.Species != plant.Grass && thing.Plant.Species != plant.Fern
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
	if face.Item.Kind == item.Rock {
		return assets.Say("card.cm", roundedHundredths(2*face.SizeM)), face.SizeM / largestSize
	}
	return sizeInPercent(face)
}
