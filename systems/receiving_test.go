package systems_test

import (
	"math/rand/v2"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

func TestReceivingMakesFoldersOnlyForNewCardsAndIsOneStepToUndo(t *testing.T) {
	p := settled(t)
	rng := rand.New(rand.NewPCG(8, 8))
	all := c.Receive{To: c.Hand, Folders: map[c.Fingerprint][]string{}}
	for _, trail := range [][]string{{"Farm", "Pond"}, {"Farm", "Book"}, nil} {
		face := grow.Face(c.KoiThing(koicode.Record{Koi: genome.Wild(rng), Name: "Hana"}), c.LifeTuning.Of(p.Tuning))
		all.Faces = append(all.Faces, face)
		all.Folders[face.Print] = trail
	}
	p.run(0, all)
	p.wantNotice("in the folder “Farm”")
	cards := p.all(c.Has(c.Cards))
	p.run(0, c.Undo{})
	if len(p.library().Folders) > 0 || p.folderOf(cards[0]) != c.Bin {
		t.Fatalf("undoing left the folders %v", p.library().Folders)
	}

	p.run(0, all)
	if path := p.library().Path(p.folderOf(cards[1])); path != "Farm/Book" || p.folderOf(cards[2]) != c.Hand {
		t.Fatalf("the second card lies in %q, and the third in %v", path, p.folderOf(cards[2]))
	}
	p.run(2, c.Place{Cards: cards[:1], At: p.Shore.MainPond}, c.File{Cards: cards[1:], To: c.Storage})
	for _, folder := range p.library().Folders {
		p.run(0, c.DeleteFolder{Folder: folder.ID})
	}
	p.run(0, all)
	if got := p.all(c.Has(c.Cards)); len(got) != 2 || len(p.library().Folders) > 0 {
		t.Errorf("receiving them again left the cards %v and the folders %v", got, p.library().Folders)
	}
}
