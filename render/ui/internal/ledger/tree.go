package ledger

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// Branch is a folder in a Tree. Those directly in storage have depth 1.
type Branch struct {
	c.Folder
	Depth int
	Forks bool // it has folders in it
	Shut  bool // and they are not listed
}

// Tree lists the player's folders, each followed by those in it, by name.
type Tree struct {
	branches []Branch
	deepest  int
	shut     map[c.FolderID]bool
	version  int
}

// Branches is the list, and the greatest depth in it.
func (t *Tree) Branches(l *Ledger) (branches []Branch, deepest int) {
	if t.version != l.Version {
		children := map[c.FolderID][]c.Folder{}
		for _, f := range l.Library.Folders {
			children[f.Parent] = append(children[f.Parent], f)
		}
		t.version = l.Version
		t.branches = nil
		t.deepest = 0
		t.grow(children, c.Storage, 1)
	}
	return t.branches, t.deepest
}

func (t *Tree) grow(children map[c.FolderID][]c.Folder, parent c.FolderID, depth int) {
	order := assets.Collator()
	slices.SortFunc(children[parent], func(a, b c.Folder) int {
		return cmp.Or(order.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	for _, f := range children[parent] {
		t.branches = append(t.branches, Branch{f, depth, len(children[f.ID]) > 0, t.shut[f.ID]})
		t.deepest = max(t.deepest, depth)
		if !t.shut[f.ID] {
			t.grow(children, f.ID, depth+1)
		}
	}
}

// Shut hides what is in a folder, or shows it again.
func (t *Tree) Shut(id c.FolderID, shut bool) {
	if t.shut == nil {
		t.shut = map[c.FolderID]bool{}
	}
	t.shut[id], t.version = shut, 0
}
