package gardenfile

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

var (
	mutations    = flag.Int("mutations", 60, "how many changed files to try")
	mutationSeed = flag.Uint64("mutation-seed", 1, "the seed of the changes")
)

// token finds a key, or a value that is not a list or an object.
var token = regexp.MustCompile(`"[^"]*":?|-?\d[\d.e+-]*|true|false|null`)

// place is a value in the text.
type place struct{ from, to int }

// placesByField groups the values by component and key, so that a rare field is changed as often as a map's cells are.
func placesByField(text []byte) map[string][]place {
	fields := map[string][]place{}
	start := 0
	for line := range bytes.Lines(text) {
		_, name, value := splitLine(line)
		offset, key := start+len(line)-len(value), ""
		for _, at := range token.FindAllIndex(value, -1) {
			if value[at[1]-1] == ':' {
				key = string(value[at[0]:at[1]])
				if end := endOfNested(value, at[1]); end > 0 {
					fields[string(name)+key+"{}"] = append(fields[string(name)+key+"{}"], place{offset + at[1], offset + end})
				}
				continue
			}
			fields[string(name)+key] = append(fields[string(name)+key], place{offset + at[0], offset + at[1]})
		}
		start += len(line)
	}
	return fields
}

// endOfNested finds the end of a list or an object. It is 0 if none begins there.
func endOfNested(value []byte, from int) int {
	depth := 0
	for at := from; at < len(value); at++ {
		switch value[at] {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 0 && at == from {
			return 0
		}
		if depth == 0 {
			return at + 1
		}
	}
	return 0
}

func replacement(rng *rand.Rand, old []byte) string {
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	switch old[0] {
	case '"':
		return pick(`""`, `"koi"`, `"plant"`, `"national"`, `"x y"`, `"{0}%s"`)
	case 't', 'f':
		return strconv.FormatBool(old[0] == 'f')
	case '[', '{', 'n':
		return pick("null", "null", "{}", "[]", "[{}]", "[1,1]")
	default:
		return pick("0", "0", "1", "-1", "2", "5", "30", "100", "255", "-900", "999", "999999", "-999999", "1e-30", "1073741824", "-9e10")
	}
}

// mutate changes a value, or drops a line, or gives a line to another entity.
func mutate(rng *rand.Rand, text []byte, fields map[string][]place) (changed []byte, how string) {
	if rng.IntN(6) > 0 {
		keys := slices.Sorted(maps.Keys(fields))
		key := keys[rng.IntN(len(keys))]
		at := fields[key][rng.IntN(len(fields[key]))]
		with := replacement(rng, text[at.from:at.to])
		return slices.Concat(text[:at.from], []byte(with), text[at.to:]), fmt.Sprint(key, " at ", at.from, " is ", with)
	}
	lines := slices.Collect(bytes.Lines(text))
	byName := map[string][]int{}
	for n, line := range lines[1:] {
		_, name, _ := splitLine(line)
		byName[string(name)] = append(byName[string(name)], n+1)
	}
	names := slices.Sorted(maps.Keys(byName))
	pickLine := func() int {
		all := byName[names[rng.IntN(len(names))]]
		return all[rng.IntN(len(all))]
	}
	from, to := pickLine(), pickLine()
	id, name, value := splitLine(lines[from])
	if rng.IntN(2) == 0 {
		return slices.Concat(slices.Delete(lines, from, from+1)...), fmt.Sprintf("%s has no %s", id, name)
	}
	id, _, _ = splitLine(lines[to])
	return slices.Concat(slices.Insert(lines, to, fmt.Appendf(nil, "%s %s %s", id, name, value))...), fmt.Sprintf("%s gains %s", id, name)
}

func TestAChangedFileIsRefusedOrCanBePlayed(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays dozens of gardens")
	}
	text, _, err := encode(played(t))
	if err != nil {
		t.Fatal(err)
	}
	fields := placesByField(text)
	refused := 0
	for n := range *mutations {
		changed, how := mutate(rand.New(rand.NewPCG(*mutationSeed, uint64(n))), text, fields)
		t.Run(how, func(t *testing.T) {
			garden, err := decode(changed)
			if err != nil {
				refused++
				return
			}
			judgeCards(garden.World)
			playOn(t, garden.World)
		})
	}
	if refused == 0 || refused == *mutations {
		t.Errorf("%d of %d were refused, so the changes miss one side of the checks", refused, *mutations)
	}
}
