package koilook

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// The parts that a look can shape.
const (
	back = iota
	belly
	width
	shoulder
	head
	wrist
	pectoral
	dorsal
	tail
	fork
	partCount
)

var partNames = [partCount]string{"back", "belly", "width", "shoulder", "head", "wrist", "pectoral", "dorsal", "tail", "fork"}

// extreme is where a look of -1 and of 1 take a trait. They lie well beyond the 0 and 1 of the game's own genes, and
// just within what the ribbon of a distant koi can show.
type extreme struct{ least, most float32 }

var (
	extremes = [partCount]extreme{
		back: {-0.6, 2}, belly: {-0.5, 1.8}, width: {-0.4, 1.7}, shoulder: {-1, 2}, head: {-0.6, 2.2}, wrist: {-0.4, 2},
		pectoral: {-1, 4.2}, dorsal: {-0.9, 3.4}, tail: {-0.8, 4.8}, fork: {-0.8, 2},
	}
	// longFinExtremes are for fins that are twice as long already.
	longFinExtremes = map[int]extreme{pectoral: {-1, 1.1}, dorsal: {-0.9, 1.6}, tail: {-0.8, 1.65}}
)

// changes is how far a look moves each part.
func (l Look) changes() (changes [partCount]float32) {
	changes[back], changes[belly], changes[width] = 0.6*l.Body, l.Body, l.Body
	changes[pectoral], changes[dorsal], changes[tail] = l.Fins, l.Fins, l.Fins
	for part, name := range partNames {
		changes[part] += l.Shape[name]
	}
	return changes
}

// Shape gives a koi's traits the effect's fins and body.
func (e Effect) Shape(t genome.Traits) genome.Traits {
	if e.Plain() {
		return t
	}
	sum := e.Sum()
	t.LongFins = t.LongFins || sum.flowing
	traits := [partCount]*float32{
		&t.Build.Back, &t.Build.Belly, &t.Build.Width, &t.Build.Shoulder, &t.Build.Head, &t.Build.Wrist,
		&t.Fins.Pectoral, &t.Fins.Dorsal, &t.Fins.Tail, &t.Fins.Fork,
	}
	for part, trait := range traits {
		limits := extremes[part]
		if long, differs := longFinExtremes[part]; differs && t.LongFins {
			limits = long
		}
		if change := sum.parts[part]; change < 0 {
			*trait = scalar.Mix(*trait, limits.least, -change)
		} else {
			*trait = scalar.Mix(*trait, limits.most, change)
		}
	}
	return t
}
