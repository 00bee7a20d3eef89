package plant

import "nishiki/assets"

// Stage is how far a plant has grown.
type Stage uint8

// The stages. Saves and codes store them. A seed goes through them in order, and then becomes Grown.
const (
	Grown Stage = iota
	Seed
	Sprout
	Young
	Budding
	FirstFlower // it is at its best in any season, so that the player sees what has come of a cross
	StageCount
)

// String is the name that phrases and card objects use.
func (s Stage) String() string {
	return [StageCount]string{"grown", "seed", "sprout", "young", "budding", "first flower"}[s]
}

// Mature reports whether a plant at this stage shows its looks, and can be crossed.
func (s Stage) Mature() bool { return s == Grown || s == FirstFlower }

// Next is the stage that follows.
func (s Stage) Next() Stage { return (s + 1) % StageCount }

// Nursery is the rules of crossing and growing.
type Nursery struct {
	Seeds           int     `range:"1,20"`
	Mutation        float32 `range:"0,1"`
	StageTime       float32 `range:"1,3600" unit:"s"`
	FirstFlowerTime float32 `range:"0,36000" unit:"s"`
}

// NurseryTuning holds the tunables of tuning/nursery.toml.
var NurseryTuning = assets.Register[Nursery]("nursery")

// LastsS is how long a stage other than Grown lasts.
func (n *Nursery) LastsS(s Stage) float64 {
	if s == FirstFlower {
		return float64(n.FirstFlowerTime)
	}
	return float64(n.StageTime)
}

// ToFlowerS is the time from the start of a stage that is not Mature to the first flower.
func (n *Nursery) ToFlowerS(s Stage) float64 { return float64(FirstFlower-s) * float64(n.StageTime) }
