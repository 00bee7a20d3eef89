package outskirts

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// leafing is how a tree changes through the year. All but evergreens are bare in winter.
type leafing int

const (
	evergreen  leafing = iota
	yellowing          // in autumn
	reddening          // in autumn
	blossoming         // in spring, and amber in autumn
)

// in is a summer crown as it is in a season.
func (c crown) in(now season.Season, l *look) crown {
	switch {
	case c.leafing == evergreen:
	case now == season.Spring && c.leafing == blossoming:
		c.sprite, c.deep, c.light = model.BlossomMass, l.BlossomDepthColor, l.BlossomColor
	case now == season.Spring:
		c.light = c.light.Mix(l.FreshColor, 0.4)
	case now == season.Autumn:
		redness := [...]float32{yellowing: 0, reddening: 1, blossoming: 0.55}[c.leafing]
		c.deep, c.light = l.MapleDepthColor.Mix(l.OakColor, 0.25*(1-redness)), l.AutumnGoldColor.Mix(l.AutumnRedColor, redness)
	case now == season.Winter:
		c.habit, c.deep, c.light = bare, l.BarkColor, l.TwigColor
	}
	return c
}
