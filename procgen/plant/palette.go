package plant

import (
	"nishiki/assets"
)

// palette is the colours in tuning/plants.toml. Any species may use them, or register a section of its own.
type palette struct {
	RootColor, GrassColor, DryGrassColor       assets.Color
	IrisLeafColor, IrisColor, IrisEyeColor     assets.Color
	ReedColor, CattailColor, FernColor         assets.Color
	LilyPadColor, OldLilyPadColor, LilyColor   assets.Color
	AzaleaLeafColor, AzaleaTipColor            assets.Color
	AzaleaColor, PaleFlowerColor               assets.Color
	BarkColor, RedMapleColor, RedMapleTipColor assets.Color
	GreenMapleColor, GreenMapleTipColor        assets.Color
	LotusLeafColor, LotusColor                 assets.Color
	CaneColor, BambooColor, BambooTipColor     assets.Color
	PineColor, PineTipColor, PineBarkColor     assets.Color
}

var paletteTuning = assets.Register[palette]("plants")
