package components

import "nishiki/assets"

// The most that a garden may start with, or be limited to.
const (
	MostKoi    = 65536
	MostPlants = 16384
)

// Limits keep a garden within the memory of a preset. Cards do not count.
type Limits struct {
	Koi    int `range:"16,65536" shows:"when koi are paired or set out"`
	Plants int `range:"16,16384" shows:"when plants are set out"`
}

// LimitsTuning holds the tunables of tuning/limits.toml.
var LimitsTuning = assets.Register[Limits]("limits")
