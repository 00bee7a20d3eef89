package planting

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
)

const (
	// rockRoom is the share of a rock's radius that others keep out of: the rocks of a group touch.
	rockRoom = 0.8
	// A rock on the bank reaches no further into the water than these, which leaves koi their way past.
	intoPondM, intoStreamM = 0.32, 0.1
)

// set places an item, and keeps a radius around it free.
func (p *planner) set(what item.Item, at mgl32.Vec2, turn, roomM float32) {
	p.taken.take(disc{at, roomM})
	p.spots = append(p.spots, Spot{At: at, Turn: turn, Item: what})
}

// ashore moves a rock back until it narrows no water too much.
func (p *planner) ashore(at mgl32.Vec2, radiusM float32) (mgl32.Vec2, bool) {
	mostM := intoPondM - radiusM
	if p.shore.Distance(at) < -radiusM {
		return at, true
	}
	if p.byStream(at) {
		mostM = intoStreamM - radiusM
	}
	if p.shore.Distance(at) > mostM {
		at = p.contour(at, mostM)
	}
	return at, p.shore.Distance(at) < mostM+0.02
}

// rocks places a main stone with smaller ones against it, an odd number in all. place may move or refuse each.
func (p *planner) rocks(at mgl32.Vec2, count int, sizeM float32, upright bool, place func(mgl32.Vec2, float32) (mgl32.Vec2, bool)) bool {
	var group []disc
	fits := func(at mgl32.Vec2, radiusM float32) bool {
		at, allowed := place(at, radiusM)
		d := disc{at, radiusM * rockRoom}
		if !allowed || !p.bounds.Has(at) || !p.taken.free(d) || slices.ContainsFunc(group, d.overlaps) {
			return false
		}
		group = append(group, d)
		return true
	}
	if !fits(at, sizeM) {
		return false
	}
	// The group lies along the bank, to either side by turns.
	along := angleOf(p.shore.Offshore(at)) + math.Pi/2
	for i := 1; i < count; i++ {
		radiusM := max(0.14, sizeM*p.between(0.85, 1.15)/(1.2+0.36*float32(i)))
		for try := range 8 {
			beside := group[max(0, len(group)-2)]
			way := scalar.Direction(along + math.Pi*float32(i) + p.between(-1, 1)*(0.5+0.3*float32(try)))
			if fits(beside.at.Add(way.Mul((beside.radiusM+radiusM*rockRoom)*1.12)), radiusM) {
				break
			}
		}
	}
	for i, d := range group[:len(group)-1+len(group)%2] {
		rock := item.Item{Kind: item.Rock, Seed: p.seedWhere(item.Upright, upright && i == 0), Size: d.radiusM / rockRoom}
		p.set(rock, d.at, along+p.between(-0.5, 0.5), d.radiusM)
	}
	return true
}

// reef stands three rocks in the shallows, the outer ones nearer the bank. A row that jutted out would make a
// corner in which koi get stuck.
func (p *planner) reef(bank mgl32.Vec2) {
	along := scalar.Direction(angleOf(p.shore.Offshore(bank)) + math.Pi/2)
	for i, rock := range []struct{ alongM, depthM, sizeM float32 }{{0, 0.3, 0.36}, {-0.62, 0.22, 0.27}, {0.55, 0.25, 0.19}} {
		at := p.contour(bank.Add(along.Mul(rock.alongM)), rock.depthM)
		p.set(item.Item{Kind: item.Rock, Seed: p.seedWhere(item.Upright, i == 0), Size: rock.sizeM}, at, angleOf(along), rock.sizeM)
	}
	p.taken.take(disc{bank, 1})
}
