package components

import (
	"slices"
	"strings"

	"nishiki/internal/lib/ecs"
)

// Tags is on a koi, eggs or any card that the player has tagged. It does not travel.
var Tags = register[TagList]("nishiki.tags", Spec{Saved: true, Snapshot: OnChange})

// The limits of tags.
const (
	MostTags   = 4  // on one thing
	LongestTag = 24 // characters
)

// TagList is a thing's tags in the order in which it got them, one to a line. As a string, it can be compared and shared.
type TagList string

// TagsOf is a thing's tags, in either world.
func TagsOf(w *World, id ID) TagList {
	if tags := ecs.Peek(Tags, w, id); tags != nil {
		return *tags
	}
	return ""
}

// All lists the tags.
func (t TagList) All() []string {
	if t == "" {
		return nil
	}
	return strings.Split(string(t), "\n")
}

// Has reports whether a tag is among them.
func (t TagList) Has(tag string) bool {
	for own := range strings.SplitSeq(string(t), "\n") {
		if own == tag {
			return tag != ""
		}
	}
	return false
}

// With adds a tag at the end, unless it is there.
func (t TagList) With(tag string) TagList {
	if t.Has(tag) {
		return t
	}
	return TagList(strings.Join(append(t.All(), tag), "\n"))
}

// Without takes a tag away.
func (t TagList) Without(tag string) TagList {
	return TagList(strings.Join(slices.DeleteFunc(t.All(), func(own string) bool { return own == tag }), "\n"))
}

// Tag gives a tag to koi and cards, or takes it away.
type Tag struct {
	Things []ID
	Name   string
	Off    bool
}

// CommandName is "nishiki.tag".
func (Tag) CommandName() string { return "nishiki.tag" }
