package koicode

import (
	"math"

	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// styledVersion is the version of a plant's or an item's code that has more than a number, a seed and a size.
// Any other keeps the first version, and so the code that it was released with.
const styledVersion = 2

const (
	stageBits = 3
	hueBits   = 4
	dosesBits = 2 * int(plant.TraitCount)
)

func (w *bitWriter) scenery(sort uint8, seed uint32, size float32) {
	w.write(uint32(sort), 8)
	w.write(seed, 32)
	w.write(math.Float32bits(size), 32)
}

// plant returns the version that it has written.
func (w *bitWriter) plant(p *plant.Plant) byte {
	w.scenery(uint8(p.Species), p.Seed, p.Size)
	if *p == (plant.Plant{Species: p.Species, Seed: p.Seed, Size: p.Size}) {
		return version
	}
	w.write(uint32(p.Color), 8)
	w.write(uint32(p.Stage), stageBits)
	if p.Cutting {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
	w.write(uint32(p.Generation), 8)
	for _, genome := range genomesOf(p) {
		for _, set := range genome {
			w.write(uint32(set.Hue), hueBits)
			w.write(uint32(set.Doses), dosesBits)
		}
	}
	return styledVersion
}

func (r *bitReader) plant(styled bool) *plant.Plant {
	p := &plant.Plant{Species: readRegistered[plant.Species](r), Seed: r.read(32), Size: r.float(SmallestSize, LargestSize)}
	if !styled {
		return p
	}
	p.Color = r.known(uint8(len(p.Species.Colors())))
	p.Stage = plant.Stage(r.read(stageBits))
	p.Cutting = r.read(1) == 1
	p.Generation = uint8(r.read(8))
	for _, genome := range genomesOf(p) {
		for n := range genome {
			genome[n] = plant.Gamete{Hue: uint8(r.read(hueBits)), Doses: uint16(r.read(dosesBits))}
		}
	}
	return p
}

// genomesOf lists the genes that a code holds. A wild plant has none.
func genomesOf(p *plant.Plant) []*plant.Genome {
	if !p.Bred() {
		return nil
	}
	return []*plant.Genome{&p.Genes, &p.Parents[0], &p.Parents[1]}
}

// item returns the version that it has written.
func (w *bitWriter) item(i *item.Item) byte {
	w.scenery(uint8(i.Kind), i.Seed, i.Size)
	if i.Color == 0 && i.SpanM == 0 && i.RiseM == 0 {
		return version
	}
	w.write(uint32(i.Color), 8)
	w.write(math.Float32bits(i.SpanM), 32)
	w.write(math.Float32bits(i.RiseM), 32)
	return styledVersion
}

func (r *bitReader) item(styled bool) *item.Item {
	i := &item.Item{Kind: readRegistered[item.Kind](r), Seed: r.read(32), Size: r.float(SmallestSize, LargestSize)}
	if styled {
		i.Color = r.known(uint8(len(i.Kind.Colors())))
		i.SpanM = r.float(0, item.MostSpanM)
		i.RiseM = r.float(-item.MostRiseM, item.MostRiseM)
		r.failed = r.failed || i.SpanM > 0 && i.SpanM < item.LeastSpanM
	}
	return i
}
