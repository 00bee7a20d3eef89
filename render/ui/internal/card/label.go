package card

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
)

// label prints the words and signs of a face. What tells cards apart is at the top and the left, because those edges
// stay in view in the hand. A small card has large print, and leaves out the words that its signs also tell.
func (p *Painter) label(face *c.Face, favourite, largePrint bool) {
	k, f := p.kit, p.finish(face.Rarity)
	head := widget.Rect{X: card.X + 12, Y: card.Y + 10, W: width - 24, H: 27}
	if kinds.Of(face.Kind).Koi {
		p.medal(&head, face)
	} else {
		stamp := head.CutLeft(25).Inset(0, 1)
		k.Box(stamp.Inset(-1.2, -1.2), 5, f.Metal, 1)
		k.Box(stamp, 4, k.Seal, 1)
		k.Text(stamp, kinds.Of(face.Kind).Seal(face), k.Title().Sized(17.5).In(k.Paper).Centred())
	}
	head.CutLeft(6)
	if favourite {
		p.star(head.CutRight(25).Moved(4, 0))
	}
	ink := k.Paper
	if face.Rarity == variety.Common || face.Rarity == variety.Precious { // on paper and on gold leaf
		ink = k.Ink
	}
	if largePrint {
		p.fit(head.Inset(0, -3.5), face.Called(), 0.65, k.Title().Sized(26).In(ink))
	} else {
		p.fit(head, face.Called(), 0.72, k.Title().Sized(21).In(ink))
	}

	var names []string
	if kinds.Of(face.Kind).Koi {
		names = kinds.Specials(face)
	}
	for n, name := range names {
		middle := emblemPlace(n)
		disc := widget.Around(middle, 23, 23)
		k.Shadow(disc, widget.Round, 1.5)
		k.Box(disc, widget.Round, f.Metal, 1)
		k.Box(disc.Inset(1.4, 1.4), widget.Round, k.Ink, 1)
		k.Icon(emblems[name], middle, 15.5, k.PaleGold)
	}
	ribbons := face.Ribbons.All()
	rosettes := widget.Rect{X: window.X, Y: window.Bottom() - 57, W: window.W + 4, H: 47}
	p.DrawRosettes(rosettes.CutRight(RosettesWidth(rosettes.H, min(len(ribbons), mostRosettes))), ribbons)
	plate := widget.Rect{X: card.X + 18, Y: card.Y + 228, W: width - 36, H: 59}
	if largePrint {
		p.banner(face, f, "", 15)
		p.largePlate(face, plate)
	} else {
		p.banner(face, f, kinds.Of(face.Kind).Banner(face, face.Rarity.Label()), 9.5)
		p.finePlate(face, favourite, plate)
	}
}

// largePlate has the title over the size. A title that needs two lines takes the whole plate.
func (p *Painter) largePlate(face *c.Face, plate widget.Rect) {
	const least = 0.8
	k := p.kit
	title, _ := describe(face, false)
	style := k.Title().Sized(27).Centred()
	if k.Fits(title, plate.W, k.Shrunk(title, plate.W, least, style)) {
		p.measure(face, plate.CutBottom(25), 22)
	} else {
		plate = plate.Inset(0, 5)
	}
	p.fit(plate, title, least, style)
}

func (p *Painter) finePlate(face *c.Face, favourite bool, plate widget.Rect) {
	k := p.kit
	title, remarks := describe(face, favourite)
	p.fit(plate.CutTop(23), title, 0.75, k.Title().Sized(18.5).Centred())
	p.measure(face, plate.CutBottom(17), 14.5)
	style := k.Body().Sized(13.5).In(k.Ink.Mix(k.FaintInk, 0.5)).Centred()
	p.fit(plate, p.abridge(remarks, plate.W, style), 0.78, style)
}

// abridge joins remarks. A count stands for those that would make the line too small to read.
func (p *Painter) abridge(remarks []string, width float32, style widget.Style) string {
	const mostExcess = 1.08
	line := strings.Join(remarks, " · ")
	for kept := len(remarks) - 1; kept > 0 && p.kit.Width(line, style) > mostExcess*width; kept-- {
		line = assets.Say("card.and_more", strings.Join(remarks[:kept], " · "), strconv.Itoa(len(remarks)-kept))
	}
	return line
}

// emblemPlace packs emblems into the window's upper left corner, which a koi on the other diagonal leaves free.
func emblemPlace(n int) mgl32.Vec2 {
	const pitch = 24
	diagonal := 0
	for n > diagonal {
		diagonal++
		n -= diagonal
	}
	return mgl32.Vec2{card.X + 23 + pitch*float32(n), window.Y + 27 + pitch*float32(diagonal-n)}
}

// fit sets words on one line, shrunk to no less than some share, or else smaller still on two.
func (p *Painter) fit(r widget.Rect, words string, least float32, style widget.Style) {
	k := p.kit
	if one := k.Shrunk(words, r.W, least, style); k.Fits(words, r.W, one) {
		k.Text(r, words, one)
		return
	}
	style.Size = 0.5 * r.H
	for style.Size > 0.24*r.H && !p.fitsTwoLines(words, r.W, style) {
		style.Size *= 0.93
	}
	lines := k.Wrap(words, r.W, style)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	for n, line := range lines {
		k.Text(r.Moved(0, 1.08*style.Size*(float32(n)-float32(len(lines)-1)/2)), line, style)
	}
}

// fitsTwoLines is false if a word would have to be broken.
func (p *Painter) fitsTwoLines(words string, width float32, style widget.Style) bool {
	for word := range strings.FieldsFuncSeq(words, endsWord) {
		if !p.kit.Fits(word, width, style) {
			return false
		}
	}
	return len(p.kit.Wrap(words, width, style)) <= 2
}

func endsWord(letter rune) bool { return !unicode.In(letter, unicode.Latin, unicode.Cyrillic) }

// mostRosettes leaves the koi in sight.
const mostRosettes = 3

// medal sets a koi's points in the card's corner, large enough for the smallest card, and cuts that off the head.
func (p *Painter) medal(head *widget.Rect, face *c.Face) {
	r := widget.Rect{X: card.X + 4, Y: card.Y + 4, H: 50}
	if !face.Promise.Exact() {
		r.Y += 2
		r.H = 38
	}
	r.W = PointsWidth(r.H, face.Promise)
	p.kit.Shadow(r, widget.Round, 2)
	DrawPoints(p.kit, r, face.Promise)
	head.CutLeft(r.Right() - head.X)
}

// star marks a favourite, as it does on a koi's panel.
func (p *Painter) star(r widget.Rect) {
	k := p.kit
	k.Icon(widget.SolidStar, r.Middle(), 36, k.Ink)
	k.Icon(widget.SolidStar, r.Middle().Add(mgl32.Vec2{0, 0.3}), 28, k.PaleGold)
}

// banner has as many diamonds as the rarity's rank, each of some width, and then any words.
func (p *Painter) banner(face *c.Face, f finish, words string, pip float32) {
	k := p.kit
	pips := pip * float32(face.Rarity+1)
	if words != "" {
		pips += 4
	}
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
func describe(face *c.Face, favourite bool) (title string, remarks []string) {
	kind := kinds.Of(face.Kind)
	title, remarks = kind.Plate(face)
	if favourite && kind.Koi {
		remarks = slices.Insert(remarks, 0, assets.Say("card.special.favourite"))
	}
	return title, remarks
}

func centimetres(metres float32) int { return int(math.Round(100 * float64(metres))) }

// measure is the plate's last row: a koi's pigments, a bar that shows the size, and the size in figures.
func (p *Painter) measure(face *c.Face, r widget.Rect, textSize float32) {
	k, kind := p.kit, kinds.Of(face.Kind)
	if kind.Koi {
		for n, pigment := range face.Looks.Colors {
			if pigment != genome.NoPigment {
				dab := widget.Around(r.CutLeft(textSize+0.5).Middle(), textSize-1, textSize-1)
				k.Box(dab, widget.Round, render.DyeColor(p.tuning, face.Dye(n)), 1)
				k.Outline(dab, widget.Round, textSize/14, k.Ink, 0.55)
			}
		}
		r.CutLeft(6)
	}
	size, share := kind.Size(face)
	style := k.Shrunk(size, r.W, 0.6, k.Title().Sized(textSize).Flush())
	k.Text(r.CutRight(k.Width(size, style)+8), size, style)
	if r.W > r.H {
		k.Meter(r.Inset(0, 0.38*r.H), share)
	}
}
