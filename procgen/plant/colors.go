package plant

import "nishiki/assets"

// leafPalette is tuning/foliage.toml, which says what each field does.
type leafPalette struct {
	ShadeColor, SunlitColor, SpringColor, SummerColor        assets.Color
	GlossyColor, GoldColor, AmberColor, ScarletColor         assets.Color
	WineColor, StrawColor, FrostColor, TwigColor             assets.Color
	DarkBarkColor, PaleBarkColor, WillowColor, GinkgoColor   assets.Color
	CedarColor, CloudPineColor, BlueLeafColor, GoldLeafColor assets.Color
	CreamColor, SilverColor, HorsetailColor, WeedColor       assets.Color
	FloatingColor                                            assets.Color

	ShadeDepth float32 `range:"0,1"`
	SelfShade  float32 `range:"0,1"`
	HueVariety float32 `range:"0,0.2"`
}

var leafTuning = assets.Register[leafPalette]("foliage")

// flowerPalette is tuning/flowers.toml, which says what each field does.
type flowerPalette struct {
	WhiteColor, PalePinkColor, PinkColor, MagentaColor assets.Color
	CrimsonColor, RedColor, OrangeColor, YellowColor   assets.Color
	LilacColor, VioletColor, BlueColor, BudColor       assets.Color
}

var flowerTuning = assets.Register[flowerPalette]("flowers")
