package play

import (
	"strings"

	"nishiki/internal/lib/profile"
)

// sampledOwners places the memory that nothing can weigh, by the function that allocated it. The first match counts.
// An entry without a path is for code whose memory is weighed, so that nothing is counted twice.
var sampledOwners = []struct {
	prefix string
	path   []string
}{
	{"github.com/hajimehoshi/ebiten/v2/internal/shader", []string{"Ebitengine", "shaders"}},
	{"github.com/hajimehoshi/ebiten/v2/internal/graphicscommand", []string{"Ebitengine", "queues of commands"}},
	{"github.com/hajimehoshi/ebiten/v2/text", []string{"interface", "fonts"}},
	{"github.com/hajimehoshi/", []string{"Ebitengine", "images, input and the driver"}},
	{"github.com/ebitengine/", []string{"Ebitengine", "images, input and the driver"}},
	{"github.com/go-text/", []string{"interface", "fonts"}},
	{"nishiki/render/internal/widget", []string{"interface", "widgets"}},
	{"nishiki/render/internal/input", []string{"interface", "input"}},
	{"nishiki/render/internal/paint.source", []string{"renderer", "text of shaders"}},
	{"nishiki/render/ui", []string{"interface", "screens and cards"}},
	{"nishiki/render/devui", []string{"interface", "panels"}},
	{"nishiki/assets", []string{"assets"}},
	{"nishiki/internal/lib/datafile", []string{"assets"}},
	{"nishiki/internal/lib/textfile", []string{"assets"}},
	{"nishiki/internal/lib/tomlwalk", []string{"assets"}},
	{"github.com/pelletier/", []string{"assets"}},
	{"go.starlark.net/", []string{"mods", "scripts"}},
	{"nishiki/internal/lib/sandbox", []string{"mods", "scripts"}},
	{"nishiki/internal/script", []string{"mods", "scripts"}},
	{"nishiki/internal/lib/ecs.gather", []string{"queries"}},
	{"nishiki/internal/lib/ecs.(*Query)", []string{"queries"}},
	{"nishiki/internal/lib/ecs.(*column[", []string{"saver"}},
	{"nishiki/internal/save", []string{"saver"}},
	{"go.etcd.io/", []string{"saver"}},
	{"nishiki/systems", []string{"working state of systems"}},
	{"github.com/alecthomas/", []string{"command line"}},
	{"github.com/google/pprof", nil},
	{"github.com/yohamta/", nil},
	{"github.com/jfreymuth/", nil},
	{"nishiki/", nil},
	{"nishiki.", nil},
}

// sampledOwner is where the Memory panel lists what a function has allocated, or nil. Unknown code is a Go mod's.
func sampledOwner(function string) []string {
	for _, owner := range sampledOwners {
		if strings.HasPrefix(function, owner.prefix) {
			return owner.path
		}
	}
	function, _, _ = strings.Cut(function, "[")
	slash := strings.LastIndex(function, "/") + 1
	name, _, _ := strings.Cut(function[slash:], ".")
	return []string{"mods", function[:slash] + name}
}

// addSampled adds the sampled owners to a heap. modData is what mods' components point to, which is weighed already.
func addSampled(heap *profile.Owner, sampled *profile.Heap, modData int64) {
	heap.Add(profile.Bytes{Asked: sampled.Unsampled, Held: sampled.Unsampled}, "tables from the program's start")
	var mods int64
	for function, bytes := range sampled.InUse() {
		if path := sampledOwner(function); path != nil && path[0] == "mods" {
			mods += bytes
		}
	}
	for function, bytes := range sampled.InUse() {
		path := sampledOwner(function)
		if path == nil {
			continue
		}
		if path[0] == "mods" {
			bytes = int64(float64(bytes) * float64(max(mods-modData, 0)) / float64(max(mods, 1)))
		}
		heap.Add(profile.Bytes{Asked: bytes, Held: bytes}, path...)
	}
}
