package audio

import (
	"nishiki/assets"
	"nishiki/audio/internal/score"
)

var section = assets.Register[tunables]("sound")

// tunables are explained in assets/tuning/sound.toml.
type tunables struct {
	Master    float32 `range:"0,1"`
	Effects   float32 `range:"0,1"`
	Ambience  float32 `range:"0,1"`
	Music     float32 `range:"0,1"`
	Interface float32 `range:"0,1"`

	Loudness float32 `range:"0,8"`

	Paused     float32 `range:"0,1"`
	PauseFadeS float32 `range:"0.02,5" unit:"s"`
	FollowS    float32 `range:"0.02,5" unit:"s"`

	NearM    float32 `range:"0.5,100" unit:"m"`
	Fade     float32 `range:"0,2"`
	PanWidth float32 `range:"0,3"`

	ReverbS         float32 `range:"0.2,10" unit:"s"`
	ReverbLowpassHz float32 `range:"200,16000" unit:"Hz"`

	Ceiling         float32 `range:"0.1,0.99"`
	LimiterReleaseS float32 `range:"0.02,2" unit:"s"`
}

// volume is a bus's gain. The settings are squared, so that a slider sounds even along its length.
func (t *tunables) volume(bus score.Bus) float32 {
	volumes := [...]float32{score.Effects: t.Effects, score.Ambience: t.Ambience, score.Music: t.Music, score.Interface: t.Interface}
	setting := t.Master * volumes[bus]
	return setting * setting * t.Loudness
}
