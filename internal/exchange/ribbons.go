package exchange

import (
	"maps"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/koicode"
)

// ribbonEntry names the ribbons among a code's mod data.
const ribbonEntry = "_won"

// A ribbon begins with one byte: namedShow, then its award less one in two bits, and then five bits. Those are the
// place of its show in show.OwnShows or, with namedShow, the length of the show's name, which follows.
const (
	namedShow  = 0x80
	awardShift = 5
	showBits   = 1<<awardShift - 1

	mostRibbonBytes = 30
)

var (
	errRibbons      = assets.Refusal("refusals.import.bad_ribbons")
	errNewerRibbons = assets.Refusal("refusals.import.newer_ribbon")
)

func packRibbon(ribbon c.Ribbon) []byte {
	award := byte(ribbon.Award-1) << awardShift
	if place := slices.Index(show.OwnShows, ribbon.Show); place >= 0 {
		return []byte{award | byte(place)}
	}
	return append([]byte{namedShow | award | byte(len(ribbon.Show))}, ribbon.Show...)
}

// packRibbons keeps as many as fit: first the best of each show, and then the others.
func packRibbons(ribbons c.Ribbons) (data []byte) {
	all := ribbons.All()
	var kept c.Ribbons
	room := mostRibbonBytes
	for _, onlyBest := range [...]bool{true, false} {
		for n, ribbon := range all {
			outshone := slices.ContainsFunc(all[:n], func(other c.Ribbon) bool { return other.Show == ribbon.Show })
			if size := len(packRibbon(ribbon)); outshone != onlyBest && size <= room {
				kept = kept.With(ribbon)
				room -= size
			}
		}
	}
	for _, ribbon := range kept.All() {
		data = append(data, packRibbon(ribbon)...)
	}
	return data
}

// unpackRibbons accepts only what packRibbons writes.
func unpackRibbons(data []byte) (ribbons c.Ribbons, err error) {
	if len(data) == 0 || len(data) > mostRibbonBytes {
		return "", errRibbons
	}
	for rest := data; len(rest) > 0; {
		first := rest[0]
		rest = rest[1:]
		ribbon := c.Ribbon{Award: c.Award(first&^namedShow>>awardShift) + 1}
		switch number := int(first & showBits); {
		case first&namedShow == 0 && number >= len(show.OwnShows):
			return "", errNewerRibbons
		case first&namedShow == 0:
			ribbon.Show = show.OwnShows[number]
		case number > len(rest):
			return "", errRibbons
		default:
			ribbon.Show, rest = string(rest[:number]), rest[number:]
		}
		ribbons = ribbons.With(ribbon)
	}
	if !slices.Equal(packRibbons(ribbons), data) {
		return "", errRibbons
	}
	return ribbons, nil
}

func withRibbons(extras koicode.Extras, ribbons c.Ribbons) koicode.Extras {
	data := packRibbons(ribbons)
	if data == nil {
		return extras
	}
	return withEntry(extras, ribbonEntry, data)
}

// takeRibbons moves the ribbons of a thing that has just been decoded out of its Extras.
func takeRibbons(t *c.Thing) (err error) {
	entries := maps.Collect(t.Extras.All())
	data, has := entries[ribbonEntry]
	if !has {
		return nil
	}
	if t.Kind != c.KoiCard {
		return assets.Refusal("refusals.import.ribbons_on_no_koi")
	}
	delete(entries, ribbonEntry)
	t.Extras, _ = koicode.NewExtras(entries) // less always fits
	t.Ribbons, err = unpackRibbons(data)
	return err
}
