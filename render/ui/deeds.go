package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
)

// mostCompared is how many cards lie side by side.
const mostCompared = 4

// deeds is all that can be done with some cards. A menu that one opens points at a place.
func (i *Interface) deeds(p ledger.Pile, from widget.Rect) []action {
	deed := func(name string, icon widget.Icon, key ebiten.Key, do func()) action {
		return action{icon: icon, label: assets.Say("deck.deed." + name), tip: assets.Say("deck.tip." + name), key: key.String(), chords: input.Keys(key), do: do, quiet: true}
	}
	inspect := deed("inspect", widget.Eye, ebiten.KeyI, func() { i.inspect(p.IDs[0]) })
	if p.Len() > 1 {
		inspect.objection = assets.Say("deck.inspect_one")
	}
	compare := deed("compare", widget.Cards, ebiten.KeyC, func() { i.compareWithChosen(p) })
	if max(p.Len(), i.deck.Chosen().Len()) > mostCompared {
		compare.objection = assets.Count("deck.compare_few", mostCompared)
	}
	favour := deed("favour", widget.Star, ebiten.KeyF, func() { i.favour(p.IDs, p.Favourites < p.Len()) })
	if p.Favourites == p.Len() && p.Len() > 0 {
		favour.icon, favour.tip = widget.SolidStar, assets.Say("deck.tip.unfavour")
	}
	release := deed("release", widget.Stream, ebiten.KeyR, func() {
		i.send(c.Release{Koi: p.IDs})
		i.sound("card_discard")
	})
	if p.Koi == 0 {
		release.objection = assets.Say("deck.release_koi")
	}
	discard := deed("discard", widget.Bin, ebiten.KeyDelete, func() { i.file(p.IDs, c.Bin) })
	if p.InBin == p.Len() && p.Len() > 0 {
		discard = deed("restore", widget.Undo, ebiten.KeyU, func() { i.file(p.IDs, c.Storage) })
	}
	deeds := []action{
		inspect, compare, favour, deed("file", widget.Folder, ebiten.KeyM, func() { i.askWhereToFile(p.IDs, from) }),
		deed("share", widget.Outward, ebiten.KeyX, func() { i.share(p.IDs, from) }), release, discard,
	}
	take := deed("take", widget.Hand, ebiten.KeyH, func() { i.file(p.IDs, c.Hand) })
	if p.InHand == p.Len() {
		take.objection = assets.Say("deck.taken")
	}
	if take.objection == "" || i.deck.storage.used { // storage's buttons keep their places
		deeds = slices.Insert(deeds, 0, take)
	}
	return deeds
}

// compareWithChosen compares a pile, or one card with those chosen. A card alone is chosen, to wait for another.
func (i *Interface) compareWithChosen(p ledger.Pile) {
	d := &i.deck
	cards := slices.Clone(d.Chosen().IDs)
	if !slices.Contains(cards, p.IDs[0]) {
		cards = append(cards, p.IDs[0])
	}
	if len(cards) == 1 && cards[0] != d.rival && d.Find(d.rival) != nil {
		cards = []c.ID{d.rival, cards[0]}
	}
	switch d.rival = c.Nobody; {
	case len(cards) > mostCompared:
		i.refuse(assets.Count("deck.compare_few", mostCompared))
	case len(cards) > 1:
		i.compare(cards)
	default:
		d.rival = cards[0]
		d.Choose(d.Find(d.rival))
		i.toasts.add(c.Notice{Text: assets.Say("deck.compare_more")})
		i.sound("click")
	}
}

func (i *Interface) favour(cards []c.ID, on bool) {
	i.send(c.Favour{Cards: cards, On: on})
	i.sound("card_favour")
}

func (i *Interface) file(cards []c.ID, to c.FolderID) {
	if i.send(c.File{Cards: cards, To: to}); to == c.Bin {
		i.sound("card_discard")
	} else {
		i.sound("card_file")
	}
}

func (i *Interface) askWhereToFile(cards []c.ID, from widget.Rect) {
	places := i.places(func(c.FolderID) bool { return true }, func(place c.FolderID) { i.file(cards, place) })
	hand := menuLine{icon: widget.Hand, color: i.kit.Ink, label: wording.Folder(&i.deck.Library, c.Hand), do: func() { i.file(cards, c.Hand) }}
	i.popup.show(i, from, &menu{title: assets.Count("deck.file_where", len(cards)), lines: append(places, hand)})
}

// places is a menu of storage and the folders in it.
func (i *Interface) places(fits func(c.FolderID) bool, do func(c.FolderID)) []menuLine {
	d := &i.deck
	lines := []menuLine{{icon: widget.Chest, color: i.kit.Ink, label: wording.Folder(&d.Library, c.Storage), do: func() { do(c.Storage) }}}
	branches, deepest := new(ledger.Tree).Branches(&d.Ledger)
	for _, b := range branches {
		if fits(b.ID) {
			lines = append(lines, menuLine{
				icon: widget.SolidFolder, color: d.feel.folderColor(b.Color), label: b.Name, indent: indentOf(b.Depth, deepest), do: func() { do(b.ID) },
			})
		}
	}
	return lines
}

// indentOf narrows as folders nest deeper, so that the deepest still has room for its name.
func indentOf(depth, deepest int) float32 { return float32(depth) * min(13, 64/float32(deepest)) }

// drawDeeds is a floating bar of what can be done with a pile. It returns its place.
func (i *Interface) drawDeeds(middle mgl32.Vec2, p ledger.Pile, chosen bool) widget.Rect {
	k := i.kit
	deeds, width := i.deeds(p, widget.Around(middle, 0, deedsHeight)), float32(0)
	for n := range deeds {
		deeds[n].label = ""
	}
	none := widget.Button{Icon: widget.Close, Label: assets.Count("deck.chosen", p.Len()), Tip: assets.Say("deck.choose_none"), Key: "Esc"}
	if chosen {
		width = k.ButtonWidth(none, deedsHeight-2*barPad) + barPad
	}
	whole := widget.Around(middle, barWidth(deeds, deedsHeight)+width, deedsHeight).Within(k.Safe())
	r := whole
	k.Slip(r, widget.Round)
	k.Cover(r)
	if place := r.CutLeft(width).Inset(barPad/2, barPad).Moved(barPad/2, 0); chosen && k.Button(place, none) {
		i.deck.ChooseNone()
	}
	drawActions(k, r, deeds)
	return whole
}
