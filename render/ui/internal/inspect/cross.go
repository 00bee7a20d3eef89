package inspect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/plant"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// crossing is the sheet that chooses a plant's mate, shows what seeds the two may have, and crosses them.
type crossing struct {
	study  // of the two parents
	panel  *Panel
	mates  browsed // every plant that could be the second
	onCard [2]bool
	rules  *plant.Nursery

	foreseen [2]plant.Plant
	forecast plant.Forecast
	examples []*c.Face // of the likeliest prospects
}

// Cross opens the forecast for a plant and a mate. With c.Nobody for the mate, it suggests one.
func (p *Panel) Cross(first, second c.ID) {
	p.Sheets.Push(&crossing{study: newStudy(first, second), panel: p})
}

func (*crossing) Title() string { return assets.Say("plants.forecast.title") }

func (*crossing) Size(*shell.Context) (w, h float32) { return 860, 520 }

func (s *crossing) Read(ctx *shell.Context, scene *snapshot.Scene) {
	s.rules = plant.NurseryTuning.Of(scene.Tuning)
	if s.mates.ids == nil {
		s.mates.ids = matesFor(scene.World, s.specimens[0].id)
		s.mates.at = max(0, slices.Index(s.mates.ids, s.specimens[1].id))
		s.specimens[1].id = cmp.Or(s.specimens[1].id, s.mates.ids[0])
	}
	if next, moved := s.mates.move(scene); moved {
		s.specimens[1] = next
	}
	s.study.Read(ctx, scene)
	for n := range s.onCard {
		s.onCard[n] = c.Cards.Get(scene.World, s.specimens[n].id) != nil
	}
}

// matesFor lists the grown plants of a plant's species, in the garden and on cards: favourites first, and then those
// that are furthest bred, and then those that bring it most genes of rare forms. The plant itself is second, or alone.
func matesFor(w *c.World, id c.ID) []c.ID {
	own := c.Plants.Get(w, id)
	if own == nil {
		return []c.ID{id}
	}
	var mates []c.ID
	ranks := map[c.ID]int{}
	for _, other := range slices.Concat(w.Query(c.Has(c.Plants)).Refresh(), w.Query(c.Has(c.Plants), c.Has(c.Cards)).Refresh()) {
		mate, lies := c.Plants.Get(w, other), c.Cards.Get(w, other)
		if other == id || plant.Objection(*own, *mate) != "" || lies != nil && lies.Folder == c.Bin {
			continue
		}
		mates = append(mates, other)
		ranks[other] = int(mate.Generation)<<8 + plant.Complement(own.Genome(), mate.Genome())
		if c.IsFavourite(w, other) {
			ranks[other] += 1 << 16
		}
	}
	slices.SortFunc(mates, func(a, b c.ID) int { return cmp.Or(cmp.Compare(ranks[b], ranks[a]), cmp.Compare(b, a)) })
	return slices.Insert(mates, min(1, len(mates)), id)
}

// foresee makes the forecast again if a parent has changed.
func (s *crossing) foresee(ctx *shell.Context, a, b plant.Plant) {
	if s.foreseen == [2]plant.Plant{a, b} {
		return
	}
	s.foreseen = [2]plant.Plant{a, b}
	s.forecast, s.examples = plant.Forecast{}, nil
	if plant.Objection(a, b) != "" {
		return
	}
	s.forecast = plant.Foresee(a, b)
	for _, p := range s.forecast.Prospects[:min(len(s.forecast.Prospects), prospectsShown)] {
		s.examples = append(s.examples, grow.Face(c.Thing{Kind: c.PlantCard, Plant: p.Example}, ctx.State.Breeding))
	}
}

func (s *crossing) Draw(ctx *shell.Context, r widget.Rect) {
	const parentsHeight, heartRoom = 128, 48
	if !s.ready(ctx, s) {
		return
	}
	k := ctx.Kit
	a, b := s.specimens[0].face.Plant, s.specimens[1].face.Plant
	s.foresee(ctx, a, b)
	top := r.CutTop(parentsHeight)
	k.Icon(widget.Heart, top.Middle(), heartRoom/2, k.Seal)
	for n := range s.specimens {
		s.drawParent(ctx, top.Part(n, 2, heartRoom), n)
	}
	k.Footer(&r, func(column *widget.Column) {
		s.drawGains(k, column)
		s.drawFooter(ctx, column, crossObjection(a, b))
	})
	heading := k.Row(r.CutTop(38), widget.Padding)
	heading.Text(assets.Say("plants.forecast.may_be"), k.Subheading())
	k.Rule(heading.Rect)
	s.drawProspects(ctx, r)
}

// drawParent has the pictures in the middle, and the words on the outside.
func (s *crossing) drawParent(ctx *shell.Context, r widget.Rect, n int) {
	const pictureWidth = 160
	k, face := ctx.Kit, s.specimens[n].face
	row := k.Row(r, widget.Padding)
	cut, align := row.Left, float32(0)
	if n == 0 {
		cut, align = row.Right, 1
	}
	ctx.Painter.DrawStage(face, cut(pictureWidth), widget.LabelCorner, card.View{Closer: 0.1})
	where := "plants.forecast.in_garden"
	if n == 1 && s.specimens[0].id == s.specimens[1].id {
		where = "plants.forecast.itself"
	} else if s.onCard[n] {
		where = "plants.forecast.on_card"
	}
	forms, notations := carriedWords(face.Plant)
	carried := ""
	if len(forms) > 0 {
		carried = assets.Say("plants.forecast.carries", assets.List(forms))
		if k.Hot(row.Rect) {
			k.Tip(row.Rect, assets.List(notations))
		}
	}
	k.Middle(row.Rect, func(column *widget.Column) {
		line := func(words string, style widget.Style) {
			style.Align = align
			column.Text(words, style)
		}
		line(face.Plant.Variety(), k.PanelTitle())
		line(kinds.Descent(face.Plant)+" · "+assets.Say(where), k.Small())
		line(carried, k.Small().In(k.Ink))
	})
}

// carriedWords names the rare traits of which a plant has some doses, but not all: plainly, and with their genes.
func carriedWords(p plant.Plant) (forms, notations []string) {
	if _, known := p.Looks(); known {
		genes := p.Genome()
		for t := plant.Double; t < plant.TraitCount; t++ {
			if doses := genes.Doses(t); doses > 0 && doses < plant.MostDoses {
				form := strings.ReplaceAll(traitWords(p.Species, t), " ", "\u00a0")
				forms = append(forms, form)
				notations = append(notations, form+"\u00a0"+genes.Notation(t))
			}
		}
	}
	return forms, notations
}

func (s *crossing) drawProspects(ctx *shell.Context, r widget.Rect) {
	const gap, widestTile = widget.GapLarge, 220
	k := ctx.Kit
	var others float32
	for _, p := range s.forecast.Prospects[len(s.examples):] {
		others += p.Share
	}
	count := len(s.examples)
	if others > 0 {
		count++
	}
	if count == 0 {
		return
	}
	r = r.Centred(min(r.W, float32(count)*(widestTile+gap)-gap), r.H)
	k.Footer(&r, func(column *widget.Column) {
		column.Split(count, gap, func(n int, part *widget.Column) {
			if n == len(s.examples) {
				drawOdds(k, part, others, assets.Say("forecast.others"))
				return
			}
			drawOdds(k, part, s.forecast.Prospects[n].Share, s.examples[n].Plant.Variety())
			koi.DrawRarity(k, part.CutTop(k.Body().Line()), s.examples[n].Rarity)
		})
	})
	for n, face := range s.examples {
		ctx.Painter.DrawStage(face, r.Part(n, count, gap), widget.LabelCorner, card.View{Closer: 0.1})
	}
	if others > 0 {
		drawOthers(k, r.Part(count-1, count, gap))
	}
}

func (s *crossing) drawGains(k *widget.Kit, column *widget.Column) {
	column.Rule(widget.GapLarge)
	var gains []string
	for _, gain := range s.forecast.Gains {
		name := traitWords(s.foreseen[0].Species, gain.Trait)
		gains = append(gains, assets.Say("plants.forecast.gain", name, strconv.Itoa(int(gain.Doses)), wording.Odds(gain.Share)))
	}
	column.Line(assets.Say("plants.forecast.gains"), k.Subheading())
	column.Text(cmp.Or(strings.Join(gains, " · "), assets.Say("plants.forecast.no_gains")), k.Body())
	column.Space(widget.Gap)
}

func (s *crossing) drawFooter(ctx *shell.Context, column *widget.Column, objection string) {
	const height, leastButtonWidth = widget.LargeHeight + widget.GapHair, 140
	k := ctx.Kit
	words := assets.Count("plants.forecast.seeds", s.rules.Seeds, wording.Duration(s.rules.ToFlowerS(plant.Seed)))
	style := k.Faint()
	if objection != "" {
		words, style = objection, k.Body().In(k.Seal)
	}
	cross := widget.Button{
		ID: "cross", Icon: widget.Heart, Label: assets.Say("plants.cross"), Tip: assets.Say("plants.forecast.confirm_tip"),
		Action: input.Confirm, On: true,
	}
	cross.Refuse(objection)
	width := max(leastButtonWidth, k.ButtonWidth(cross, height))
	if k.Button(column.Labelled(height, width, height, func(left *widget.Column) { left.Text(words, style) }), cross) {
		ctx.Send(c.Cross{First: s.specimens[0].id, Second: s.specimens[1].id})
		ctx.Sheets.CloseAll()
		s.panel.Close()
		s.panel.deck.AwaitSeeds()
	}
}

// DrawHeader has the ways to choose another mate.
func (s *crossing) DrawHeader(ctx *shell.Context, r widget.Rect) {
	if !s.loaded() {
		return
	}
	k := ctx.Kit
	r.CutRight(widget.Gap)
	row := k.Row(r.Centred(r.W, widget.RowHeight), widget.Gap)
	s.mates.drawSteps(k, &row, assets.Say("plants.forecast.next"), assets.Say("plants.forecast.previous"))
	first, second := s.specimens[0], s.specimens[1]
	pick := widget.Button{
		ID: "cross.pick", Icon: widget.Crosshair, Label: assets.Say("plants.forecast.pick"), Tip: assets.Say("plants.forecast.pick_tip"),
	}
	if row.ButtonRight(pick) {
		ctx.Sheets.CloseAll()
		s.panel.tools.PickPlantMate(first.face.Plant, func(mate c.ID) { s.panel.Cross(first.id, cmp.Or(mate, second.id)) })
	}
	compare := widget.Button{
		ID: "cross.compare", Icon: widget.Cards, Label: assets.Say("deck.deed.compare"), Tip: assets.Say("plants.forecast.compare_tip"),
	}
	if row.ButtonRight(compare) {
		ctx.Sheets.Push(&comparison{study: study{specimens: []specimen{first, second}, chapter: genesChapter}})
	}
}
