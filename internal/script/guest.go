package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

const (
	mostKinds = 32
	// mostGuests bounds those that a script can have in the garden by spawning.
	mostGuests = 200
	spawnSteps = 20000
)

// guestKind is what a script has said of a guest or a species.
type guestKind struct {
	figure figure
	moves  bool // it is a guest
}

// kindArguments are those that guests and species share.
type kindArguments struct {
	name, habitat, rarity string
	title, about, seal    label
	guest                 guestKind
}

// habitats are ranges of the distance from the waterline, which is positive in water.
var habitats = map[string][2]float32{"anywhere": {}, "land": {-1000, -0.1}, "water": {0.1, 1000}, "shore": {-0.6, 0.6}}

func (a *kindArguments) unpack(call call, more ...any) error {
	a.rarity = "common"
	pairs := []any{
		"name", &a.name, "model", &a.guest.figure, "label?", &a.title, "about?", &a.about,
		"habitat?", &a.habitat, "rarity?", &a.rarity, "seal?", &a.seal,
	}
	return call.unpack(append(pairs, more...)...)
}

func (p *program) declareGuest(call call) (starlark.Value, error) {
	a := kindArguments{habitat: "anywhere", guest: guestKind{moves: true}}
	var sort c.Sort
	if err := a.unpack(call, "wild?", &sort.Wild, "catalogue?", &sort.InCatalogue); err != nil {
		return nil, err
	}
	return p.declareKind(call, &a, sort)
}

func (p *program) declareSpecies(call call) (starlark.Value, error) {
	a := kindArguments{habitat: "land"}
	sort := c.Sort{InCatalogue: true}
	var solid number
	if err := a.unpack(call, "group?", &sort.Group, "solid?", &solid); err != nil {
		return nil, err
	}
	sort.SolidM = float32(solid)
	return p.declareKind(call, &a, sort)
}

func (p *program) declareKind(call call, a *kindArguments, sort c.Sort) (starlark.Value, error) {
	rarities := map[string]variety.Rarity{}
	for rarity := range variety.RarityCount {
		rarities[rarity.String()] = rarity
	}
	depths, habitatErr := choose("habitat", a.habitat, habitats)
	rarity, rarityErr := choose("rarity", a.rarity, rarities)
	switch {
	case habitatErr != nil || rarityErr != nil:
		return nil, cmp.Or(habitatErr, rarityErr)
	case utf8.RuneCountInString(string(a.seal)) > 1:
		return nil, errors.New("a seal is one character")
	case len(p.kinds) == mostKinds:
		return nil, fmt.Errorf("a mod may have %d guests and species", mostKinds)
	}
	sort.LeastM, sort.MostM, sort.Rarity, sort.Seal = depths[0], depths[1], rarity, string(a.seal)

	title := cmp.Or(a.title, titleOf(a.name))
	p.say("things.kind."+a.name, title)
	p.say("card.about."+a.name+".title", title)
	p.say("card.about."+a.name+".remark", cmp.Or(a.about, title))

	k := &kind{name: a.name, card: c.CardKind(a.name), marks: c.Guests, where: c.Placements, guest: &a.guest}
	n := len(p.kinds)
	p.kinds = append(p.kinds, k)
	return k, p.declare(call, "kind", a.name, fmt.Sprint(a.guest.moves, sort), func(s *Script) { s.registerKind(n, sort) })
}

func titleOf(name string) label { return label(names.Capital(strings.ReplaceAll(name, "_", " "))) }

// registerKind looks the figure up at each use, because a reload may replace it.
func (s *Script) registerKind(n int, sort c.Sort) {
	current := func() *kind { return s.program.Load().kinds[n] }
	sort.Build = func(guest c.Guest, tuning *assets.Tuning) *model.Model {
		return current().guest.figure.build(s, guest.Seed, guest.Size, tuning)
	}
	if current().guest.moves {
		sort.Stance = func(now c.Moment, id c.ID) c.Stance {
			motion, _ := motions.At(now, id)
			return c.Stance{RiseM: motion.RiseM, Parts: current().guest.figure.pose(&motion, c.Guests.Get(now.World, id).Size)}
		}
	}
	c.RegisterSortFor(s.name, current().name, sort)
}

// ownGuest is the kind of a guest of this script's that is in the garden.
func (t *thing) ownGuest() (*kind, error) {
	if err := t.checkChangeable(); err != nil {
		return nil, err
	}
	for _, k := range t.scope.program.kinds {
		if k.guest.moves && t.is(k) {
			_, err := t.position()
			return k, err
		}
	}
	return nil, fmt.Errorf("this is for the mod's own guests, and not for %s; a koi has .flee and .come", t)
}

func (g garden) spawn(call call) (starlark.Value, error) {
	var k *kind
	var at place
	var heading, height number
	size := number(1)
	if err := call.unpack("kind", &k, "at", &at, "size?", &size, "heading?", &heading, "height?", &height); err != nil {
		return nil, err
	}
	if k.guest == nil || !k.guest.moves {
		return nil, call.misused("it takes what guest(…) has returned")
	}
	err := cmp.Or(within("size", size, 0.05, koicode.LargestSize), within("height", height, -2, highestM), call.Spend(spawnSteps))
	if err != nil {
		return nil, err
	}
	if g.ownGuests() >= mostGuests {
		return nil, fmt.Errorf("a mod may have %d guests in the garden; look at g.count(%s) first, or remove some", mostGuests, k.name)
	}
	guest := c.Guest{Kind: k.card, Seed: g.game.Rand.Uint32(), Size: float32(size)}
	id := archetypes.Guest(g.world, guest, c.Placement{At: inGarden(g.world, at.at), Turn: radians(heading)})
	motion := motionOf(g.world, id)
	motion.RiseM, motion.WantedRiseM = float32(height), float32(height)
	return g.thing(id), nil
}

func (g garden) ownGuests() (count int) {
	for _, id := range g.program.kinds[0].candidates(g.world) {
		if sort, _ := ecs.Peek(c.Guests, g.world, id).Sort(); sort.Owner() == g.script.name && sort.Stance != nil {
			count++
		}
	}
	return count
}

func (g garden) remove(call call) (starlark.Value, error) {
	var t *thing
	if err := call.unpack("guest", &t); err != nil {
		return nil, err
	}
	if _, err := t.ownGuest(); err != nil {
		return nil, err
	}
	g.world.Destroy(t.id)
	return nil, nil
}
