package card

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// label letters a face. What tells cards apart stands at the top and the left, which a fanned hand leaves in view.
func (p *Painter) label(face *c.Face, favourite bool) {
	k, f := p.kit, p.finish(face.Rarity)
	head := widget.Rect{X: card.X + 12, Y: card.Y + 10, W: width - 24, H: 27}
	stamp := head.CutLeft(25).Inset(0, 1)
	k.Box(stamp.Inset(-1.2, -1.2), 5, f.Metal, 1)
	k.Box(stamp, 4, k.Seal, 1)
	k.Text(stamp, sealOf(face), k.Title().Sized(17.5).In(k.Paper).Centred())
	head.CutLeft(7)
	if favourite {
		p.ribbon(head.CutRight(25).Moved(3, 0), f)
	}
	ink := k.Paper
	if face.Rarity == variety.Common {
		ink = k.Ink
	}
	p.fit(head, face.Called(), 0.72, k.Title().Sized(21).In(ink))

	names := specials(face)
	for n, name := range names {
		middle := mgl32.Vec2{card.X + 22, window.Y + 15 + float32(n)*min(25, 140/float32(len(names)))}
		disc := widget.Around(middle, 23, 23)
		k.Shadow(disc, widget.Round, 1.5)
		k.Box(disc, widget.Round, f.Metal, 1)
		k.Box(disc.Inset(1.4, 1.4), widget.Round, k.Ink, 1)
		k.Icon(emblems[name], middle, 15.5, k.PaleGold)
	}
	p.banner(face, f)
	plate := widget.Rect{X: card.X + 18, Y: card.Y + 228, W: width - 36, H: 59}
	title, remark := describe(face, favourite)
	p.fit(plate.CutTop(23), title, 0.75, k.Title().Sized(18.5).Centred())
	p.measure(face, plate.CutBottom(17))
	p.fit(plate, remark, 0.78, k.Body().Sized(13.5).In(k.Ink.Mix(k.FaintInk, 0.5)).Centred())
}

// fit sets words on one line, shrunk to no less than some share, or else smaller still on two.
func (p *Painter) fit(r widget.Rect, words string, least float32, style widget.Style) {
	k := p.kit
	if one := k.Shrunk(words, r.W, least, style); k.Width(words, one) <= r.W {
		k.Text(r, words, one)
		return
	}
	style.Size = 0.5 * r.H
	lines := k.Wrap(words, r.W, style)
	for ; len(lines) > 2 && style.Size > 0.24*r.H; lines = k.Wrap(words, r.W, style) {
		style.Size *= 0.9
	}
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	for n, line := range lines {
		k.Text(r.Moved(0, 1.08*style.Size*(float32(n)-float32(len(lines)-1)/2)), line, style)
	}
}

func (p *Painter) ribbon(r widget.Rect, f finish) {
	const tail widget.Icon = "M 5 -2 L 19 -2 L 19 22.5 L 12 17.5 L 5 22.5 L 5 -2 F"
	k, middle := p.kit, mgl32.Vec2{r.Middle()[0], card.Y + 18}
	k.Icon(tail, middle.Add(mgl32.Vec2{0, 1.5}), 39, f.Metal)
	k.Icon(tail, middle, 36, k.Seal)
	k.Icon(widget.Heart+" F", middle.Add(mgl32.Vec2{0, -4}), 16, k.Paper)
}

// banner gives rarity and kind in words, after as many diamonds as the rarity's rank.
func (p *Painter) banner(face *c.Face, f finish) {
	const pip = 9.5
	k := p.kit
	rarity := assets.Say("things.rarity." + face.Rarity.String())
	words := assets.Say("card.banner.guest", rarity, strings.ToLower(face.Kind.Name()))
	if !face.IsGuest() {
		words = assets.Say("card.banner."+string(face.Kind), rarity)
	}
	pips := pip*float32(face.Rarity+1) + 4
	style := k.Shrunk(words, 160-pips, 0.6, k.Title().Sized(13).In(k.PaleGold))
	r := widget.Around(mgl32.Vec2{card.Middle()[0], card.Y + 217}, k.Width(words, style)+pips+20, 20)
	k.Shadow(r, widget.Round, 1.5)
	k.Box(r, widget.Round, f.Metal, 1)
	k.Box(r.Inset(1.3, 1.3), widget.Round, k.Ink, 1)
	r = r.Inset(9, 0)
	icon := widget.SolidDiamond
	if face.Rarity == variety.Common {
		icon = widget.Diamond
	}
	for range face.Rarity + 1 {
		k.Icon(icon, r.CutLeft(pip).Middle(), pip+3, k.PaleGold)
	}
	r.CutLeft(4)
	k.Text(r, words, style)
}

// describe gives the two lines on the plate.
func describe(face *c.Face, favourite bool) (title, remark string) {
	var words []string
	switch face.Kind {
	case c.KoiCard:
		if title, words = face.Looks.Variety, Specials(face); words == nil {
			words = Pigments(&face.Looks)
		}
	case c.EggCard:
		parents := face.Pedigree.Parents
		title, words = wording.Title(face), []string{assets.Say("card.laid_by", parents[0].Name, parents[1].Name)}
	default:
		key := "card.about." + Sort(face)
		title, words = assets.Say(key+".title"), []string{assets.Say(key + ".remark")}
	}
	if favourite && face.Kind == c.KoiCard {
		words = slices.Insert(words, 0, assets.Say("card.special.favourite"))
	}
	return title, strings.Join(words, " · ")
}

// Pigments is a koi's visible pigments in words, base first.
func Pigments(looks *variety.Phenotype) (words []string) {
	for _, name := range looks.Pigments() {
		words = append(words, assets.Say("card.pigment."+name))
	}
	return words
}

// Sort names what sort of plant or item a face is, as a key in the catalogue.
func Sort(face *c.Face) string {
	if _, present := face.Guest.Sort(); present {
		return string(face.Kind)
	} else if face.IsGuest() {
		return "absent"
	}
	name, seed := face.Plant.Species.String(), face.Plant.Seed
	if face.Kind == c.ItemCard {
		name, seed = face.Item.Kind.String(), face.Item.Seed
	}
	switch is := func(one fmt.Stringer) bool { return name == one.String() }; {
	case is(plant.Maple) && plant.Red(seed):
		return "red_maple"
	case is(plant.Azalea) && plant.Flowering(seed):
		return "flowering_azalea"
	case is(item.Rock) && item.Upright(seed):
		return "standing_rock"
	case is(item.Bridge) && item.Lacquered(seed):
		return "lacquered_bridge"
	default:
		return strings.ReplaceAll(name, " ", "_")
	}
}

func centimetres(metres float32) int { return int(math.Round(100 * float64(metres))) }

// Size is a koi's length, a rock's width, or how large another plant or item is for its sort.
func Size(face *c.Face) string {
	switch {
	case face.Kind == c.EggCard:
		return face.Called()
	case face.Kind == c.KoiCard:
		return assets.Say("card.cm", strconv.Itoa(centimetres(face.SizeM)))
	case face.Kind == c.ItemCard && face.Item.Kind == item.Rock:
		return assets.Say("card.cm", strconv.Itoa(centimetres(2*face.SizeM)))
	default:
		return assets.Say("card.percent", strconv.Itoa(centimetres(face.SizeM)))
	}
}

// measure is the plate's last row: a koi's pigments, a rule as long as it is, and the size in figures.
func (p *Painter) measure(face *c.Face, r widget.Rect) {
	const longestM, mostEggs, largest = 1.2, 20, 1.6
	k, share := p.kit, face.SizeM/largest
	switch face.Kind {
	case c.EggCard:
		share = float32(face.Brood.Eggs) / mostEggs
	case c.KoiCard:
		share = face.SizeM / longestM
		for _, pigment := range face.Looks.Colors {
			if pigment != genome.NoPigment {
				dab := widget.Around(r.CutLeft(15).Middle(), 13.5, 13.5)
				k.Box(dab, widget.Round, render.PigmentColor(p.tuning, pigment), 1)
				k.Outline(dab, widget.Round, 1, k.Ink, 0.55)
			}
		}
		r.CutLeft(6)
	}
	style := k.Title().Sized(14.5).Flush()
	k.Text(r.CutRight(k.Width(Size(face), style)+8), Size(face), style)
	k.Meter(r.Inset(0, 6.5), share)
}
