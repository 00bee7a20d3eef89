package card

import (
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
)

// This file draws a koi's points and ribbons, which look the same on a card and on every screen.

// PointsWidth is the width of a badge of points of some height.
func PointsWidth(height float32, points appraisal.Range) float32 {
	if points.Exact() {
		return height
	}
	return 2.15 * height
}

// DrawPoints draws a badge at the left of a rectangle, as high as that is. An adult's points are on a dark medal.
// A fry's range is on a pale pill.
func DrawPoints(k *widget.Kit, r widget.Rect, points appraisal.Range) {
	r.W = PointsWidth(r.H, points)
	rim := max(0.045*r.H, 1.2)
	words := points.String()
	if !points.Exact() {
		k.Box(r, widget.Round, k.Gold, 1)
		k.Box(r.Inset(rim, rim), widget.Round, k.Paper, 1)
		k.Text(r, words, k.Shrunk(words, r.W-0.55*r.H, 0.3, k.Title().Sized(0.56*r.H).Centred()))
		return
	}
	k.Box(r, widget.Round, k.PaleGold.Mix(k.Gold, 0.35), 1)
	k.Box(r.Inset(rim, rim), widget.Round, k.Ink, 1)
	k.Text(r, words, k.Shrunk(words, 0.8*r.W, 0.3, k.Title().Sized(0.56*r.H).In(k.PaleGold).Centred()))
}

// RosetteAspect is a rosette's width over its height, tails included.
const RosetteAspect = 0.72

const (
	rosetteTails widget.Icon = "M 8.6 4 L 12 5.5 L 9.3 22.5 L 7.4 19.2 L 3.8 20.5 L 8.6 4 F " +
		"M 15.4 4 L 12 5.5 L 14.7 22.5 L 16.6 19.2 L 20.2 20.5 L 15.4 4 F"
	// Crown is the sign of a winner.
	Crown widget.Icon = "M 5 18 L 3.5 7.5 L 8.5 12 L 12 5 L 15.5 12 L 20.5 7.5 L 19 18 L 5 18 F"
)

var outerPleats, innerPleats = pleats(0), pleats(0.5)

// pleats is a disc with a scalloped edge, turned by a share of one scallop.
func pleats(turned float32) widget.Icon {
	const count = 14
	icon := "D 12 12 10"
	for n := range count {
		sin, cos := scalar.Sincos(scalar.Tau * (float32(n) + turned) / count)
		icon += fmt.Sprintf(" D %.2f %.2f 2.4", 12+9.5*cos, 12+9.5*sin)
	}
	return widget.Icon(icon)
}

// DrawRosette draws a ribbon as high as a rectangle, in its middle. It bears its place in figures, or a champion's crown.
func (p *Painter) DrawRosette(r widget.Rect, ribbon c.Ribbon) {
	k := p.kit
	size := RosetteAspect * r.H
	middle := mgl32.Vec2{r.Middle()[0], r.Y + size/2}
	silk := p.silk(ribbon.Award)
	tails := mgl32.Vec2{middle[0], r.Bottom() - 0.48*size}
	k.Icon(rosetteTails, tails, 0.96*size, silk.Mix(k.Paper, 0.15))
	k.Icon(outerPleats, middle, size, k.PaleGold) // a rim, without which blue silk is lost on water
	k.Icon(outerPleats, middle, 0.92*size, silk)
	k.Icon(innerPleats, middle, 0.75*size, silk.Mix(k.Paper, 0.4))
	k.Icon("D 12 12 12", middle, 0.6*size, k.Gold)
	k.Icon("D 12 12 12", middle, 0.53*size, k.Paper)
	if ribbon.Award >= c.BestInShow {
		k.Icon(Crown, middle, 0.42*size, k.Gold)
		return
	}
	place := strconv.Itoa(int(c.BestInShow - ribbon.Award))
	k.Text(widget.Around(middle, size, size), place, k.Title().Sized(0.44*size).Centred())
}

// RosettesWidth is the room for a row of so many rosettes of some height.
func RosettesWidth(height float32, count int) float32 { return float32(count) * RosetteAspect * height }

// DrawRosettes sets ribbons in a row from the left of a rectangle. A number stands for those that have no room.
// It returns how many it drew.
func (p *Painter) DrawRosettes(r widget.Rect, ribbons []c.Ribbon) (drawn int) {
	k := p.kit
	pitch := RosettesWidth(r.H, 1)
	room := int(r.W/pitch + 0.01)
	drawn = len(ribbons)
	if drawn > room {
		drawn = max(room-1, min(room, 1))
	}
	for _, ribbon := range ribbons[:drawn] {
		p.DrawRosette(r.CutLeft(pitch), ribbon)
	}
	if drawn < len(ribbons) && drawn < room {
		more := assets.Say("profile.more_ribbons", strconv.Itoa(len(ribbons)-drawn))
		chip := widget.Rect{X: r.X, Y: r.Y, W: pitch, H: pitch}.Inset(0.1*pitch, 0.1*pitch)
		k.Box(chip, widget.Round, k.Gold, 1)
		k.Box(chip.Inset(0.04*pitch, 0.04*pitch), widget.Round, k.Paper, 1)
		k.Text(chip, more, k.Shrunk(more, 0.85*chip.W, 0.3, k.Title().Sized(0.4*pitch).Centred()))
	}
	return drawn
}

func (l *Look) silk(award c.Award) assets.Color {
	switch award {
	case c.ThirdPlace:
		return l.ThirdSilk
	case c.SecondPlace:
		return l.SecondSilk
	case c.FirstPlace:
		return l.FirstSilk
	default:
		return l.ChampionSilk
	}
}
