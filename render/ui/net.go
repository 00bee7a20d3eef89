package ui

import (
	"maps"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// net gathers koi for as long as the button is down, lifts them all when it comes up, and drops them at a click.
type net struct {
	options netOptions

	sweeping bool
	closing  bool          // the button is up, and the last of the sweep has yet to be read
	near     []c.ID        // in the circle, before the filter
	caught   map[c.ID]bool // by the sweep; between sweeps, what a press would take
	spared   int           // in the circle and refused by the filter
}

// mostDips bounds the circles that fill in the cursor's way through a slow frame.
const mostDips = 12

func (*net) action() action {
	return action{icon: widget.Net, tip: assets.Say("garden.tool.net"), key: "3", chords: input.Keys(ebiten.KeyDigit3)}
}

func (*net) points() bool { return false }

func (n *net) use(i *Interface) {
	n.near = n.near[:0]
	if n.closing && len(n.caught) > 0 {
		i.load.lift(i, slices.Sorted(maps.Keys(n.caught)))
	}
	if n.closing = false; !n.sweeping {
		clear(n.caught)
	}
	if i.load.count > 0 {
		if i.in.Left.Pressed {
			i.load.drop(i)
			i.in.Left = Button{} // no control under it takes the same click
		}
		return
	}
	if !i.exposed && !n.sweeping {
		return
	}
	i.pointer = ebiten.CursorShapeCrosshair
	radiusPx, dips := n.options.radius(i.kit)*i.kit.PerPt, 1
	if n.sweeping {
		dips = min(1+int(2*i.moved.Len()/radiusPx), mostDips)
	}
	for dip := range dips {
		n.near = i.garden.KoiAround(n.near, i.in.Cursor.Sub(i.moved.Mul(float32(dip)/float32(dips))), radiusPx)
	}
	if n.sweeping = n.sweeping || i.in.Left.Pressed; n.sweeping && !i.in.Left.Down {
		n.sweeping, n.closing, n.options.browsing = false, true, false
	}
}

func (n *net) cancel(*Interface) bool {
	was := n.sweeping || n.closing
	n.sweeping, n.closing, n.near = false, false, n.near[:0]
	clear(n.caught)
	return was
}

func (n *net) read(i *Interface, scene *snapshot.Scene) {
	n.options.read(scene)
	if n.spared = 0; n.caught == nil {
		n.caught = map[c.ID]bool{}
	}
	w := scene.World
	for _, id := range n.near {
		if n.caught[id] {
			continue
		}
		switch life, skin := c.Lives.Get(w, id), c.Skins.Get(w, id); {
		case life == nil || skin == nil || c.Flights.Get(w, id) != nil:
		case n.options.filter.takes(subject{c.KoiCard, skin.Value.Phenotype.Rarity, life.Adult, &skin.Value.Phenotype}):
			n.caught[id] = true
		default:
			n.spared++
		}
	}
	for id := range n.caught {
		i.garden.Mark(id, 1)
	}
}

// mostTicks is the largest catch in which each koi gets a tick as well as a glow.
const mostTicks = 40

func (n *net) draw(i *Interface) {
	k := i.kit
	if len(n.caught) <= mostTicks {
		for _, id := range slices.Sorted(maps.Keys(n.caught)) {
			n.drawTick(i, id)
		}
	}
	k.Faded("net options", i.sheets.open == nil && i.load.count == 0 && !n.sweeping && !n.closing, func(shown float32) { n.options.draw(k, shown) })
	radius := k.Ease("net radius", n.options.radius(k))
	if i.load.count > 0 || !i.exposed && !n.sweeping {
		return
	}
	k.Box(widget.Around(k.Cursor(), 2*radius, 2*radius), widget.Round, k.Paper, 0.08+0.1*k.Fade("sweeping", n.sweeping))
	k.Ring(k.Cursor(), radius, 1, 2.5, k.PaleGold, 1)
	words := assets.Say("garden.net.sweep")
	switch count := len(n.caught); {
	case count > 0 && (n.sweeping || n.closing):
		words = assets.Count("garden.net.lift", count)
	case n.spared > 0:
		words = assets.Count("garden.net.takes_some", count, strconv.Itoa(count+n.spared))
	case count > 0:
		words = assets.Count("garden.net.takes", count)
	}
	i.drawTag(i.belowCursor(radius+22), widget.Net, words, k.Ink)
}

func (n *net) drawTick(i *Interface, id c.ID) {
	if pose, there := i.garden.Pose(id); there {
		k := i.kit
		at, _ := i.onScreen(pose.Ground())
		at[1] -= 11 // clear of a fry, which it would hide
		k.Box(widget.Around(at, 16, 16), widget.Round, k.Ink, 0.5)
		k.Box(widget.Around(at, 14, 14), widget.Round, k.PaleGold, 1)
		k.Icon(widget.Tick, at, 13, k.Ink)
	}
}
