package wildlife

import "nishiki/assets"

// palette is wildlife.toml, which says what each field does.
type palette struct {
	BlackColor, WhiteColor, CreamColor, GreyColor, BuffColor, BrownColor         assets.Color
	DarkBrownColor, ChestnutColor, DunColor, OrangeColor, RedColor, PlumColor    assets.Color
	TealColor, AzureColor, OliveColor, YellowColor, PrimroseColor, PaleBlueColor assets.Color
	BlueColor, GreenColor, PaleGreenColor, ShadowColor                           assets.Color

	ShadowOpacity  float32 `range:"0,1"`
	Size           float32 `range:"0.5,4"`
	LifeSizeWithin float32 `range:"1,100" unit:"m"`
}

var paletteSection = assets.Register[palette]("wildlife")
