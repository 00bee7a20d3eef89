package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Packed is a Vertex in under half the memory, as a finished mesh keeps it.
type Packed struct {
	At     mgl32.Vec3
	sheet  [2]uint16
	normal [3]int8
	color  [3]uint8
	sway   uint8
	flags  uint8
}

const (
	glowsFlag = 1 << iota
	closedFlag
	partUnit // the rest of the flags is the Part
)

// The steps of a Packed's numbers. Colours may be brighter than white.
const sheetStep, normalStep, colorStep, swayStepM = 1.0 / 32, 1.0 / 127, 1.0 / 200, 0.001

func (v *Vertex) pack() (p Packed) {
	steps := func(value, step, least, most float32) int {
		return scalar.Floor(scalar.Clamp(value/step, least, most) + 0.5)
	}
	for i := range v.At {
		p.normal[i], p.color[i] = int8(steps(v.Normal[i], normalStep, -127, 127)), uint8(steps(v.Color[i], colorStep, 0, 255))
	}
	for i, px := range v.Sheet {
		p.sheet[i] = uint16(steps(px, sheetStep, 0, math.MaxUint16))
	}
	p.At, p.sway = v.At, uint8(steps(v.SwayM, swayStepM, 0, 255))
	p.flags = v.Part * partUnit
	if v.Glows {
		p.flags |= glowsFlag
	}
	if v.Closed {
		p.flags |= closedFlag
	}
	return p
}

// Glows is as in a Vertex.
func (p *Packed) Glows() bool { return p.flags&glowsFlag != 0 }

// Closed is as in a Vertex.
func (p *Packed) Closed() bool { return p.flags&closedFlag != 0 }

// Part is as in a Vertex.
func (p *Packed) Part() int { return int(p.flags / partUnit) }

// Normal is the way that it faces.
func (p *Packed) Normal() mgl32.Vec3 {
	return mgl32.Vec3{float32(p.normal[0]), float32(p.normal[1]), float32(p.normal[2])}.Mul(normalStep)
}

// setNormal keeps a normal's length, up to 1.
func (p *Packed) setNormal(normal mgl32.Vec3) {
	for i, part := range normal.Mul(1 / (normalStep * max(1, normal.Len()))) {
		p.normal[i] = int8(part)
	}
}

// deepen mixes the colour with its square.
func (p *Packed) deepen(share float32) {
	for i, steps := range p.color {
		p.color[i] = uint8(float32(steps)*scalar.Mix(1, min(1, float32(steps)*colorStep), share) + 0.5)
	}
}

// Facing is the normal's dot product with a direction.
func (p *Packed) Facing(way *mgl32.Vec3) float32 {
	return (float32(p.normal[0])*way[0] + float32(p.normal[1])*way[1] + float32(p.normal[2])*way[2]) * normalStep
}

// Sheet is its place in the sprite sheet, in pixels.
func (p *Packed) Sheet() (x, y float32) {
	return float32(p.sheet[0]) * sheetStep, float32(p.sheet[1]) * sheetStep
}

// RGB is its colour.
func (p *Packed) RGB() (r, g, b float32) {
	return float32(p.color[0]) * colorStep, float32(p.color[1]) * colorStep, float32(p.color[2]) * colorStep
}

// SwayM is how far a gust moves it.
func (p *Packed) SwayM() float32 { return float32(p.sway) * swayStepM }
