package challenge_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
)

const extra = `title = "Extra"
[extra]
title = "T"
hint = "H"
picture = "Kohaku"
needs.variety = "Kohaku"
`

func load(t *testing.T, name, text string) (*challenge.Book, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "challenges", "requests"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "challenges", name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	files, err := assets.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return challenge.Load(files)
}

func TestAFileAddsAChapterHoweverItIsWritten(t *testing.T) {
	var first *challenge.Challenge
	for _, text := range []string{
		extra + "needs.red_at_least = 60\nafter = 'first_card'\ngives.plants = ['water lily']",
		"\ufeff" + strings.ReplaceAll(extra+"needs.red_at_least = '60'\nafter = ['first_card']\ngives = {plants = 'Water_Lily'}", "\n", "\r\n"),
		strings.Replace(extra, `needs.variety = "Kohaku"`, "after = [\n'first_card', # why\n]\n[extra.needs]\nvariety = 'kohaku'\nred_at_least = 60\n[extra.gives]\nplants = 'water lily'", 1),
	} {
		book, err := load(t, "9-extra.toml", text)
		if err != nil {
			t.Fatal(err)
		}
		added := book.Chapters[len(challenge.Default().Chapters)].Challenges[0]
		if first == nil {
			first = added
		}
		if len(added.Needs) != 2 || len(added.Gives.Plants) != 1 || !reflect.DeepEqual(added, first) {
			t.Errorf("got %+v, want %+v", added, first)
		}
	}
}

func TestAnEmptyOverrideTakesAChapterOut(t *testing.T) {
	book, err := load(t, "7-masterworks.toml", "")
	if err != nil || len(book.Chapters) != len(challenge.Default().Chapters)-1 {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeIsNamedWithItsFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		extra + "needs.red_atleast = 60":                               ":7: a challenge has no key \"needs.red_atleast\"; the nearest is needs.red_at_least",
		extra + "needs.red_at_least = 0.6":                             ":7: needs.red_at_least: must be a whole number from 0 to 100",
		extra + "needs.shows = ['sparkle']":                            `:7: needs.shows: "sparkle" is not one of plain,`,
		extra + "needs.ground = ['red', 'white']":                      ":7: needs.ground: takes one value",
		extra + "needs.parents = 'Kohaku'":                             ":7: needs.parents: takes two varieties",
		extra + "needs.no_parent = 'Goldfish'":                         `:7: needs.no_parent: "Goldfish" is not one of Kohaku,`,
		extra + "gives.items = 'gnome'":                                `:7: gives.items: "gnome" is not one of rock,`,
		extra + "gives.land = nan":                                     ":7: gives.land: must be a number",
		extra + "gives.koi = 'Kohaku ginrin=Q'":                        ":7: gives.koi: gene ginrin takes",
		extra + "gives.koi = 'Goldfish'":                               ":7: gives.koi: unknown variety",
		extra + "after = 'first_cart'":                                 `:7: no challenge is called "first_cart"; the nearest is first_card`,
		extra + "after = 'extra'":                                      ":7: extra can never open: extra after extra",
		extra + "hint = 'again'":                                       ":7: extra.hint is given twice",
		extra + "story = no quotes":                                    ":7: ",
		extra + "story = \u201cKoi\u201d":                              ":7: column 9 has the curly quote",
		extra + "story\u00a0= 'Koi'":                                   ":7: column 6 has the character no-break space",
		extra + "story = 'Caf\xe9'":                                    ":7: this line is not in UTF-8",
		extra + "after = 'first_card\u200b'":                           `:7: no challenge is called "first_card\u200b"`,
		extra + "[first_card]":                                         ":7: there is a challenge called first_card already, at challenges/1-first-ripples.toml:3",
		extra + "[[challenge]]":                                        ":7: [[challenge]] is not used here",
		extra + "[bare]\ntitle = 'T'":                                  ":7: the challenge bare has no hint",
		extra + "needs.pigments = ['red', 'red', 'red', 'red', 'red']": ":7: a challenge has at most 5 needs",
		extra + "needs.edges_at_least = 13":                            ":7: needs.edges_at_least: must be a whole number from 0 to 12 (points)",
		extra + "needs.unshown = 1":                                    ":7: a challenge has no key",
		"hint = 'H'":                                                   ":1: a chapter has a title and an about",
		strings.TrimPrefix(extra, `title = "Extra"`):                   ":1: the chapter has no title",
	} {
		if _, err := load(t, "9-extra.toml", text); err == nil || !strings.Contains(err.Error(), "9-extra.toml"+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAModThatTakesAChapterOutIsNotBrokenByNewerChallenges(t *testing.T) {
	// The release has no challenge after this one.
	first, _ := assets.Builtin("challenges/1-first-ripples.toml")
	book, err := load(t, "1-first-ripples.toml", strings.Replace(string(first), "[grown_up]", "[of_age]\ntitle = 'Of age'\nhint = 'Wait.'", 1))
	if err != nil {
		t.Fatal(err)
	}
	if book.Find("nishiki.all_round") != nil || book.Find("nishiki.life_work") != nil || book.Find("living_jewel") == nil {
		t.Error("the book has challenges that could never open, or has lost others")
	}
}

const patron = `[patron.miller]
who = "The miller"
title = "T"
story = "Fine {koi}."
`

func TestAFileAddsAPatron(t *testing.T) {
	book, err := load(t, "requests/mine.toml", patron+"varieties = 'chagoi'\njudges = 'body'\ngives.items = 'rock'")
	if err != nil {
		t.Fatal(err)
	}
	request, asked := book.Draw(0, challenge.Modest, nil, rand.New(rand.NewPCG(1, 1)))
	if !asked {
		t.Fatal("nobody asks")
	}
	if got := book.Ask(
		request,
	); got.Says.Story.String() != "Fine Chagoi." || got.Needs[1].Kind != challenge.BodyAtLeast ||
		got.Gives.Cards() != 1 {
		t.Errorf("got %+v", got)
	}
	if challenge.Default().Ask(request) != nil {
		t.Error("the request outlives its mod")
	}
}

func TestAMistakeInARequestIsNamedWithItsFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		patron + "judge = 'body'":                      `:5: a patron has no key "judge"; the nearest is judges`,
		patron + "judges = 'fins'":                     `:5: judges: "fins" is not one of points,`,
		patron + "varieties = 'Goldfish'":              `:5: varieties: "Goldfish" is not one of`,
		patron + "varieties = 'Tancho Kujaku'":         ":1: patron.miller asks for Tancho Kujaku, which has no heading",
		patron + "genes = 'ginrin=Q'":                  ":5: genes: gene ginrin takes",
		patron + "needs.age = 'fry'":                   ":1: patron.miller cannot ask for a fry",
		patron + "from = -1":                           ":5: from: must be a whole number",
		patron + "who = 'Again'":                       ":5: patron.miller.who is given twice",
		patron + "[variety.Goldfish]":                  `:5: "Goldfish" is not one of`,
		patron + "[variety.Tancho_Kujaku]":             ":5: variety.Tancho_Kujaku needs a hint",
		patron + "[gift.mine]\ngives.koi = 'Goldfish'": ":6: gives.koi: unknown variety",
		patron + "[guest.mine]":                        `:5: a heading here begins with patron, variety or gift`,
		"[patron.mute]":                                ":1: patron.mute needs a who",
		"title = 'T'":                                  ":1: a heading here is",
	} {
		if _, err := load(t, "requests/mine.toml", text); err == nil || !strings.Contains(err.Error(), "mine.toml"+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
