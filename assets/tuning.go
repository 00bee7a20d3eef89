package assets

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Tuning holds a value for every tunable. It never changes, so threads share it freely.
type Tuning struct {
	values []reflect.Value // a pointer to each section's struct
	trace  *Trace          // nil unless reads are noted
}

// Defaults returns the embedded tuning.
func Defaults() *Tuning {
	t, err := readDefaults()
	if err != nil {
		panic(err)
	}
	return t
}

// With returns a copy in which one key has another value, written as on the command line.
func (t *Tuning) With(key, value string) (*Tuning, error) {
	s, _, err := locate(key)
	if err != nil {
		return nil, err
	}
	next := &Tuning{values: slices.Clone(t.values)}
	next.values[s] = clone(t.values[s])
	if err := next.set(key, value); err != nil {
		return nil, err
	}
	return next, nil
}

// Copy returns the same values at new addresses. Caches that compare addresses are therefore rebuilt for it.
func (t *Tuning) Copy() *Tuning {
	next := &Tuning{}
	for _, values := range t.values {
		next.values = append(next.values, clone(values))
	}
	return next
}

func clone(pointer reflect.Value) reflect.Value {
	twin := reflect.New(pointer.Type().Elem())
	twin.Elem().Set(pointer.Elem())
	return twin
}

// Changes lists the values that differ from an earlier tuning's.
func (t *Tuning) Changes(before *Tuning) (changes []Setting) {
	for s, section := range sections {
		for field, tunable := range section.tunables {
			if now := t.values[s].Elem().Field(field); !now.Equal(before.values[s].Elem().Field(field)) {
				changes = append(changes, Setting{tunable.Key, fmt.Sprint(now)})
			}
		}
	}
	return changes
}

// Value is a key's value, written as With reads it, or "" if there is no such key.
func (t *Tuning) Value(key string) string {
	s, field, err := locate(key)
	if err != nil {
		return ""
	}
	return fmt.Sprint(t.values[s].Elem().Field(field))
}

func (t *Tuning) set(key, value string) error {
	s, field, err := locate(key)
	if err != nil {
		return err
	}
	if err := sections[s].tunables[field].parse(value, t.values[s].Elem().Field(field)); err != nil {
		return fmt.Errorf("%s %w", key, err)
	}
	return nil
}

// Tunables lists every registered key in alphabetical order.
func Tunables() []Tunable {
	var all []Tunable
	for _, s := range sections {
		all = append(all, s.tunables...)
	}
	slices.SortFunc(all, func(a, b Tunable) int { return strings.Compare(a.Key, b.Key) })
	return all
}

func locate(key string) (section, field int, err error) {
	for section, s := range sections {
		if field := slices.IndexFunc(s.tunables, func(t Tunable) bool { return t.Key == key }); field >= 0 {
			return section, field, nil
		}
	}
	var keys []string
	for _, t := range Tunables() {
		keys = append(keys, t.Key)
	}
	return 0, 0, fmt.Errorf("no tunable is called %q; the nearest is %s", key, Nearest(key, keys))
}

// Nearest picks the name that shares the largest part of its letter pairs with a mistyped one.
func Nearest(typed string, names []string) string {
	typed = strings.ToLower(typed)
	best, bestShare := "", -1.0
	for _, name := range names {
		shared := 0
		for i := range len(name) - 1 {
			if strings.Contains(typed, name[i:i+2]) {
				shared++
			}
		}
		if share := float64(shared) / float64(len(name)+len(typed)); share > bestShare {
			best, bestShare = name, share
		}
	}
	return best
}
