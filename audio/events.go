package audio

import (
	"math"

	"nishiki/components"
	"nishiki/internal/scalar"
)

// recipe is the layers of one event, the most telling first in case voices run out. Unused ones have no voices.
type recipe [5]layer

// events says how each event sounds.
var events = map[string]func(components.Sound, *tunables) recipe{
	"splash": splash,
	"lift":   lift,
	"plip":   plip,
}

// splash is something entering the water. Size makes it deeper and longer, and speed throws more water.
func splash(sound components.Sound, t *tunables) recipe {
	size := t.sizeShare(sound.SizeM)
	force := share(sound.SpeedMps / t.FastMps)
	fullness := scalar.Mix(t.Gentlest, 1, (size+force)/2)
	plopHz, closesS := t.plopHz(size), t.PlopDelayS*size
	return recipe{
		{voices: 1, gain: t.PlopGain * fullness, hz: between{plopHz, plopHz}, startS: between{closesS, closesS}, cycles: t.PlopCycles},
		t.wash(fullness*scalar.Mix(t.Gentlest, 1, force), t.WashSwellS*fullness, fullness),
		t.gurgle(fullness, plopHz, closesS, fullness),
		t.drops(part(t.Drops, fullness), t.DropS*fullness),
		t.spray(fullness, fullness),
	}
}

// lift is a koi leaving the water: no impact, just water parting and running off.
func lift(sound components.Sound, t *tunables) recipe {
	size := t.sizeShare(sound.SizeM)
	fullness := scalar.Mix(t.Gentlest, 1, size)
	return recipe{
		t.wash(t.LiftGain*fullness, t.LiftSwellS, fullness),
		t.gurgle(t.LiftGain*fullness, t.plopHz(size), 0, fullness),
		t.drops(part(t.LiftDrops, fullness), t.LiftDripS*fullness),
		t.spray(t.LiftGain*fullness, fullness),
	}
}

// plip is a pellet or a fingertip: a single bubble.
func plip(_ components.Sound, t *tunables) recipe {
	return recipe{{voices: 1, gain: t.PlipGain, hz: between{t.PlipHz, t.PlipHz}}}
}

func (t *tunables) wash(gain, swellS, fullness float32) layer {
	return layer{
		source: noise, voices: 2, // one leans to each ear
		gain: t.WashGain * gain, hz: between{t.WashHz, t.WashHz}, swellS: swellS, decayS: t.WashDecayS * fullness,
	}
}

func (t *tunables) gurgle(gain, plopHz, fromS, fullness float32) layer {
	return layer{
		voices: part(t.GurgleBubbles, fullness), gain: t.GurgleGain * gain,
		hz: between{plopHz * scalar.Sqrt(t.GurgleSpread), plopHz * t.GurgleSpread}, startS: between{fromS, fromS + t.GurgleS*fullness},
	}
}

func (t *tunables) spray(gain, fullness float32) layer {
	return layer{
		voices: part(t.SprayBubbles, fullness), gain: t.SprayGain * gain,
		hz: between{t.WashHz, t.SprayHz}, startS: between{0, t.GurgleS * fullness},
	}
}

// drops start once the wash has fallen far enough to hear them.
func (t *tunables) drops(count int, lastS float32) layer {
	return layer{voices: count, gain: t.DropGain, hz: between{t.DropLowHz, t.DropHighHz}, startS: between{min(2*t.WashDecayS, lastS), lastS}}
}

// sizeShare places a size between the smallest and the largest. The ear hears ratios, so it goes by them.
func (t *tunables) sizeShare(sizeM float32) float32 {
	return share(float32(math.Log(float64(sizeM/t.SmallM)) / math.Log(float64(t.LargeM/t.SmallM))))
}

func (t *tunables) plopHz(size float32) float32 {
	return between{t.PlopSmallHz, t.PlopLargeHz}.byRatio(size)
}

// share limits x to 0..1, and takes NaN for 0.
func share(x float32) float32 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

func part(count int, fullness float32) int { return int(float32(count)*fullness + 0.5) }
