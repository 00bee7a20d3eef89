package gardenfile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/visitor"
)

// rules has what a value of some type must obey, once each of its parts has been found in range.
var rules = map[reflect.Type]func(reflect.Value) error{}

func rule[T any](check func(T) error) {
	rules[reflect.TypeFor[T]()] = func(v reflect.Value) error { return check(v.Interface().(T)) }
}

func init() {
	rule(checkThing)
	rule(checkGenes)
	rule(checkPlant)
	rule(checkItem)
	rule(checkRibbons)
	rule(checkTags)
	rule(checkMap)
	rule(checkLibrary)
	rule(checkStanding)
	rule(checkResult)
	rule(checkRequests)
	rule(koicode.Pedigree.Validate)
	rule(koicode.Extras.Validate)
	rule(func(t c.Terrain) error {
		return cmp.Or(require(t.Map != nil, "refusals.garden_file.no_map"), checkSameGrid(t.Map, t.InForce, t.Coming))
	})
	rule(func(g c.Guest) error {
		return require(origin.WellFormed(string(g.Kind)) && g.Kind.TakesGuests(), "refusals.garden_file.bad_kind")
	})
	rule(func(who c.Identity) error {
		return cmp.Or(checkName(who.Name), require(who.Pedigree != nil, "refusals.garden_file.koi_pedigree"))
	})
	rule(func(eggs c.Clutch) error {
		return require(eggs.Brood != nil && eggs.Pedigree != nil, "refusals.garden_file.eggs_have_brood")
	})
	rule(func(p c.Pose) error {
		return require(p.Heading.Len() > 0.9 && p.Heading.Len() < 1.1, "refusals.garden_file.heading_no_direction")
	})
	rule(func(chosen c.ChooseSeasons) error {
		return require(chosen.Valid(), "refusals.garden_file.bad_season")
	})
	rule(func(pond c.PondName) error { return checkName(pond.Given) })
	rule(func(visit c.Visit) error { return checkVisitor(visit.Kind) })
	rule(func(seen c.Sighting) error { return checkVisitor(seen.Kind) })
	rule(func(visits []c.Visit) error { return checkFew(len(visits), "refusals.garden_file.visitors") })
	rule(func(broods []c.HatchedBrood) error { return checkFew(len(broods), "refusals.garden_file.broods") })
	rule(func(ponds []c.PondName) error { return checkFew(len(ponds), "refusals.garden_file.pond_names") })
	rule(func(unlocks c.Unlocks) error {
		return checkFew(len(unlocks.Species), "refusals.garden_file.unlocked_species")
	})
	rule(func(circuit c.Circuit) error { return checkFew(len(circuit.Standings), "refusals.garden_file.shows") })
	rule(func(album c.Album) error { return checkFew(len(album.Pages), "refusals.garden_file.album_pages") })
	rule(func(page c.Leaf) error { return checkIsKoi(page.Best) })
	rule(func(entry c.Entry) error { return checkIsKoi(entry.Koi) })
	rule(func(rival show.Koi) error { return checkName(rival.Name) })
	rule(func(p c.Progress) error {
		lacksCard := func(feat c.Feat) bool { return feat.Koi.Kind != c.KoiCard && feat.Koi.Kind != c.PlantCard }
		return cmp.Or(
			checkFew(len(p.Feats), "refusals.garden_file.challenges"),
			require(!slices.ContainsFunc(p.Feats, lacksCard), "refusals.garden_file.bad_feat"),
		)
	})
	rule(func(feat c.Feat) error { return checkGifts(feat.Gifts) })
	rule(func(brood c.HatchedBrood) error {
		return require(len(brood.Fry) > 0 && brood.Judged <= len(brood.Fry), "refusals.garden_file.bad_brood")
	})
}

func require(holds bool, key string) error {
	if holds {
		return nil
	}
	return assets.Refusal(key)
}

// checkFew bounds a list that the game goes through often, or searches for each of its values.
func checkFew(count int, key string) error {
	if count > mostFew {
		return because(ErrTooLarge, "refusals.garden_file.most_of", mostFew, assets.NewMessage(key))
	}
	return nil
}

func checkVisitor(kind string) error {
	if visitor.Named(kind) == nil {
		return because(ErrNewer, "refusals.garden_file.visitor", fmt.Sprintf("%.40q", kind))
	}
	return nil
}

func checkName(name string) error {
	if name == "" {
		return nil
	}
	return names.Check(name)
}

func checkIsKoi(thing c.Thing) error {
	return require(thing.Kind == c.KoiCard, "refusals.garden_file.must_be_koi")
}

func checkGifts(gifts []c.Thing) error {
	return require(!slices.ContainsFunc(gifts, func(gift c.Thing) bool { return gift.Kind == "" }), "refusals.garden_file.gift_kind")
}

// checkThing allows no more than a card's code does. The zero value stands for no thing.
func checkThing(t c.Thing) error {
	if t == (c.Thing{}) {
		return nil
	}
	var whole bool
	switch t.Kind {
	case c.KoiCard:
		whole = t.Pedigree != nil && t.Genes.Validate() == nil && checkName(t.Name) == nil
	case c.EggCard:
		whole = t.Pedigree != nil && t.Brood != nil
	case c.PlantCard:
		whole = t.Plant.Size > 0
	case c.ItemCard:
		whole = t.Item.Size > 0
	default:
		whole = t.IsGuest() && t.Guest.Kind == t.Kind
	}
	if !whole || t.IsGuest() && t.Guest.Kind != t.Kind {
		return assets.Refusal("refusals.garden_file.not_whole", fmt.Sprintf("%q", t.Kind))
	}
	_, err := exchange.Parse(exchange.Code(t))
	return err
}

func checkGenes(koi genome.Koi) error {
	if koi.Generator > genome.Generator {
		return because(ErrNewer, "refusals.garden_file.koi_pattern_generator", koi.Generator)
	}
	return koi.Validate()
}

func checkPlant(p plant.Plant) error {
	switch {
	case !p.Species.Known():
		return because(ErrNewer, "refusals.garden_file.unknown_species", p.Species)
	case int(p.Color) > len(p.Species.Colors()):
		return because(ErrNewer, "refusals.garden_file.unknown_colour", p.Species)
	}
	return p.Check()
}

func checkItem(i item.Item) error {
	switch {
	case !i.Kind.Known():
		return because(ErrNewer, "refusals.garden_file.unknown_species", i.Kind)
	case int(i.Color) > len(i.Kind.Colors()):
		return because(ErrNewer, "refusals.garden_file.unknown_colour", i.Kind)
	}
	return nil
}

func checkRibbons(won c.Ribbons) error {
	if len(won) > mostTextBytes {
		return assets.Refusal("refusals.garden_file.too_many_ribbons")
	}
	var again c.Ribbons
	for _, ribbon := range won.All() {
		again = again.With(ribbon)
	}
	return require(again == won, "refusals.garden_file.bad_ribbons")
}

func checkTags(tags c.TagList) error {
	if len(tags) > mostTextBytes || len(tags.All()) > c.MostTags {
		return assets.Refusal("refusals.garden_file.most_tags", c.MostTags)
	}
	for _, tag := range tags.All() {
		if err := checkCleanName(tag, c.LongestTag); err != nil {
			return err
		}
	}
	return nil
}

func checkCleanName(name string, longest int) error {
	clean, err := names.CleanUpTo(name, longest)
	return cmp.Or(err, require(clean == name, "refusals.garden_file.spaced_name"))
}

func checkLibrary(l c.Library) error {
	last := c.Bin
	for _, folder := range l.Folders {
		if folder.ID <= last || folder.ID > l.LastFolder {
			return assets.Refusal("refusals.garden_file.folders_unordered")
		}
		last = folder.ID
		if err := checkCleanName(folder.Name, c.LongestFolderName); err != nil {
			return err
		}
	}
	for _, folder := range l.Folders {
		outer := &folder
		for depth := 1; outer.Parent != c.Storage; depth++ {
			outer = l.Find(outer.Parent)
			if outer == nil || depth >= c.DeepestFolder {
				return assets.Refusal("refusals.garden_file.stray_folder")
			}
		}
	}
	return nil
}

func checkStanding(s c.Standing) error {
	return cmp.Or(
		require(show.WellFormed(s.Show), "refusals.garden_file.bad_show"),
		require(!s.Waiting() || s.Result != nil, "refusals.garden_file.no_result"),
		checkGifts(s.Gifts),
	)
}

func checkResult(r show.Result) error {
	const leastInClass, mostInRound = 3, 64
	if len(r.Class) < leastInClass || len(r.Class) > mostInRound || len(r.Final) > mostInRound {
		return assets.Refusal("refusals.garden_file.class_size", leastInClass, mostInRound)
	}
	return require(r.Own().Own, "refusals.garden_file.own_koi_last")
}

func checkRequests(board c.RequestBoard) error {
	return cmp.Or(
		checkFew(len(board.Open)+len(board.Recent), "refusals.garden_file.requests"),
		require(slices.IsSorted(board.Shown), "refusals.garden_file.shown_unordered"),
		require(board.Last.Number == 0 || board.LastFeat.Koi.Kind == c.KoiCard, "refusals.garden_file.bad_request"),
	)
}
