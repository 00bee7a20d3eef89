package render

import (
	"math"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
)

// stepped rounds the sky's values, so that the ground is baked again only now and then.
func stepped(sky c.Sky, stepH float32) c.Sky {
	round := func(x, step float32) float32 { return step * float32(math.Round(float64(x/step))) }
	share := 1 / round(scalar.Clamp(1/stepH, 8, 40), 1)
	return c.Sky{
		Hour:  paint.Morning.Hour + round(sky.Hour-paint.Morning.Hour, stepH),
		Cloud: round(sky.Cloud, share), Rain: round(sky.Rain, share), Snow: round(sky.Snow, share), Wet: round(sky.Wet, share),
		Year: sky.Year.Stepped(),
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

// veil returns the lighting that changes too quickly for the cached targets. kept is the light that those were drawn
// in.
func (f *frame) veil(kept *paint.Light, distanceM float32) landscape.Veil {
	look := paint.LightTuning.Of(f.tuning)
	climate := c.ClimateTuning.Of(f.tuning)
	now := paint.LightUnder(f.tuning, f.sky)
	v := landscape.Veil{Clear: paint.Over(now.Ambient, kept.Ambient), Cloud: f.sky.Cloud, SizeM: look.CloudSize}
	if climate.Flashes && !climate.ReducedMotion {
		v.Clear = paint.Plus(v.Clear, look.FlashColor.Scale(look.FlashStrength*f.sky.Flash))
	}
	v.Shaded = v.Clear.Mix(paint.Times(v.Clear, look.CloudShadowColor), now.Sunshine)
	risenH := f.sky.Hour - c.SunriseHour
	dawn := scalar.Smoothstep(-2, -0.3, risenH) * scalar.Smoothstep(2.2, 0.6, risenH)
	airiness := scalar.Mix(0.4, 1, scalar.Smoothstep(4, 16, distanceM)) // from close by there is little to look through
	v.Mist = landscape.GroundTuning.Of(f.tuning).Mist * dawn * airiness
	v.Squall = landscape.GroundTuning.Of(f.tuning).Squalls * scalar.Smoothstep(0.4, 1, max(f.sky.Rain, f.sky.Snow)) * airiness
	v.Gale = scalar.Clamp(f.windiness()-1, 0, 1)
	v.DriftM = float32(math.Mod(f.seconds()*float64(look.CloudSpeed*f.liveliness()), 1e5))
	return v
}

// light returns the light for the cached targets. At a low frame rate it delays small steps of the hour, or else most
// frames would have to redraw them.
func (r *Renderer) light() paint.Light {
	const leastFrames, longestH = 12, 0.25
	f := &r.frame
	sky := stepped(f.sky, qualityTuning.Of(f.tuning).LightStep)
	if lateH := sky.Hour - r.cachedSky.Hour; lateH > 0 && lateH < longestH && r.framesSinceRelight < leastFrames {
		sky.Hour = r.cachedSky.Hour
	}
	r.cachedSky = sky
	return paint.LightUnder(f.tuning, sky)
}

// Pretend draws the next frame with the given sky in place of the garden's. The time of year stays.
func (r *Renderer) Pretend(sky c.Sky) { r.frame.skyOverride = &sky }

// pretend gives the frame the sky and the season that photo mode has asked for, if any.
func (f *frame) pretend(w *c.World) {
	year := f.sky.Year
	if previewed := c.PreviewedSeasons.Get(w, c.Garden); previewed != nil {
		year = previewed.Start()
	}
	if f.skyOverride != nil {
		f.sky, f.skyOverride = *f.skyOverride, nil
	}
	f.sky = f.sky.In(year)
}
