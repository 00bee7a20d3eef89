package systems_test

import (
	"slices"
	"strings"
	"testing"

	c "nishiki/components"
)

func (p *pond) wantTags(id c.ID, want ...string) {
	p.t.Helper()
	if got := c.TagsOf(p.World, id).All(); !slices.Equal(got, want) {
		p.t.Errorf("%d has the tags %q, want %q", id, got, want)
	}
}

func TestTagsStayBetweenWaterAndCardAndAreUndone(t *testing.T) {
	p := settled(t)
	koi := p.residents()[:2]
	tag := func(name string) c.Tag { return c.Tag{Things: koi[:1], Name: name} }
	p.run(0, c.Tag{Things: []c.ID{koi[0], koi[1], koi[1], c.Garden}, Name: " 錦 "}, c.Stow{Things: koi[:1], To: c.Storage}, tag("b"))
	p.wantTags(koi[0], "錦", "b")
	p.wantTags(koi[1], "錦")
	p.wantTags(c.Garden)

	p.run(0, tag("two\nlines"), tag(strings.Repeat("x", c.LongestTag+1)), tag(""), tag("c"), tag("d"), tag("e"))
	p.wantNotice("has 4 tags already")
	p.run(0, c.MoveKoi{Koi: koi[:1], To: p.Shore.MainPond}, c.Tag{Things: koi, Name: "錦", Off: true})
	p.wantTags(koi[0], "b", "c", "d")
	p.wantTags(koi[1])
	p.run(0, c.Undo{})
	p.wantTags(koi[0], "錦", "b", "c", "d")
	p.wantTags(koi[1], "錦")
}

func TestFryGetTheTagsThatTheirParentsShareOrElseTheFirstOfEach(t *testing.T) {
	p := settled(t, "life.court_time=1", "life.hatch_time=1", "life.fewest_fry=2", "life.most_fry=2")
	koi := p.living(p.Shore.MainPond)
	crosses := []struct {
		first, second c.TagList
		want          []string
	}{
		{"a\nb\nc", "c\nd\nb", []string{"b", "c"}},
		{"a\nsell", "d\nkeep", []string{"a", "d"}},
		{"", "d\nkeep", []string{"d"}},
		{"", "", nil},
	}
	for n, cross := range crosses {
		for side, tags := range [...]c.TagList{cross.first, cross.second} {
			for _, tag := range tags.All() {
				p.Send(c.Tag{Things: []c.ID{koi[2*n+side]}, Name: tag})
			}
		}
		p.Send(c.Mate{First: koi[2*n], Second: koi[2*n+1]})
	}
	p.run(2.5)
	for n, cross := range crosses {
		parent, _ := c.FingerprintOf(p.World, koi[2*n])
		fry := slices.DeleteFunc(p.all(c.Has(c.Parentages), c.Has(c.Poses)), func(id c.ID) bool {
			parents := c.Parentages.Get(p.World, id)
			return parents.First != parent && parents.Second != parent
		})
		if len(fry) == 0 {
			t.Errorf("cross %d has no fry", n)
		}
		for _, id := range fry {
			p.wantTags(id, cross.want...)
		}
	}
}

func TestFilingInANewFolderIsOneStepToUndo(t *testing.T) {
	p := settled(t)
	koi := p.residents()[:2]
	p.run(0, c.Stow{Things: koi[:1], To: c.Hand})
	p.run(0, c.FileInNewFolder{Folder: c.MakeFolder{Parent: c.Storage, Name: " "}, Things: koi})
	p.wantNotice("cannot be empty")
	p.run(0, c.FileInNewFolder{Folder: c.MakeFolder{Parent: c.Storage, Name: "Best"}, Things: koi})
	library := c.Libraries.Get(p.World, c.Garden)
	for _, id := range koi {
		if got := library.Path(c.Cards.Get(p.World, id).Folder); got != "Best" {
			t.Errorf("%d lies in %q", id, got)
		}
	}
	p.run(0, c.Undo{})
	if len(library.Folders) != 0 || c.Cards.Get(p.World, koi[0]).Folder != c.Hand || c.Poses.Get(p.World, koi[1]) == nil {
		t.Errorf("after undo the folders are %v, and the card is %v", library.Folders, c.Cards.Get(p.World, koi[0]))
	}
}
