package systems

import (
	"fmt"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
)

// Notices are keys with arguments, and are put into words where they are shown. These are the arguments.

func tell(g *Game, message *assets.Message) { g.Notify(c.Notice{Message: message}) }

func number(n int) fmt.Stringer { return assets.Verbatim(strconv.Itoa(n)) }

func nameOf(g *Game, koi c.ID) fmt.Stringer {
	return assets.Verbatim(c.Identities.Get(g.World, koi).Name)
}

type thingName c.Thing

func (t thingName) String() string { return (*c.Thing)(&t).Called() }

type folderName struct {
	library c.Library
	folder  c.FolderID
}

func (f folderName) String() string { return gametext.Folder(&f.library, f.folder) }

// describeKoi is one koi's name, or else a count.
func describeKoi(g *Game, koi []c.ID) fmt.Stringer {
	if len(koi) == 1 {
		return nameOf(g, koi[0])
	}
	return assets.CountedMessage("pond.koi", len(koi))
}

// describeCards is what one card is called, or else a count.
func describeCards(g *Game, cards []c.ID) fmt.Stringer {
	if face := c.Faces.Get(g.World, cards[0]); len(cards) == 1 && face != nil {
		return thingName((*face).Thing)
	}
	return assets.CountedMessage("pond.cards", len(cards))
}
