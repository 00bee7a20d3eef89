package tools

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
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/shell"
)

// net gathers koi for as long as the button is down, lifts them all when it comes up, and drops them at a click.
type net struct {
	basicTool
	options netOptions
	radius  float32 // the radius that is drawn, which eases toward the chosen one

	sweeping bool
	closing  bool          // the button is up, and the last of the sweep has yet to be read
	near     []c.ID        // the koi in the circle, before the filter
	caught   map[c.ID]bool // the koi of this sweep; between sweeps, those that a press would take
	spared   int           // how many koi in the circle the filter leaves out
}

// mostDips is the most circles that are tried along the way that the cursor went in a slow frame.
const mostDips = 12

func (*net) control() shell.Control {
	return shell.Control{Action: input.NetTool, Icon: widget.Net, Tip: "garden.tool.net"}
}

func (n *net) use(t *Tools) {
	n.near = n.near[:0]
	if n.closing && len(n.caught) > 0 {
		t.koiDrag.lift(t, slices.Sorted(maps.Keys(n.caught)))
	}
	n.closing = false
	if !n.sweeping {
		clear(n.caught)
	}
	if t.CarriesKoi() {
		if t.In.Primary().Pressed {
			t.koiDrag.drop(t, true)
			t.In.TakePrimary() // or a control under it would take the same click
		}
		return
	}
	if !t.Exposed && !n.sweeping {
		return
	}
	t.CursorShape = ebiten.CursorShapeCrosshair
	radiusPx := n.options.radius(t.Kit) * t.Kit.PerPt
	dips := 1
	if n.sweeping {
		dips = min(1+int(2*t.In.Moved().Len()/radiusPx), mostDips)
	}
	for dip := range dips {
		n.near = t.Garden.KoiAround(n.near, t.In.Cursor().Sub(t.In.Moved().Mul(float32(dip)/float32(dips))), radiusPx)
	}
	n.sweeping = n.sweeping || t.In.Primary().Pressed
	if n.sweeping && !t.In.Primary().Down {
		n.sweeping = false
		n.closing = true
		n.options.filterEditor.Browsing = false
	}
}

func (n *net) cancel(*Tools) bool {
	was := n.sweeping || n.closing
	n.sweeping = false
	n.closing = false
	n.near = n.near[:0]
	clear(n.caught)
	return was
}

func (n *net) read(t *Tools, scene *snapshot.Scene) {
	n.options.read(scene)
	n.spared = 0
	var subject filter.Subject
	for _, id := range n.near {
		if n.caught[id] {
			continue
		}
		var known bool
		subject, known = filter.OfKoi(scene, id)
		switch {
		case !known || c.Flights.Get(scene.World, id) != nil:
		case n.options.filterEditor.Filter.Takes(&subject):
			n.caught[id] = true
		default:
			n.spared++
		}
	}
	for id := range n.caught {
		t.Garden.Mark(id, 1)
	}
}

// mostTicks is the largest catch in which each koi gets a tick as well as a glow.
const mostTicks = 40

func (n *net) drawMarks(t *Tools) {
	k := t.Kit
	if len(n.caught) <= mostTicks {
		for _, id := range slices.Sorted(maps.Keys(n.caught)) {
			n.drawTick(t, id)
		}
	}
	n.radius = k.Ease("net radius", n.options.radius(k))
	if !n.showing(t) {
		return
	}
	k.Box(widget.Around(k.Cursor(), 2*n.radius, 2*n.radius), widget.Round, k.Paper, 0.08+0.1*k.Fade("sweeping", n.sweeping))
	k.Ring(k.Cursor(), n.radius, 1, 2.5, k.PaleGold, 1)
}

// showing reports whether the net is drawn at the cursor.
func (n *net) showing(t *Tools) bool { return !t.CarriesKoi() && (t.Exposed || n.sweeping) }

func (n *net) drawOptions(t *Tools) {
	busy := t.Sheets.AnyOpen() || t.CarriesKoi() || n.sweeping || n.closing
	t.Kit.Faded("net options", !busy, func(shown float32) { n.options.draw(t, shown) })
}

func (n *net) drawLabels(t *Tools) {
	if !n.showing(t) {
		return
	}
	words := assets.Say("garden.net.sweep")
	switch count := len(n.caught); {
	case count > 0 && (n.sweeping || n.closing):
		words = assets.Count("garden.net.lift", count)
	case n.spared > 0:
		words = assets.Count("garden.net.takes_some", count, strconv.Itoa(count+n.spared))
	case count > 0:
		words = assets.Count("garden.net.takes", count)
	}
	t.DrawCursorTag(n.radius+22, widget.Net, words, t.Kit.Ink)
}

func (n *net) drawTick(t *Tools, id c.ID) {
	if pose, there := t.Garden.Pose(id); there {
		k := t.Kit
		at, _ := t.OnScreen(pose.Ground())
		at[1] -= 11 // above the koi, because it would hide a fry
		k.Box(widget.Around(at, 16, 16), widget.Round, k.Ink, 0.5)
		k.Box(widget.Around(at, 14, 14), widget.Round, k.PaleGold, 1)
		k.Icon(widget.Tick, at, 13, k.Ink)
	}
}
