package paint

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
)

// Lighting is light.toml, which says what each field does.
type Lighting struct {
	SunAzimuth                                 float32 `range:"0,360" unit:"°"`
	SunElevation                               float32 `range:"20,90" unit:"°"`
	HighestSun                                 float32 `range:"20,90" unit:"°"`
	CardSunElevation                           float32 `range:"20,90" unit:"°"`
	CardShadeColor                             assets.Color
	LowestSun                                  float32 `range:"15,60" unit:"°"`
	SunColor, ShadeColor, SkyColor, CloudColor assets.Color
	Exposure                                   float32 `range:"0.5,2"`
	ShallowColor, DeepColor                    assets.Color
	Clarity                                    float32 `range:"0.2,10" unit:"m"`
	Flattening                                 float32 `range:"0.3,1"`

	GoldenSunColor, GoldenShadeColor, GoldenSkyColor, GoldenCloudColor         assets.Color
	GoldenExposure                                                             float32 `range:"0.5,2"`
	GoldenHours                                                                float32 `range:"0.5,3" unit:"h"`
	TwilightSunColor, TwilightShadeColor, TwilightSkyColor, TwilightCloudColor assets.Color
	NightSunColor, NightShadeColor, NightSkyColor, NightCloudColor             assets.Color
	NightWaterColor                                                            assets.Color
	NightPallor                                                                float32 `range:"0,1"`
	KoiLight                                                                   float32 `range:"0,1"`

	OvercastSunColor, OvercastShadeColor, OvercastSkyColor, OvercastCloudColor assets.Color
	OvercastWaterColor, GoldenWaterColor                                       assets.Color
	StormColor                                                                 assets.Color
	CloudyEvening                                                              float32 `range:"0,1"`
	RainPallor                                                                 float32 `range:"0,1"`
	CloudShadowColor                                                           assets.Color
	CloudSize                                                                  float32 `range:"2,60" unit:"m"`
	CloudSpeed                                                                 float32 `range:"0,5" unit:"m/s"`
	FlashColor                                                                 assets.Color
	FlashStrength                                                              float32 `range:"0,2"`

	AutumnSunColor, WinterSunColor, WinterShadeColor, WinterWaterColor assets.Color

	LampColor    assets.Color
	LampStrength float32 `range:"0,4"`
	LampReach    float32 `range:"1,10" unit:"m"`
	LampHalo     float32 `range:"0,2"`
	LampGlitter  float32 `range:"0,3"`
}

// LightTuning holds the tunables of tuning/light.toml.
var LightTuning = assets.Register[Lighting]("light")

// Light is how sun, sky and water light everything. Its fields are uniforms.
type Light struct {
	SunDirection mgl32.Vec3 // unit, toward the sun or the moon
	SunColor     assets.Color
	ShadeColor   assets.Color
	ShallowColor assets.Color
	DeepColor    assets.Color
	Clarity      float32
	// Flattening multiplies every depth below the surface before it is projected, as refraction seems to.
	Flattening float32

	SkyColor, CloudColor assets.Color
	Ambient              assets.Color // the light relative to the morning's, for what is drawn without shading
	WaterGlow            assets.Color // keeps the bed bright enough at night that dark koi show
	LampLight            assets.Color // beside a lantern
	LampReachM           float32
	Lamps                float32 // these run from 0 to 1: how brightly the lanterns burn,
	Sunshine             float32 // how sharp the sun is,
	Pallor               float32 // how far colours fade to grey,
	Soak                 float32 // and how wet the land is
	// Seasons holds the shares of spring, summer, autumn and winter.
	Seasons mgl32.Vec4
}

// Morning is the sky under which the plain colours of light.toml hold.
var Morning = c.Sky{Hour: 9, Wind: 0.3}

// LightOf is the light in which cards and portraits always stand: the morning's, from higher up and with a milder shade.
func LightOf(tuning *assets.Tuning) Light {
	t, l := LightTuning.Of(tuning), LightUnder(tuning, Morning)
	l.SunDirection = direction(mgl32.DegToRad(t.SunAzimuth), t.CardSunElevation)
	l.ShadeColor = t.CardShadeColor.Scale(t.Exposure)
	return l
}

// mood is the sun, the shade, the clear sky and the clouds.
type mood [4]assets.Color

func (m mood) mix(to mood, t float32) mood {
	for i := range m {
		m[i] = m[i].Mix(to[i], t)
	}
	return m
}

// LightUnder is the light at any hour, in any weather.
func LightUnder(tuning *assets.Tuning, sky c.Sky) Light {
	t, dusk := LightTuning.Of(tuning), c.DuskAt(sky.Hour)
	golden := scalar.Smoothstep(t.GoldenHours, t.GoldenHours/3, min(sky.Hour-c.SunriseHour, c.SunsetHour-sky.Hour))
	overcast := scalar.Smoothstep(0.45, 1, sky.Cloud)
	night := scalar.Smoothstep(0.5, 1, dusk)
	falling := max(sky.Rain, sky.Snow)
	gloom := overcast * (1 - night) // a cloudy night is no darker, or nothing would show
	m := mood{t.SunColor, t.ShadeColor, t.SkyColor, t.CloudColor}.
		mix(mood{t.GoldenSunColor, t.GoldenShadeColor, t.GoldenSkyColor, t.GoldenCloudColor}, golden).
		mix(mood{t.TwilightSunColor, t.TwilightShadeColor, t.TwilightSkyColor, t.TwilightCloudColor}, scalar.Smoothstep(0, 0.55, dusk))
	dull := mood{t.OvercastSunColor, t.OvercastShadeColor, t.OvercastSkyColor, t.OvercastCloudColor}
	dull = dull.mix(dull.times(t.TwilightShadeColor.Mix(t.GoldenSunColor, 0.55)), golden*t.CloudyEvening)
	stormy := dull.times(t.StormColor)
	stormy[0] = stormy[0].Mix(dull[0], 0.2) // some light still breaks through, or all would be one grey
	m = m.mix(dull.mix(stormy, falling*falling), gloom*(1-0.5*dusk)).
		mix(mood{t.NightSunColor, t.NightShadeColor, t.NightSkyColor, t.NightCloudColor}, night)

	lamps := max(scalar.Smoothstep(0.05, 0.6, dusk), 0.8*scalar.Smoothstep(0.3, 0.8, falling))
	exposure := t.Exposure * scalar.Mix(1, t.GoldenExposure, golden*(1-night))
	l := Light{
		SunDirection: mixWays(
			mixWays(t.sunAt(sky.Hour), t.sunAt(Morning.Hour), scalar.Smoothstep(0.3, 1, dusk)),
			mgl32.Vec3{0, 1, 0},
			0.45*overcast,
		),
		SunColor:     m[0].Scale(exposure),
		ShadeColor:   m[1].Scale(exposure),
		SkyColor:     m[2],
		CloudColor:   m[3],
		ShallowColor: t.ShallowColor,
		Clarity:      t.Clarity,
		Flattening:   t.Flattening,
		Ambient:      Over(Plus(m[0], m[1]), Plus(t.SunColor, t.ShadeColor)),
		WaterGlow:    t.NightWaterColor.Scale(dusk),
		LampLight:    t.LampColor.Scale(t.LampStrength * lamps * scalar.Mix(0.6, 1, dusk)),
		LampReachM:   t.LampReach,
		Lamps:        lamps,
		Sunshine:     (1 - overcast) * (1 - scalar.Smoothstep(0, 0.6, dusk)),
		Pallor:       max(t.NightPallor*dusk, t.RainPallor*overcast),
		Soak:         sky.Wet,
	}
	l.DeepColor = Times(t.DeepColor, Plus(l.Ambient, l.WaterGlow))
	l.tintWater(t.OvercastWaterColor, gloom*scalar.Mix(0.7, 1, sky.Rain))
	l.tintWater(t.GoldenWaterColor, golden*(1-night)*(1-overcast))
	l.tintForSeason(t, sky.Year)
	return l
}

// tintForSeason warms the light of autumn, and chills the light and the water of winter.
func (l *Light) tintForSeason(t *Lighting, year season.Year) {
	for i, s := range season.All {
		l.Seasons[i] = year.Share(s)
	}
	tint := func(color *assets.Color, by assets.Color, s season.Season) {
		*color = color.Mix(Times(*color, by), year.Share(s))
	}
	tint(&l.SunColor, t.AutumnSunColor, season.Autumn)
	tint(&l.SunColor, t.WinterSunColor, season.Winter)
	tint(&l.ShadeColor, t.WinterShadeColor, season.Winter)
	l.tintWater(t.WinterWaterColor, year.Share(season.Winter))
}

func (l *Light) tintWater(by assets.Color, share float32) {
	l.ShallowColor = l.ShallowColor.Mix(Times(l.ShallowColor, by), share)
	l.DeepColor = l.DeepColor.Mix(Times(l.DeepColor, by), share)
}

func (m mood) times(by assets.Color) mood {
	return mood{Times(m[0], by), Times(m[1], by), Times(m[2], by), Times(m[3], by)}
}

// sunAt follows an arc through the morning's azimuth and elevation.
func (t *Lighting) sunAt(hour float32) mgl32.Vec3 {
	day := func(hour float32) float32 {
		return math.Pi * scalar.Clamp((hour-c.SunriseHour)/(c.SunsetHour-c.SunriseHour), 0, 1)
	}
	elevation := scalar.Mix(min(t.LowestSun, t.SunElevation), t.SunElevation, scalar.Sin(day(hour))/scalar.Sin(day(Morning.Hour)))
	return direction(mgl32.DegToRad(t.SunAzimuth)+day(hour)-day(Morning.Hour), min(elevation, max(t.HighestSun, t.SunElevation)))
}

func direction(azimuthRad, elevationDeg float32) mgl32.Vec3 {
	east, north := scalar.Sincos(azimuthRad)
	up, level := scalar.Sincos(mgl32.DegToRad(elevationDeg))
	return mgl32.Vec3{east * level, up, -north * level}
}

func mixWays(a, b mgl32.Vec3, t float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(t)).Normalize() }

// ForKoi is the light with much of the morning's left in it, so that koi keep their colours at any hour.
func (l Light) ForKoi(tuning *assets.Tuning) Light {
	t := LightTuning.Of(tuning)
	l.SunColor = l.SunColor.Mix(t.SunColor.Scale(t.Exposure), t.KoiLight)
	l.ShadeColor = l.ShadeColor.Mix(t.CardShadeColor.Scale(t.Exposure), t.KoiLight)
	return l
}

// ShadowShift is how far in x and z a shadow moves for each metre that it falls.
func (l *Light) ShadowShift() mgl32.Vec2 {
	return mgl32.Vec2{-l.SunDirection[0] / l.SunDirection[1], -l.SunDirection[2] / l.SunDirection[1]}
}

// Difference is how unlike another light this one looks: 0.02 is barely visible side by side, and 1 is day and night.
func (l *Light) Difference(other *Light) float32 {
	apart := func(a, b [3]float32) float32 { return mgl32.Vec3(a).Sub(b).Len() }
	return max(
		apart(l.SunDirection, other.SunDirection)/2,
		l.Seasons.Sub(other.Seasons).Len()/2,
		apart(l.SunColor, other.SunColor)/2,
		apart(l.ShadeColor, other.ShadeColor)/2,
		apart([3]float32{l.Lamps, l.Pallor, l.Soak}, [3]float32{other.Lamps, other.Pallor, other.Soak})/2,
	)
}

// Shine lights a colour that gets shares of the sun and of a lantern's light, as shine in ground.kage does.
func (l *Light) Shine(color assets.Color, sun, lamp float32) (lit assets.Color) {
	lit[0], lit[1], lit[2] = l.ShineRGB(color[0], color[1], color[2], sun, lamp)
	return lit
}

// ShineRGB is Shine for loops over vertices, as Go passes no array in registers.
func (l *Light) ShineRGB(r, g, b, sun, lamp float32) (litR, litG, litB float32) {
	grey := (r + g + b) * (1.0 / 3)
	litR = scalar.Mix(r, grey, l.Pallor) * scalar.Mix(l.ShadeColor[0], l.SunColor[0], sun)
	litG = scalar.Mix(g, grey, l.Pallor) * scalar.Mix(l.ShadeColor[1], l.SunColor[1], sun)
	litB = scalar.Mix(b, grey, l.Pallor) * scalar.Mix(l.ShadeColor[2], l.SunColor[2], sun)
	if lamp > 0 {
		litR += scalar.Mix(r, grey, l.Pallor/2) * l.LampLight[0] * lamp
		litG += scalar.Mix(g, grey, l.Pallor/2) * l.LampLight[1] * lamp
		litB += scalar.Mix(b, grey, l.Pallor/2) * l.LampLight[2] * lamp
	}
	return litR, litG, litB
}
