package ui

import (
	"nishiki/assets"
	c "nishiki/components"
)

// deckFeel is how the hand and storage look and move. Lengths are in points.
type deckFeel struct {
	CardHeight    float32 `range:"80,160" unit:"pt"`
	HeldHeight    float32 `range:"160,400" unit:"pt"`
	DraggedHeight float32 `range:"60,300" unit:"pt"`
	LeastStep     float32 `range:"10,50" unit:"pt"`
	Widest        float32 `range:"300,3000" unit:"pt"`
	FanAngle      float32 `range:"0,20" unit:"°"`
	Sunk          float32 `range:"0,0.8"`
	ShowTime      float32 `range:"0,60" unit:"s"`
	EaseTime      float32 `range:"0.001,1" unit:"s"`
	DragTime      float32 `range:"0.001,0.3" unit:"s"`
	FlipTime      float32 `range:"0.001,1" unit:"s"`
	TiltAngle     float32 `range:"0,45" unit:"°"`
	BendSpeed     float32 `range:"100,10000" unit:"pt/s"`
	LandTime      float32 `range:"0,2" unit:"s"`
	EdgeSpeed     float32 `range:"1,60" unit:"1/s"`

	Ochre, Vermilion, Plum, Wisteria, Indigo, Teal, Moss, Slate assets.Color
}

var deckTuning = assets.Register[deckFeel]("deck")

var folderColorNames = [c.FolderColors]string{"ochre", "vermilion", "plum", "wisteria", "indigo", "teal", "moss", "slate"}

func (f *deckFeel) folderColor(n uint8) assets.Color {
	return [c.FolderColors]assets.Color{f.Ochre, f.Vermilion, f.Plum, f.Wisteria, f.Indigo, f.Teal, f.Moss, f.Slate}[n%c.FolderColors]
}
