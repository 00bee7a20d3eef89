package inspect

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/wording"
)

// plantPanel is what the Panel shows in a koi's place when a plant or a guest has been clicked.
type plantPanel struct {
	specimen
	open   bool
	sought bool // the view goes to it once it has been read
	at     mgl32.Vec2
	leftS  float64 // until it is grown
	wholeS float64
}

// ShowPlant opens the panel of a plant or a guest in the garden.
func (p *Panel) ShowPlant(id c.ID) {
	p.begin()
	p.plant = plantPanel{specimen: specimen{id: id}, open: true}
	p.Pointer.FocusOnPanel(inspectButton)
}

// SeekPlant is ShowPlant from anywhere: it closes the sheets and takes the view there, or says that the plant has gone.
func (p *Panel) SeekPlant(id c.ID) {
	p.ShowPlant(id)
	p.plant.sought = true
}

func (pp *plantPanel) read(scene *snapshot.Scene) {
	if !pp.open {
		return
	}
	w := scene.World
	place, growing := c.Placements.Get(w, pp.id), c.Plants.Get(w, pp.id)
	if place == nil || growing == nil && c.Guests.Get(w, pp.id) == nil {
		pp.gone = true
		return
	}
	pp.specimen.read(scene)
	pp.at = place.At
	if growing == nil {
		return
	}
	rules := plant.NurseryTuning.Of(scene.Tuning)
	pp.wholeS = rules.ToFlowerS(plant.Seed)
	pp.leftS = rules.ToFlowerS(growing.Stage)
	if seedling := c.Seedlings.Get(w, pp.id); seedling != nil {
		pp.leftS -= c.Clocks.Get(w, c.Garden).Seconds - seedling.SinceS
	}
}

func (p *Panel) drawPlant() {
	pp := &p.plant
	switch {
	case pp.sought && pp.gone:
		p.Refuse(assets.Say("roster.gone"))
	case pp.sought && pp.face == nil:
		return
	case pp.sought:
		p.tools.LookAt(pp.at)
	}
	pp.sought = false
	pp.open = pp.open && !pp.gone
	if pp.face != nil {
		p.Kit.Faded("plant panel", pp.open && p.tools.HandInUse() && !p.Sheets.AnyOpen() && !p.tools.Carrying(), p.drawPlantPanel)
	}
}

// drawPlantRing marks the plant whose panel is open.
func (p *Panel) drawPlantRing() {
	const radiusM = 0.45
	if pp := &p.plant; pp.open && pp.face != nil && p.Playing() {
		k := p.Kit
		middle, perMetre := p.OnScreen(pp.at)
		k.Ring(middle, radiusM*perMetre, p.Squash(middle.Mul(k.PerPt)), 2, k.PaleGold, 0.9)
	}
}

func (p *Panel) drawPlantPanel(shown float32) {
	const width, tallestPortrait = panelWidth - 2*widget.Padding, 170
	k := p.Kit
	fixed := 2*widget.Padding + k.Measure(width, p.drawPlantHead) + k.Measure(width, p.drawPlantButtons)
	facts := k.Measure(width, p.drawPlantFacts)
	r := p.room(shown)
	r.H = min(r.H, fixed+tallestPortrait+facts)
	k.Panel(r, k.Corner)
	if p.left {
		p.Bars.Dock(r)
	}
	column := k.Column(r.Inset(widget.Padding, widget.Padding))
	portrait := column.CutTop(scalar.Clamp(r.H-fixed-facts, markedPortraitHeight, tallestPortrait))
	p.Painter.DrawStage(p.plant.face, portrait, widget.LabelCorner, card.View{Closer: 0.1})
	p.drawCloseButton(portrait)
	p.drawPlantHead(column)
	k.Footer(&column.Rect, p.drawPlantButtons)
	p.scroll.Measured(facts, column.H)
	k.Scrolled("panel.genes", column.Rect, &p.scroll, p.drawPlantFacts)
}

func (p *Panel) drawPlantHead(column *widget.Column) {
	const buttonSize = 28
	k, pp := p.Kit, &p.plant
	column.Space(widget.GapSmall)
	row := column.Row(widget.RowHeight, 0)
	if !pp.face.Guest.IsWild() && k.Button(row.Right(buttonSize).Centred(buttonSize, buttonSize), favouriteButton(pp.favourite)) {
		p.deck.Favour([]c.ID{pp.id}, !pp.favourite)
	}
	row.Fill(pp.face.Called(), k.NameTitle())
	title, remark := kinds.About(pp.face)
	if breeds(pp.face) {
		title, remark = pp.face.Plant.Variety(), kinds.Descent(pp.face.Plant)
	}
	column.Line(title, k.Lead())
	koi.DrawStature(k, column, remark, pp.face.Rarity)
}

func (p *Panel) drawPlantFacts(column *widget.Column) {
	p.drawPlantGenes(column)
	p.drawModRows(column)
}

func (p *Panel) drawPlantGenes(column *widget.Column) {
	const rowHeight = 19
	k, pp := p.Kit, &p.plant
	if !breeds(pp.face) {
		return
	}
	column.Rule(widget.Padding)
	if stage := pp.face.Plant.Stage; !stage.Mature() {
		column.Text(assets.Say("plants.growing", plant.Word("stage", stage.String()), wording.Duration(max(pp.leftS, 0))), k.Body())
		k.Meter(column.CutTop(widget.Padding).Inset(0, 4.5), 1-float32(pp.leftS/pp.wholeS))
	}
	genes := plantGenesOf(pp.face.Plant)
	if genes == nil {
		column.Text(assets.Say("plants.hidden"), k.Small())
	}
	labelWidth := labelWidthFor(k, genes, column.W)
	for _, d := range genes {
		row := column.CutTop(rowHeight)
		if k.Hot(row) && d.measured {
			k.Tip(row, assets.Say("plants.genes_note"))
		}
		k.Text(row.CutLeft(labelWidth), d.label, k.Shrunk(d.label, labelWidth, smallestLabel, k.Small()))
		row.CutLeft(widget.GapHair)
		drawDetail(k, row, d, k.Tag())
	}
}

func (p *Panel) drawPlantButtons(column *widget.Column) {
	pp := &p.plant
	column.Space(widget.Gap)
	if pp.face.Guest.IsWild() {
		column.Text(assets.Say("mod_rows.wild"), p.Kit.Small())
		return
	}
	if breeds(pp.face) {
		cross := widget.Button{
			ID: "panel.cross", Icon: widget.Heart, Label: assets.Say("plants.cross"), Tip: assets.Say("plants.cross_tip"),
			Action: input.Pair, On: true,
		}
		cut := widget.Button{
			ID: "panel.cutting", Icon: widget.Sprout, Label: assets.Say("plants.cutting"), Tip: assets.Say("plants.cutting_tip"),
			Action: input.TakeCutting, Quiet: true,
		}
		cross.Refuse(crossObjection(pp.face.Plant, pp.face.Plant))
		cut.Refuse(crossObjection(pp.face.Plant, pp.face.Plant))
		switch column.Buttons(widget.ButtonHeight, widget.GapSmall, cross, cut) {
		case 0:
			p.Cross(pp.id, c.Nobody)
		case 1:
			p.Send(c.TakeCutting{Plant: pp.id})
		}
		column.Space(widget.GapSmall)
	}
	p.drawCardButtons(column, pp.id)
}
