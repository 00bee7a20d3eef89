package save

import (
	"slices"
	"strings"
	"testing"
	"time"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
)

// The gardens in testdata were saved by the release that brought their format, and are never made again.
func releasedGarden(t *testing.T, name string) (dir string) {
	dir = t.TempDir()
	place(t, released(t, name), dir, mainFile)
	return dir
}

func TestTheGardensOfFormat1OpenWholeAndPlayOn(t *testing.T) {
	for fixture, name := range map[string]string{"format-1": "錦の庭", "format-1-full": "Every part"} {
		dir := releasedGarden(t, fixture)
		loaded := load(t, dir)
		if loaded.image.Name != name || loaded.Trouble != "" {
			t.Errorf("%s opened as %q, with %q", fixture, loaded.image.Name, loaded.Trouble)
		}
		got := strings.Split(inventory(loaded.World), "\n")
		want := strings.Split(string(contents(t, "testdata", fixture+".txt")), "\n")
		for n := range want {
			if n >= len(got) || got[n] != want[n] {
				t.Fatalf("%s lacks, as line %d, %s", fixture, n+1, want[n])
			}
		}
		s := resume(t, dir)
		before := len(s.koi())
		s.Send(c.Pause{})
		for range 1500 {
			s.Tick()
		}
		if len(s.koi()) < before+8 {
			t.Errorf("the eggs of %s did not hatch", fixture)
		}
		s.close()
		if again := load(t, dir); hashOf(t, again.World) != hashOf(t, s.World) || again.Trouble != "" {
			t.Errorf("%s does not open as it was saved again: %q", fixture, again.Trouble)
		}
	}
}

// movedFields says, for each field of format 1 that a migration has moved, where its values are now.
var movedFields = map[string]string{}

// droppedFields are those of format 1 that the game no longer needs. The album's points now follow from its koi.
var droppedFields = []string{"album.Pages[].Merit.Frame", "album.Pages[].Merit.Pattern", "album.Pages[].Merit.Rarity"}

func TestEveryFieldOfFormat1KeepsItsValues(t *testing.T) {
	now := savedFields(t, load(t, releasedGarden(t, "format-1-full")).image)
	for line := range strings.Lines(string(contents(t, "testdata", "format-1-fields.txt"))) {
		path, values, _ := strings.Cut(strings.TrimSpace(line), " ")
		if moved, was := movedFields[path]; was {
			path = moved
		}
		if !slices.Contains(now, path+" "+values) && !slices.Contains(droppedFields, path) {
			t.Errorf("%s has lost its values or its type. A change to a saved field needs a migration", path)
		}
	}
}

func TestEveryOldFormatHasAMigration(t *testing.T) {
	for format := 1; format < Format; format++ {
		if migrations[format] == nil {
			t.Errorf("nothing leads on from format %d", format)
		}
	}
}

func TestAFavouriteThatFormat1ReleasedComesBackAsOne(t *testing.T) {
	s := resume(t, releasedGarden(t, "format-1-full"))
	defer s.close()
	marked := s.World.Holders(c.Favourites)
	s.after(time.Second, c.Recall{})
	if len(marked) != 1 || c.Cards.Get(s.World, marked[0]) == nil || !c.IsFavourite(s.World, marked[0]) {
		t.Errorf("the favourites in the garden were %v", marked)
	}
}

func TestTwinsOfFormat1BothSurviveATradeAndNoCardsIDIsLost(t *testing.T) {
	dir := releasedGarden(t, "format-1-full")
	was, ids := load(t, dir).World, map[c.Fingerprint]bool{}
	for _, id := range was.Holders(c.Cards) {
		fingerprint, _ := c.FingerprintOf(was, id)
		ids[fingerprint] = true
	}
	if len(ids) == cardsOf(was) {
		t.Fatal("the garden has no twins")
	}
	s, friend := resume(t, dir), begin(t, t.TempDir())
	defer s.close()
	defer friend.close()
	for _, id := range s.World.Holders(c.Cards) {
		face := *c.Faces.Get(s.World, id)
		delete(ids, face.Print)
		thing, err := exchange.Parse(exchange.Code(face.Thing))
		if err != nil || thing.Fingerprint() != face.Print {
			t.Fatalf("%v came back as %v, with %v", face.Print, thing.Fingerprint(), err)
		}
		if thing.Kind == c.KoiCard {
			friend.Send(c.Receive{Faces: []*c.Face{grow.Face(thing, c.LifeTuning.Of(tuning))}})
		}
	}
	friend.Tick()
	sent := len(s.World.Query(c.Has(c.Cards), c.Has(c.Genes)).Refresh())
	if cardsOf(friend.World) != sent || len(ids) > 0 {
		t.Errorf("%d of %d koi arrived, and these ids are gone: %v", cardsOf(friend.World), sent, ids)
	}
}
