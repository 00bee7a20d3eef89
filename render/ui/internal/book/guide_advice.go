package book

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/inspect"
)

// advice is what the guide says now, and what it points at: a spot in the garden, a button, the hand, or nothing.
type advice struct {
	phrase string
	spot   widget.Rect
	button string // its id
	tray   bool
}

const eggsPhrase = "guide.eggs"

// teachesCulling reports whether the step after Hatching is due. It is no Lesson, as saves fix how many those are.
func (g *Guide) teachesCulling() bool {
	return g.state.Next() > c.Hatching && !g.state.Culled && len(g.State.Broods) > 0
}

// step is the index of the step that is being taught, with culling counted.
func (g *Guide) step() int {
	switch lesson := g.state.Next(); {
	case g.teachesCulling():
		return int(c.Hatching) + 1
	case lesson > c.Hatching:
		return int(lesson) + 1
	default:
		return int(lesson)
	}
}

func (g *Guide) advise() advice {
	nests := g.State.Nests
	switch lesson := g.state.Next(); {
	case g.teachesCulling():
		return advice{phrase: "guide.cull", button: string(input.OpenBrood)}
	case lesson == c.Lessons:
		return advice{phrase: "guide.done", button: string(input.OpenShows)}
	case lesson == c.Digging && g.tools.InUse() == input.DigTool:
		return advice{phrase: "guide.dig_now"}
	case lesson == c.Digging:
		return advice{phrase: "guide.dig", button: string(input.DigTool)}
	case lesson == c.Presenting && !g.book.lacksFirstCard():
		return advice{phrase: "guide.present", button: string(input.OpenBook)}
	case lesson == c.Hatching && len(nests) > 0:
		return advice{phrase: eggsPhrase, spot: g.spotAt(nests[len(nests)-1].At, 0.5)}
	case lesson == c.Hatching && g.State.Speed == 1:
		return advice{phrase: "guide.court_faster", button: string(input.Faster)}
	case lesson == c.Hatching:
		return advice{phrase: "guide.court", button: string(input.FoodTool)}
	case lesson == c.Pairing && g.tools.Suitor() != c.Nobody:
		return advice{phrase: "guide.pair_second", spot: g.koiSpot()}
	case !g.tools.HandInUse():
		return advice{phrase: "guide.hand", button: string(input.HandTool)}
	case lesson == c.Carrying && g.tools.CarriesKoi():
		return advice{phrase: "guide.carry_drop"}
	case lesson == c.Carrying:
		return advice{phrase: "guide.carry", spot: g.koiSpot()}
	case lesson == c.Pairing && g.tools.Panel.Koi() != c.Nobody:
		return advice{phrase: "guide.pair_button", button: inspect.PairButton}
	case lesson == c.Pairing:
		return advice{phrase: "guide.pair", spot: g.koiSpot()}
	case g.tools.CarriesKoi():
		return advice{phrase: "guide.card_drop", tray: true}
	default:
		return advice{phrase: "guide.card", spot: g.koiSpot()}
	}
}

func (g *Guide) words(a advice) string {
	if a.phrase != eggsPhrase {
		return assets.Say(a.phrase, g.In.Keymap.Caption(input.Undo))
	}
	// The eggs may not be from the player's own pair, so their parents are named.
	parents := g.State.Nests[len(g.State.Nests)-1].Pedigree.Parents
	return assets.Say(eggsPhrase, parents[0].Name, parents[1].Name)
}

func (g *Guide) koiSpot() widget.Rect {
	pose, there := g.Garden.Pose(g.koi.ID)
	if !there {
		return widget.Rect{}
	}
	return g.spotAt(pose.Ground().Sub(pose.Heading.Mul((0.5-c.Shoulder)*pose.LengthM)), 0.7)
}

func (g *Guide) spotAt(at mgl32.Vec2, radiusM float32) widget.Rect {
	point, perMetre := g.OnScreen(at)
	side := scalar.Clamp(2*radiusM*perMetre, 36, 160)
	return widget.Around(point, side, side)
}

// Target is the place that the guide points at. It has no size if there is none.
func (g *Guide) Target() widget.Rect {
	switch a := g.advise(); {
	case a.tray:
		return g.deck.Tray()
	case a.button != "":
		return g.Kit.PlaceOf(a.button)
	default:
		return a.spot
	}
}
