package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// deckTuning is how the hand and storage look and move. Lengths are in points.
type deckTuning struct {
	CardHeight    float32 `range:"80,160" unit:"pt"`
	CrowdedHeight float32 `range:"60,160" unit:"pt"`
	HeldHeight    float32 `range:"160,400" unit:"pt"`
	DraggedHeight float32 `range:"60,300" unit:"pt"`
	LeastStep     float32 `range:"10,110" unit:"pt"`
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

var deckSection = assets.Register[deckTuning]("deck")

var folderColorPhrases = [c.FolderColors]string{
	"deck.color.ochre", "deck.color.vermilion", "deck.color.plum", "deck.color.wisteria",
	"deck.color.indigo", "deck.color.teal", "deck.color.moss", "deck.color.slate",
}

func (f *deckTuning) folderColor(n uint8) assets.Color {
	return [c.FolderColors]assets.Color{f.Ochre, f.Vermilion, f.Plum, f.Wisteria, f.Indigo, f.Teal, f.Moss, f.Slate}[n%c.FolderColors]
}

// heightInHand is the height of each of some cards in a length. They shrink rather than cover each other's koi.
func (f *deckTuning) heightInHand(length float32, count int) float32 {
	const shown = 0.88 // of a card's width
	width := length / (1 + shown*float32(max(count-1, 0)))
	return min(max(width/card.Aspect, f.CrowdedHeight), f.CardHeight)
}

// calmed is the tuning for a player who wants less motion.
func (f deckTuning) calmed() deckTuning {
	f.EaseTime = widget.Instant
	f.DragTime = widget.Instant
	f.FlipTime = widget.Instant
	f.TiltAngle = 0
	return f
}
