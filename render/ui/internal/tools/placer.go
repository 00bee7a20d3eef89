package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/wording"
)

// BeginPlacing takes up a species from the catalogue, with a thing's seed, size and colour. Each click then places
// another, until Esc. A drawn kind is drawn instead.
func (t *Tools) BeginPlacing(thing c.Thing) {
	species, _ := c.SpeciesOf(&thing)
	seed := max(thing.Plant.Seed, thing.Item.Seed, thing.Guest.Seed)
	t.seeds.State += uint64(seed)
	from := chooser{Choice: c.Choice{Species: species, Seed: seed, Size: sizeOf(&thing), Color: max(thing.Plant.Color, thing.Item.Color)}}
	t.Panel.Close()
	if thing.Kind == c.ItemCard && thing.Item.Kind.Drawn() {
		t.choose(&drawer{chooser: from})
	} else {
		t.choose(&placer{chooser: from, variation: 1})
	}
}

func (t *Tools) freshSeed() uint32 { return uint32(t.seeds.Uint64()) }

// chooser is what the player has taken from the catalogue, and the panel that alters it.
type chooser struct {
	c.Choice
	turnRad float32
}

// drawPanel takes the key of a phrase that says how to place the thing.
func (ch *chooser) drawPanel(t *Tools, hint string) {
	thing, usual := ch.Thing(), c.Sample(ch.Species)
	least, most := thing.Sizes()
	controls := lookControls()
	controls.limitSize(ch.Size > least, ch.Size < most)
	var done, recolored bool
	var pressed input.Action
	var color string
	t.drawOptionsPanel(1, func(column *widget.Column) {
		done = drawPlacingHead(t.Kit, column, thing.Called(), assets.Say(hint))
		if thing.Kind == c.PlantCard && !slices.Contains(thing.Plant.Species.Finest(), t.State.Year.Season()) {
			column.Text(kinds.Finest(thing.Plant.Species), t.Kit.Small())
			column.Space(widget.Gap)
		}
		pressed = controls.draw(column)
		column.Space(widget.GapTight)
		column.Line(assets.Say("building.size", wording.Hundredths(ch.Size/sizeOf(&usual))), t.Kit.Small())
		color, recolored = drawColors(column, thing.Colors(), colorName(&thing))
	})
	ch.turnRad += turnOf(pressed)
	switch {
	case done:
		t.putAway()
	case recolored:
		ch.Color = uint8(slices.Index(thing.Colors(), color) + 1)
	case pressed == input.ShrinkThing:
		ch.Size = max(ch.Size/sizeStep, least)
	case pressed == input.GrowThing:
		ch.Size = min(ch.Size*sizeStep, most)
	case pressed == input.RollThing:
		ch.Seed = nextDesign(ch.Seed, t.freshSeed())
	}
}

// nextDesign is a fresh seed whose design follows that of another, so that a roll always changes a fence's weave.
func nextDesign(seed, fresh uint32) uint32 { return item.SiblingSeed(seed+1, fresh) }

// placer puts things from the catalogue into the garden, a new one at each click.
type placer struct {
	basicTool
	chooser
	variation float32 // a factor on the next one's size
	landing   landing

	pressed bool
	from    mgl32.Vec2   // the pixel that was pressed
	anchor  mgl32.Vec2   // where a large thing stays while a drag turns it; or how far a drag has sown
	sown    []mgl32.Vec2 // by this drag
	sows    bool
}

// next is what the next click places.
func (p *placer) next() c.Choice {
	choice := p.Choice
	choice.Size *= p.variation
	return choice
}

func (p *placer) use(t *Tools) {
	thing := p.next().Thing()
	button := t.In.Primary()
	if !p.pressed {
		p.sows = isSmallPlant(t, p.Thing())
	}
	if button.Pressed && t.Exposed {
		p.pressed, p.from, p.anchor, p.sown = true, t.In.Cursor(), t.Aim(), nil
		if p.sows {
			p.place(t, p.anchor, true)
		}
	}
	at := t.Aim()
	switch {
	case p.pressed && p.sows:
		p.sow(t, t.ghosts.of(&thing).RadiusM)
	case p.pressed:
		at = p.anchor
		p.turnToCursor(t)
		if !button.Down {
			p.place(t, at, true)
		}
	}
	p.pressed = p.pressed && button.Down
	p.show(t, at)
}

// isSmallPlant goes by the species, so that the size and the seed do not change what a drag does.
func isSmallPlant(t *Tools, thing c.Thing) bool {
	const mostRadiusM, mostHeightM = 1, 1.5
	if thing.Kind != c.PlantCard {
		return false
	}
	usual := c.FromCatalogue(c.PlantCard, uint8(thing.Plant.Species), 0)
	built := t.ghosts.of(&usual)
	return thing.Plant.Species.Planting().HeightM == 0 || built.RadiusM < mostRadiusM && built.HeightM < mostHeightM
}

func (p *placer) turnToCursor(t *Tools) {
	const deadZone = 14
	if t.In.Cursor().Sub(p.from).Len() > deadZone*t.Kit.PerPt {
		way := t.Aim().Sub(p.anchor)
		p.turnRad = scalar.Atan2(way[1], way[0])
	}
}

// sow scatters plants along the way that the cursor has come, but none on another of this drag.
func (p *placer) sow(t *Tools, radiusM float32) {
	const mostInAFrame = 16
	spacingM := max(1.15*radiusM, 0.3)
	for range mostInAFrame {
		way := t.Aim().Sub(p.anchor)
		if way.Len() < spacingM || !t.Exposed {
			return
		}
		p.anchor = p.anchor.Add(way.Normalize().Mul(spacingM))
		at := p.anchor.Add(mgl32.Vec2{t.seeds.Between(-0.4, 0.4), t.seeds.Between(-0.4, 0.4)}.Mul(spacingM))
		if !slices.ContainsFunc(p.sown, func(other mgl32.Vec2) bool { return other.Sub(at).Len() < 0.6*spacingM }) {
			p.place(t, at, false)
		}
	}
}

// place puts one down if it fits, and takes up the next. Of plants and rocks, that one has another size and turn.
func (p *placer) place(t *Tools, near mgl32.Vec2, clicked bool) {
	thing := p.next().Thing()
	at, objection := HabitatOf(&thing).Site(t.Context, near)
	if objection != "" {
		if clicked {
			t.Sound("refuse")
		}
		return
	}
	t.Send(c.Furnish{Choice: p.next(), At: c.Placement{At: at, Turn: p.turnRad}, Continues: len(p.sown) > 0})
	p.sown = append(p.sown, at)
	p.Seed = t.freshSeed()
	if thing.Kind == c.PlantCard || thing.Kind == c.ItemCard && thing.Item.Kind.SizeIsRadius() {
		p.variation = t.seeds.Between(0.86, 1.12)
		p.turnRad = t.seeds.Between(0, scalar.Tau)
	}
}

func (p *placer) show(t *Tools, near mgl32.Vec2) {
	p.landing = landing{}
	thing := p.next().Thing()
	at, objection := HabitatOf(&thing).Site(t.Context, t.heldAt(near, p.pressed))
	p.landing.add(c.Placement{At: at, Turn: p.turnRad}, objection)
	t.Preview(&thing, p.landing.places[0], objection == "")
	t.showWhetherAllowed(objection)
}

// heldAt keeps what is being placed in sight while the cursor is on a panel, so that the panel's buttons show their effect.
func (t *Tools) heldAt(aim mgl32.Vec2, pressed bool) mgl32.Vec2 {
	if t.Exposed || pressed {
		return aim
	}
	return t.PlaceUnder(t.MiddlePx())
}

func (t *Tools) showWhetherAllowed(objection string) {
	if t.Exposed && objection != "" {
		t.CursorShape = ebiten.CursorShapeNotAllowed
	} else if t.Exposed {
		t.CursorShape = ebiten.CursorShapeCrosshair
	}
}

// cancel takes back what the drag has sown.
func (p *placer) cancel(t *Tools) bool {
	was := p.pressed
	if was && len(p.sown) > 0 {
		t.Send(c.Restore{})
	}
	p.pressed = false
	return was
}

func (p *placer) drawMarks(t *Tools) {
	if t.Playing() {
		t.drawPlot()
		t.drawLanding(p.landing)
	}
}

func (p *placer) drawLabels(t *Tools) { t.drawObjection(p.landing.objection) }

func (p *placer) drawOptions(t *Tools) {
	if p.sows {
		p.drawPanel(t, "building.hint.sow")
	} else {
		p.drawPanel(t, "building.hint.place")
	}
}
