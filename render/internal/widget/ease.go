package widget

import (
	"maps"

	"nishiki/internal/lib/scalar"
)

// Instant is a time of easing that is over within a frame.
const Instant = 0.001

// easeKey names an eased value. One widget has several, for its different aspects.
type easeKey struct {
	id     string
	aspect aspect
}

type aspect uint8

const (
	plainAspect aspect = iota
	hoverAspect
	onAspect
)

type eased struct {
	value float32
	frame int // in which it was last asked for
}

func (k *Kit) ease(key easeKey, goal float32) float32 {
	if k.measuring {
		return goal
	}
	value := scalar.Mix(k.eased[key].value, goal, scalar.Ease(k.Dt, k.EaseTime))
	if scalar.Abs(value-goal) < 0.004 || k.ReducedMotion {
		value = goal
	}
	if value != 0 { // one that is not kept starts at 0 anyway
		k.eased[key] = eased{value, k.frame}
	}
	return value
}

func (k *Kit) forgetUnusedEasing() {
	maps.DeleteFunc(k.eased, func(_ easeKey, e eased) bool { return e.frame != k.frame })
}

func oneIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// Ease moves the value with some id toward a goal, and returns it. A value that the last frame did not use starts at 0.
func (k *Kit) Ease(id string, goal float32) float32 { return k.ease(easeKey{id, plainAspect}, goal) }

// Fade eases toward 1 while on, and else toward 0.
func (k *Kit) Fade(id string, on bool) float32 { return k.Ease(id, oneIf(on)) }

// Hovered is Fade for the highlight of a widget under the cursor.
func (k *Kit) Hovered(id string, hot bool) float32 {
	return k.ease(easeKey{id, hoverAspect}, oneIf(hot))
}

// Lit is Fade for the look of a widget that is switched on.
func (k *Kit) Lit(id string, on bool) float32 { return k.ease(easeKey{id, onAspect}, oneIf(on)) }

// Faded draws something that comes and goes, and tells it how far it has come. While it goes, it ignores the player.
func (k *Kit) Faded(id string, on bool, draw func(shown float32)) {
	shown := k.Fade(id, on)
	if shown <= 0 && !on {
		return
	}
	alpha := k.Alpha
	covered := len(k.covers.now)
	k.Alpha *= shown
	k.Blocked(!on, func() { draw(shown) })
	k.Alpha = alpha
	if !on {
		k.covers.now = k.covers.now[:covered]
	}
}
