// Package fish draws koi.
//
// A koi that is large on screen is a mesh: the half of its trunk that faces the camera, with fins, eyes and barbels
// before or behind it. A small one is a bent ribbon from which a shader cuts the outline, and so is every shadow.
// Patterns come from an atlas of fixed size.
package fish

import (
	"nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// Koi is all that drawing one koi takes. Its genes, figure and pattern are never nil, and stay the same for one individual.
type Koi struct {
	Pose      components.Pose
	Genes     *genome.Koi
	Figure    *components.Figure
	Pattern   *pattern.Thumbnail
	Sketch    *Sketch // a cache that the caller keeps between frames, or nil
	FloorM    float32 // the height of the bed or ground that takes its shadow
	Youth     float32 // as Breeding.Youth gives it; 0 for a grown koi
	Opacity   float32 // from 0 to 1
	Highlight float32 // from 0 to 1: a pale glow around a hovered or selected koi
}

// Medium is what a koi is seen through.
type Medium uint8

const (
	// Underwater flattens depths as refraction does, and tints koi a little by their depth.
	Underwater Medium = iota
	// Air is for carried koi and portraits.
	Air
)

// reachM is the radius around the shoulder that holds the whole koi.
func (k *Koi) reachM() float32 {
	const flourish = 0.12 // by which the tail is longer in a pond
	return (k.sketch().length + flourish - components.Shoulder) * k.Pose.LengthM
}
