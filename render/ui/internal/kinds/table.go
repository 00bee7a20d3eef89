package kinds

import (
	"cmp"

	"nishiki/assets"
	c "nishiki/components"
)

// standard is the default row. It uses only what every registered kind has: a seal and three phrases.
var standard = Kind{
	Handy:  func(thing *c.Thing) bool { return !thing.Guest.IsWild() },
	Seal:   func(face *c.Face) string { return cmp.Or(face.Kind.Seal(), "客") },
	Frame:  ItemFrame,
	Ground: always(Gravel),
	Span:   always[float32](140),
	View:   View{TurnRad: -0.6, TiltRad: 0.75, LeastTiltRad: 0.2, MostTiltRad: 1.15}, // it faces the viewer
	Banner: func(face *c.Face, rarity string) string {
		return assets.Say("card.banner.guest", rarity, assets.MidSentence(face.Kind.Name()))
	},
	Plate:     about(aboutGuest).plate,
	Size:      sizeInPercent,
	Facts:     func(face *c.Face) []Fact { return about(aboutGuest).facts("called", sizeInPercent, face) },
	Varieties: always([2]string{}),
}

var sceneryView = View{TurnRad: 0.5, TiltRad: 1.02, LeastTiltRad: 0.2, MostTiltRad: 1.15}

var table = map[c.CardKind]*Kind{
	c.KoiCard: like(func(k *Kind) {
		k.Koi = true
		k.Home = InAnyWater
		k.Frame = KoiFrame
		k.Ground = always(OpenWater)
		k.Span = koiSpan
		k.View = View{TurnRad: 0.76, TiltRad: 0.3, MostTiltRad: 1.45}
		k.Banner = banner("card.banner.koi")
		k.Plate = koiPlate
		k.Size = koiSize
		k.Facts = always[[]Fact](nil)
		k.Varieties = func(face *c.Face) [2]string { return [2]string{face.Looks.Variety} }
	}),
	c.EggCard: like(func(k *Kind) {
		k.Home = InAPond
		k.Frame = EggFrame
		k.Ground = always(OpenWater)
		k.Span = always[float32](138)
		k.View = View{TiltRad: 0.3, MostTiltRad: 1.2}
		k.Banner = banner("card.banner.egg")
		k.Plate = eggPlate
		k.Size = eggSize
		k.Facts = eggFacts
		k.Varieties = parentVarieties
	}),
	c.PlantCard: like(func(k *Kind) {
		k.Handy = isTallPlant
		k.Frame = PlantFrame
		k.Ground = plantGround
		k.View = sceneryView
		k.Banner = banner("card.banner.plant")
		k.Span = plantSpan
		k.Plate = plantPlate
		k.Varieties = func(face *c.Face) [2]string { return [2]string{face.Plant.Variety()} }
		k.Facts = plantFacts
	}),
	c.ItemCard: like(func(k *Kind) {
		k.View = sceneryView
		k.Banner = banner("card.banner.item")
		k.Plate = about(aboutItem).plate
		k.Size = itemSize
		k.Facts = func(face *c.Face) []Fact { return about(aboutItem).facts("japanese", itemSize, face) }
	}),
}

func banner(phrase string) func(*c.Face, string) string {
	return func(_ *c.Face, rarity string) string { return assets.Say(phrase, rarity) }
}
