package card

import (
	"nishiki/assets"
	"nishiki/procgen/variety"
)

// Look is tuning/card.toml, which says what each field does. They are also uniforms of the card shaders.
type Look struct {
	CommonLacquer, UncommonLacquer, RareLacquer, PreciousLacquer, LegendaryLacquer assets.Color
	CommonWater, UncommonWater, RareWater, PreciousWater, LegendaryWater           assets.Color
	CommonSky, UncommonSky, RareSky, PreciousSky, LegendarySky                     assets.Color

	BackLacquer, Bronze, Silver, Gilt, Stock    assets.Color
	Gleam, Dawn, Sun, Hills, Moss, Gravel, Leaf assets.Color

	Pearl, PearlGreen, PearlPink, PearlBlue           assets.Color
	JadeWater, TealWater, IndigoWater, MossWater      assets.Color
	MorningLight, NoonLight, EveningLight             assets.Color
	MorningSky, NoonSky, EveningSky                   assets.Color
	Sand, Pebble, Weed, Reed, Stone, Shadow           assets.Color
	RedMaple, GoldMaple, Blossom, PaleBlossom, Pollen assets.Color

	NightSky, NightLight, Autumn assets.Color

	Nights     float32 `range:"0,1"`
	RarityTint float32 `range:"0,1"`
	Banks      float32 `range:"0,1"`
	GoldDust   float32 `range:"0,2"`

	ChampionSilk, FirstSilk, SecondSilk, ThirdSilk assets.Color

	Foil        float32 `range:"0,2"`
	Sheen       float32 `range:"0,1"`
	Thickness   float32 `range:"0,0.05" unit:"heights"`
	Bow         float32 `range:"0,0.5" unit:"heights"`
	Perspective float32 `range:"1.5,20" unit:"heights"`
	Parallax    float32 `range:"0,2"`
	LeapFrom    float32 `range:"0.1,2" unit:"m"`

	LargePrintBelow float32 `range:"0,400" unit:"pt"`

	StillsPerFrame float32 `range:"0.01,20" unit:"Mpx"`
	MostLive       int     `range:"1,32"`

	CursorTilt float32 `range:"0,60" unit:"°"`
	TurnRate   float32 `range:"0.05,3" unit:"°/pt"`
	Notable    float32 `range:"0,1"`
	Dimming    float32 `range:"0,1"`
	Closest    float32 `range:"1,8"`
}

// Tuning holds the tunables of tuning/card.toml.
var Tuning = assets.Register[Look]("card")

// finish is what a rarity does to a card. Its exported fields are uniforms.
type finish struct {
	Lacquer, Metal assets.Color
	water, sky     assets.Color // tint the diorama's
	Rank           float32
}

func (l *Look) finish(rarity variety.Rarity) finish {
	return [variety.RarityCount]finish{
		{l.CommonLacquer, l.Bronze, l.CommonWater, l.CommonSky, 0},
		{l.UncommonLacquer, l.Silver, l.UncommonWater, l.UncommonSky, 1},
		{l.RareLacquer, l.Gilt, l.RareWater, l.RareSky, 2},
		{l.PreciousLacquer, l.Gilt, l.PreciousWater, l.PreciousSky, 3},
		{l.LegendaryLacquer, l.Gilt, l.LegendaryWater, l.LegendarySky, 4},
	}[rarity]
}

// ColorKeys names the tunables of a rarity's finish. A card's picture is tinted by either water or sky.
func ColorKeys(rarity variety.Rarity, inWater bool) []string {
	metal := [variety.RarityCount]string{"bronze", "silver", "gilt", "gilt", "gilt"}[rarity]
	backdrop := "_sky"
	if inWater {
		backdrop = "_water"
	}
	prefix := "card." + rarity.String()
	return []string{prefix + "_lacquer", "card." + metal, "card.stock", prefix + backdrop}
}

// gilding is how much gold drifts into a rarity's diorama: none below Rare.
func (l *Look) gilding(rarity variety.Rarity) float32 {
	if rarity < variety.Rare {
		return 0
	}
	return l.GoldDust * float32(rarity-variety.Uncommon) / float32(variety.Legendary-variety.Uncommon)
}
