package ecs

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"reflect"
	"strconv"
	"strings"
)

// FirstVersion is that of a mod which states none, and of all data that has none.
const FirstVersion = 1

// Edition is the version of the mod that a component belongs to.
type Edition struct {
	Mod     string
	Version int
	// Migrate brings a value from an older version to this one. It is called only for versions before LastChange.
	Migrate    func(value any, from int) (any, error)
	LastChange int
}

// SetEdition says which version a component's values are of. With the zero value, that is the first.
func SetEdition(c Component, e Edition) { c.editionCell().Store(&e) }

// EditionOf is what SetEdition was given. It always has a Version, and for a mod's component a Mod.
func EditionOf(c Component) (e Edition) {
	if set := c.editionCell().Load(); set != nil {
		e = *set
	}
	e.Mod = cmp.Or(e.Mod, c.Owner())
	e.Version = max(e.Version, FirstVersion)
	return e
}

// Stamp puts a version before a value's portable form, as in `v2 {"Fear":1}`. No JSON begins with a v.
func Stamp(version int, data []byte) []byte {
	return append(fmt.Appendf(nil, "v%d ", max(version, FirstVersion)), data...)
}

// StampIfLater is Stamp, but leaves the first version's data as games without versions write and read it.
func StampIfLater(version int, data []byte) []byte {
	if version <= FirstVersion {
		return data
	}
	return Stamp(version, data)
}

// cutStamp undoes Stamp.
func cutStamp(data []byte) (version int, rest []byte, stamped bool) {
	after, marked := bytes.CutPrefix(data, []byte("v"))
	if !marked {
		return FirstVersion, data, false
	}
	digits, rest, _ := bytes.Cut(after, []byte(" "))
	version, err := strconv.Atoi(string(digits))
	if err != nil || version < FirstVersion {
		return FirstVersion, data, false
	}
	return version, rest, true
}

// MigratesJSON reports whether a saved value of some version is better read from its JSON than from its gob. That is so
// if it will be migrated, as a migration then sees the same in saves and codes, unless JSON leaves fields out.
func MigratesJSON(c Component, version int) bool {
	return max(version, FirstVersion) < EditionOf(c).LastChange && !strings.Contains(c.layout(), `json:"-"`)
}

// layoutSum changes with any field of a component's type. A gob would pass over such a change in silence.
func layoutSum(c Component) uint32 { return crc32.ChecksumIEEE([]byte(c.layout())) }

func describeLayout(t reflect.Type, seen map[reflect.Type]bool) string {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return t.Kind().String() + " " + describeElement(t, seen)
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), describeElement(t, seen))
	case reflect.Map:
		return "map " + describeLayout(t.Key(), seen) + " " + describeElement(t, seen)
	case reflect.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name+" "+describeLayout(field.Type, seen)+" "+string(field.Tag))
		}
		return "{" + strings.Join(fields, ";") + "}"
	default:
		return t.Kind().String()
	}
}

// describeElement stops at a type that holds itself.
func describeElement(t reflect.Type, seen map[reflect.Type]bool) string {
	if seen[t] {
		return t.Elem().Name()
	}
	seen[t] = true
	return describeLayout(t.Elem(), seen)
}
