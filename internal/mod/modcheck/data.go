package modcheck

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/save"
	"nishiki/systems"
)

// save checks that the garden comes back as it was, and then goes on as if it had never been closed.
func (k *check) save() (string, error) {
	const onwardS = 10
	saved, err := save.Copy(k.game.World)
	if err != nil {
		return "", err
	}
	if err := same(k.game.World, saved, "the garden comes back from its save changed"); err != nil {
		return "", err
	}
	runFor(k.game, onwardS)
	setup := k.setup()
	setup.World = saved
	runFor(systems.New(setup), onwardS)
	err = same(k.game.World, saved, "after loading, the garden goes on otherwise; something that matters is not in a saved component")
	return "the garden comes back the same, and goes on the same", err
}

func same(first, second *c.World, otherwise string) error {
	one, err := first.Hash()
	other, otherErr := second.Hash()
	if err := errors.Join(err, otherErr); err != nil || one == other {
		return err
	}
	return errors.New(otherwise)
}

// trade sends a sample of things to another garden as codes, and compares what the mods have given them.
func (k *check) trade() (string, error) {
	setup := k.setup()
	setup.Seed++
	setup.Koi = 1
	friend := systems.New(setup)
	friend.Settle()
	var sent, withData int
	for _, id := range sample(k.game.World, 8) {
		thing, _ := c.ThingOf(k.game.World, id)
		if thing.Guest.IsWild() {
			continue
		}
		if left := moddata.OversizedComponents(k.game.World, id); left != nil {
			return "", fmt.Errorf("a card's code has no room for %s; keep less there, or have it stay in the garden", strings.Join(left, ", "))
		}
		if err := k.send(thing, friend); err != nil {
			return "", fmt.Errorf("%s: %w", thing.Called(), err)
		}
		sent++
		if thing.Extras != "" {
			withData++
		}
	}
	return fmt.Sprintf("%d cards reach another garden whole, %d of them with data from mods", sent, withData), nil
}

func (k *check) send(thing c.Thing, friend *systems.Game) error {
	parsed, err := exchange.Parse(exchange.Code(thing))
	if err != nil {
		return err
	}
	face := grow.Face(parsed, c.LifeTuning.Of(k.tuning))
	friend.Input(c.Receive{Faces: []*c.Face{face}, To: c.Storage})
	friend.Tick()
	card, there := c.Owned(friend.World)[face.Print]
	if !there {
		return errors.New("its card did not arrive")
	}
	arrived, _ := c.ThingOf(friend.World, card)
	for name, data := range thing.Extras.All() {
		if !bytes.Equal(data, extra(arrived, name)) {
			return fmt.Errorf("%s arrives changed", name)
		}
	}
	return nil
}

func extra(thing c.Thing, wanted string) []byte {
	for name, data := range thing.Extras.All() {
		if name == wanted {
			return data
		}
	}
	return nil
}
