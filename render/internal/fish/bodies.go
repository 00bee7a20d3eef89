package fish

import (
	"nishiki/components"
	"nishiki/procgen/body"
)

// bodyCache holds the bodies of the koi that were lately drawn as meshes or picked. Its zero value is ready.
type bodyCache struct {
	recent, older map[*components.Figure]*body.Body
}

// bodiesPerGeneration is far more than the meshes that one frame can afford.
const bodiesPerGeneration = 2048

func (c *bodyCache) of(k *Koi) *body.Body {
	b := c.recent[k.Figure]
	if b != nil {
		return b
	}
	b = c.older[k.Figure]
	if b == nil {
		b = body.Build(k.Figure.Traits)
	}
	if c.recent == nil || len(c.recent) == bodiesPerGeneration {
		c.older, c.recent = c.recent, map[*components.Figure]*body.Body{}
	}
	c.recent[k.Figure] = b
	return b
}
