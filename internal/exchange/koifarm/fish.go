package koifarm

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"nishiki/assets"
)

// Fish is one of Koi Farm's, as its picture or a save holds it.
type Fish struct {
	layers   []layer // at most two fit, the bottom one first
	body     [bodyGenes]byte
	ticks    uint16 // its age
	checksum uint32 // of everything but its age
}

// layer is markings in one colour.
type layer struct {
	kind  byte
	color byte
	genes []byte
}

// The kinds of layer.
const (
	spots = iota + 1
	ridge
	stripes
	web
)

// A layer is its kind, two vectors that seed its noise, its colour and then its genes.
const layerGenesAt = 26

var layerSizes = [...]int{spots: 32, ridge: 31, stripes: 34, web: 29}

// The places of the body's genes that have a counterpart in ours.
const (
	baseColor    = 0
	centerPower  = 1
	radiusPower  = 2
	finInset     = 5
	frontFinSize = 10
	tailLength   = 13
	tailSkew     = 14
	length       = 15
	radius       = 16
	bodyGenes    = 20
)

var errFields = assets.Refusal("refusals.import.farm_fields", ErrDamaged)

func parse(payload []byte) (Fish, error) {
	var f Fish
	rest := payload
	for len(rest) > 0 && rest[0] != 0 {
		kind := rest[0]
		if kind > web || len(f.layers) == 2 || len(rest) < layerSizes[kind] || !validVectors(rest[1:]) ||
			int(rest[layerGenesAt-1]) >= len(pigments) {
			return Fish{}, errFields
		}
		f.layers = append(f.layers, layer{kind, rest[layerGenesAt-1], rest[layerGenesAt:layerSizes[kind]]})
		rest = rest[layerSizes[kind]:]
	}
	if len(rest) != 1+bodyGenes+2 || int(rest[1+baseColor]) >= len(pigments) {
		return Fish{}, errFields
	}
	f.body = [bodyGenes]byte(rest[1:])
	f.ticks = binary.LittleEndian.Uint16(rest[1+bodyGenes:])
	f.checksum = crc32.ChecksumIEEE(payload[:len(payload)-2])
	return f, nil
}

// validVectors checks a layer's anchor and axis. NaN fails every comparison.
func validVectors(data []byte) bool {
	at := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))) }
	reach := max(math.Abs(at(0)), math.Abs(at(1)), math.Abs(at(2)))
	return reach <= 256 && math.Abs(math.Hypot(math.Hypot(at(3), at(4)), at(5))-1) < 0.01
}
