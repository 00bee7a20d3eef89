package outskirts

import "nishiki/assets"

// look is tuning/outskirts.toml, which says what each field does.
type look struct {
	PlasterColor, StainColor, TileColor            assets.Color
	StoneColor, MossColor, GravelColor             assets.Color
	TimberColor, DeckColor, PaperColor, FenceColor assets.Color
	WaterColor, FoamColor                          assets.Color
	BarkColor, DepthColor                          assets.Color
	CedarColor, OakColor, FreshColor, BambooColor  assets.Color
	MapleDepthColor, RedMapleColor, GoldMapleColor assets.Color
	BlossomDepthColor, BlossomColor                assets.Color
	AutumnGoldColor, AutumnRedColor, TwigColor     assets.Color

	TreeSpacing float32 `range:"2.5,8" unit:"m"`
	MapleShare  float32 `range:"0,1"`
}

var lookTuning = assets.Register[look]("outskirts")
