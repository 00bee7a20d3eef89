package render

import (
	"math"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
)

// stepped rounds a sky, so that the targets that are kept are lit afresh only now and then.
func stepped(sky c.Sky, stepH float32) c.Sky {
	round := func(x, step float32) float32 { return step * float32(math.Round(float64(x/step))) }
	share := 1 / round(scalar.Clamp(1/stepH, 8, 40), 1)
	return c.Sky{
		Hour:  paint.Morning.Hour + round(sky.Hour-paint.Morning.Hour, stepH),
		Cloud: round(sky.Cloud, share), Rain: round(sky.Rain, share), Wet: round(sky.Wet, share),
	}
}

// liveliness is 1, or less for a player who wants less motion.
func (f *frame) liveliness() float32 {
	if climate := c.ClimateTuning.Of(f.tuning); climate.ReducedMotion {
		return climate.Calm
	}
	return 1
}

// windiness is 1 in a fair breeze.
func (f *frame) windiness() float32 {
	return (1 + (f.sky.Wind-c.ClimateTuning.Of(f.tuning).Breeze)*landscape.GroundTuning.Of(f.tuning).Gale) * f.liveliness()
}

// veil is what changes too quickly for the kept targets, which were drawn in some light.
func (f *frame) veil(kept *paint.Light) landscape.Veil {
	look, climate := paint.LightTuning.Of(f.tuning), c.ClimateTuning.Of(f.tuning)
	now := paint.LightUnder(f.tuning, f.sky)
	v := landscape.Veil{Clear: paint.Over(now.Ambient, kept.Ambient), Cloud: f.sky.Cloud, SizeM: look.CloudSize}
	if climate.Flashes && !climate.ReducedMotion {
		v.Clear = paint.Plus(v.Clear, look.FlashColor.Scale(look.FlashStrength*f.sky.Flash))
	}
	v.Shaded = v.Clear.Mix(paint.Times(v.Clear, look.CloudShadowColor), now.Sunshine)
	v.DriftM = float32(math.Mod(f.seconds()*float64(look.CloudSpeed*f.liveliness()), 1e5))
	return v
}

// light is that for the kept targets. Where frames are slow, the hour's small steps wait, or most frames would pay for one.
func (r *Renderer) light() paint.Light {
	const leastFrames, longestH = 12, 0.25
	f := &r.frame
	sky := stepped(f.sky, qualityTuning.Of(f.tuning).LightStep)
	if lateH := sky.Hour - r.keptSky.Hour; lateH > 0 && lateH < longestH && r.kept < leastFrames {
		sky.Hour = r.keptSky.Hour
	}
	r.keptSky = sky
	return paint.LightUnder(f.tuning, sky)
}

// Pretend draws the coming frame under another sky than the garden's.
func (r *Renderer) Pretend(sky c.Sky) { r.frame.pretended = &sky }
