package ui

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// guide tells a new player the next thing to try, and rings where to do it.
type guide struct {
	c.Guide
	known bool
	koi   profile // the one that it points at
	place int     // of its slip, among the corners

	swimmers *c.Query
	skins    []*c.Generated[*c.Skin]
}

// firstVariety is what the first challenge asks for.
const firstVariety = "Kohaku"

func (g *guide) read(i *Interface, scene *snapshot.Scene) {
	state := c.Guides.Get(scene.World, c.Garden)
	if state == nil || i.garden.Shore() == nil {
		return
	}
	if g.known && !state.Closed && state.Next() > g.Next() {
		i.sound("card_favour")
	}
	if g.Guide, g.known = *state, true; g.Closed {
		return
	}
	if g.koi.read(scene); !g.suits(i, g.koi.id) || !g.koi.present || g.koi.mate != "" {
		g.koi.watch(g.choose(i, scene.World))
	}
}

// Guided reports whether the player has finished or closed the guide.
func (i *Interface) Guided() bool { return i.guide.Closed || i.guide.Next() == c.Lessons }

// choose finds an adult of the first variety, or else any.
func (g *guide) choose(i *Interface, w *c.World) (chosen c.ID) {
	const mostSeen = 200
	if g.swimmers == nil {
		g.swimmers = w.Query(c.Skins.Into(&g.skins), c.Has(c.Poses), c.Lacks(c.Passers), c.Lacks(c.Courtships))
	}
	ids := g.swimmers.Refresh()
	for n, id := range ids[:min(len(ids), mostSeen)] {
		if !c.Lives.Get(w, id).Adult || !g.suits(i, id) {
			continue
		}
		if chosen = id; g.skins[n].Value.Phenotype.Variety == firstVariety {
			break
		}
	}
	return chosen
}

// suits leaves out the koi that is to be paired already, and the pair in the breeding pond.
func (*guide) suits(i *Interface, id c.ID) bool {
	shore := i.garden.Shore()
	pose, there := i.garden.Pose(id)
	suitor, choosing := i.tool.(*matchmaker)
	pond, _ := shore.PondAt(pose.Ground())
	nursery, _ := shore.PondAt(shore.BreedingPond)
	return there && (pond != nursery || len(shore.Ponds) < 3) && (!choosing || suitor.first.id != id)
}

// advice is the key of what to say now, and what to ring. That is empty if there is nothing.
func (g *guide) advice(i *Interface) (key string, target widget.Rect) {
	button := func(label string) widget.Rect {
		r, _ := i.kit.Find(assets.Say(label))
		return r
	}
	spot := func(at mgl32.Vec2, radiusM float32) widget.Rect {
		point, perMetre := i.onScreen(at)
		side := scalar.Clamp(2*radiusM*perMetre, 36, 160)
		return widget.Around(point, side, side)
	}
	if pose, there := i.garden.Pose(g.koi.id); there {
		target = spot(pose.Ground().Sub(pose.Heading.Mul((0.5-c.Shoulder)*pose.LengthM)), 0.7)
	}
	_, choosing := i.tool.(*matchmaker)
	digger, digging := i.tool.(*spade)
	switch lesson := g.Next(); {
	case lesson == c.Lessons:
		return "done", button("book.title")
	case lesson == c.Digging && digging && !digger.fills:
		return "dig_now", widget.Rect{}
	case lesson == c.Digging:
		return "dig", button("garden.tool.dig")
	case lesson == c.Presenting:
		return "present", button("book.title")
	case lesson == c.Hatching && len(i.almanac.nests) > 0:
		return "eggs", spot(i.almanac.nests[len(i.almanac.nests)-1].at, 0.5)
	case lesson == c.Hatching:
		return "court", button("garden.tool.food")
	case lesson == c.Pairing && choosing:
		return "pair_second", target
	case i.tool != i.tools[0]:
		return "hand", button("garden.tool.hand")
	case lesson == c.Carrying && i.load.count > 0:
		return "carry_drop", widget.Rect{}
	case lesson == c.Carrying:
		return "carry", target
	case lesson == c.Pairing && i.panel.open:
		return "pair_button", button("profile.pair")
	case lesson == c.Pairing:
		return "pair", target
	case i.load.count > 0:
		return "card_drop", i.deck.fan.tray(i)
	default:
		return "card", target
	}
}

func (g *guide) draw(i *Interface) {
	const width, pad = 288, 14
	k := i.kit
	k.Faded("guide", g.known && !g.Closed && i.sheets.open == nil && !i.photographing() && i.welcome.openS > k.VeilTime, func(shown float32) {
		key, target := g.advice(i)
		words := assets.Say("guide." + key)
		if key == "eggs" { // they may not be from the player's own pair
			parents := i.almanac.nests[len(i.almanac.nests)-1].Pedigree.Parents
			words = assets.Say("guide.eggs", parents[0].Name, parents[1].Name)
		}
		height := 2*pad + 26 + float32(len(k.Wrap(words, width-2*pad, k.Body())))*k.Body().Line()
		r := g.settle(i, width, height, target).Moved(0, 10*(1-shown))
		if target.W > 0 && target != i.deck.fan.tray(i) {
			pulse := float32(0.5)
			if !k.Abrupt {
				pulse += 0.5 * scalar.Sin(4*float32(k.Seconds-3600*float64(int(k.Seconds/3600))))
			}
			ring := target.Inset(-2-4*pulse, -2-4*pulse)
			k.Outline(ring.Inset(-1.5, -1.5), widget.Round, 6, k.Ink, 0.45)
			k.Outline(ring, widget.Round, 3, k.PaleGold, 1)
		}
		k.Panel(r, k.Corner)
		k.Name("guide", r)
		r = r.Inset(pad, pad-2)
		g.drawHead(i, r.CutTop(24))
		r.CutTop(5)
		k.Paragraph(&r, words, k.Body())
	})
}

// settle keeps the slip where it is for as long as it covers neither its target nor a panel.
func (g *guide) settle(i *Interface, width, height float32, target widget.Rect) widget.Rect {
	k := i.kit
	safe, top, low := k.Safe(), k.Margin+barHeight+8, i.deck.fan.tray(i).Y-8-height
	places := []widget.Rect{{X: safe.X, Y: top}, {X: safe.Right() - width, Y: top}, {X: safe.Right() - width, Y: low}, {X: safe.X, Y: low}, {X: (k.Screen.W - width) / 2, Y: low}}
	for n := range places {
		places[n].W, places[n].H = width, height
	}
	apart := func(r widget.Rect) bool { return !r.Overlaps(target.Inset(-12, -12)) }
	free := func(r widget.Rect) bool { return apart(r) && k.Clear(r) }
	if n := slices.IndexFunc(places, free); n >= 0 && !free(places[g.place]) {
		g.place = n
	} else if !apart(places[g.place]) {
		g.place = max(slices.IndexFunc(places, apart), 0)
	}
	return places[g.place]
}

var lessonNames = [...]string{"carry", "pair", "hatch", "card", "present", "dig", "done"}

func (g *guide) drawHead(i *Interface, r widget.Rect) {
	k, lesson := i.kit, g.Next()
	end := widget.Button{Label: assets.Say("guide.skip"), Tip: assets.Say("guide.skip_tip"), Plain: true}
	if lesson == c.Lessons {
		end = widget.Button{Label: assets.Say("garden.close"), On: true}
	}
	if k.Button(r.CutRight(k.ButtonWidth(end, r.H)).Moved(4, 0), end) {
		i.send(c.ShowGuide{})
	}
	if lesson < c.Lessons {
		k.Text(r.CutRight(44), assets.Say("guide.step", strconv.Itoa(int(lesson)+1), strconv.Itoa(int(c.Lessons))), k.Small().Flush())
	}
	k.Text(r, assets.Say("guide.title."+lessonNames[lesson]), k.Heading().Sized(15))
}
