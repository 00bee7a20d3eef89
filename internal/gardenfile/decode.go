package gardenfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
)

// decoder builds a world from lines that each have an entity's id, a component's name and its value.
type decoder struct {
	world     *c.World
	checker   checker
	listBytes int
	layouts   map[string]bool

	// The entity that is being read.
	id    c.ID
	names []string
	parts []c.Part
}

// decode checks each value as it comes, and then the garden as a whole.
func decode(text []byte) (Garden, error) {
	first, lines, _ := bytes.Cut(text, []byte("\n"))
	head, err := decodeHeading(first)
	if err != nil {
		return Garden{}, err
	}
	if err := checkCounts(lines); err != nil {
		return Garden{}, err
	}
	d := decoder{world: ecs.NewWorld(), checker: checker{lastID: head.LastID}, layouts: map[string]bool{}}
	for line := range bytes.Lines(bytes.TrimSpace(lines)) {
		if err := d.take(line); err != nil {
			return Garden{}, err
		}
	}
	if err := d.finishEntity(); err != nil {
		return Garden{}, err
	}
	ecs.SkipTo(d.world, head.LastID)
	return Garden{Name: head.Name, World: d.world}, checkGarden(d.world)
}

func decodeHeading(line []byte) (head heading, err error) {
	if len(line) > mostTextBytes || json.Unmarshal(line, &head) != nil {
		return head, because(ErrDamaged, "refusals.garden_file.bad_heading")
	}
	if err := names.Check(head.Name); err != nil {
		return head, because(ErrDamaged, "refusals.garden_file.garden_name", err)
	}
	if head.LastID > mostLastID {
		return head, because(ErrTooLarge, "refusals.garden_file.high_ids", uint64(mostLastID))
	}
	return head, nil
}

func splitLine(line []byte) (id, name, value []byte) {
	id, rest, _ := bytes.Cut(line, []byte(" "))
	name, value, _ = bytes.Cut(rest, []byte(" "))
	return id, name, value
}

// checkCounts refuses a garden with too much in it, before any of it is decoded.
func checkCounts(lines []byte) error {
	var things, koi, placed int
	var last []byte
	for line := range bytes.Lines(lines) {
		id, name, _ := splitLine(line)
		if !bytes.Equal(id, last) {
			things++
			last = id
		}
		switch string(name) {
		case c.Poses.Name():
			koi++
		case c.Placements.Name():
			placed++
		}
		switch {
		case things > mostThings:
			return because(ErrTooLarge, "refusals.garden_file.most_things", mostThings)
		case koi > mostSwimming:
			return because(ErrTooLarge, "refusals.garden_file.most_swimming", mostSwimming)
		case placed > mostPlaced:
			return because(ErrTooLarge, "refusals.garden_file.most_placed", mostPlaced)
		}
	}
	return nil
}

// These leave room over the game's own limits, for wild koi in the stream and for items.
const mostSwimming, mostPlaced = c.MostKoi + 1024, 2 * c.MostPlants

func (d *decoder) take(line []byte) error {
	const longestName = 64
	number, rawName, data := splitLine(line)
	id, err := strconv.ParseUint(string(number[:min(len(number), longestName)]), 10, 64)
	if err != nil || c.ID(id) < max(d.id, c.Garden) || c.ID(id) > d.checker.lastID {
		return because(ErrDamaged, "refusals.garden_file.ids_unordered")
	}
	if c.ID(id) != d.id {
		if err := d.finishEntity(); err != nil {
			return err
		}
		d.id = c.ID(id)
	}
	name := string(rawName[:min(len(rawName), longestName)])
	component := ecs.Called(name)
	switch {
	case component == nil && strings.HasPrefix(name, "nishiki."):
		return because(ErrNewer, "refusals.garden_file.component", fmt.Sprintf("%q", name))
	case component == nil || !travels(component) && component != c.Component(moddata.Extras):
		return because(ErrDamaged, "refusals.garden_file.foreign_component", id, fmt.Sprintf("%q", name))
	case slices.Contains(d.names, name):
		return because(ErrDamaged, "refusals.garden_file.component_twice", id, fmt.Sprintf("%q", name))
	}
	value, err := d.decodeValue(ecs.TypeOf(component), data)
	if err == nil {
		err = d.checker.check(value)
	}
	if err != nil {
		return explain(d.id, name, err)
	}
	d.names = append(d.names, name)
	d.parts = append(d.parts, ecs.PartOf(component, value))
	return nil
}

// explain says where a flaw is. Flaws that have no reason of their own count as damage.
func explain(id c.ID, component string, flaw error) error {
	const longest = 200 // the flaw may quote the file
	if errors.Is(flaw, ErrNewer) || errors.Is(flaw, ErrTooLarge) {
		return flaw
	}
	return because(ErrDamaged, "refusals.garden_file.thing", id, component, names.Printable(fmt.Sprintf("%.*s", longest, flaw.Error())))
}

func (d *decoder) decodeValue(of reflect.Type, data []byte) (reflect.Value, error) {
	d.listBytes += weigh(of, data)
	if d.listBytes > mostListBytes {
		return reflect.Value{}, because(ErrTooLarge, "refusals.garden_file.most_memory", mostListBytes>>20)
	}
	value := reflect.New(of)
	from := json.NewDecoder(bytes.NewReader(data))
	from.DisallowUnknownFields()
	if err := from.Decode(value.Interface()); err != nil {
		// The library has no type for this error.
		if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return reflect.Value{}, because(ErrNewer, "refusals.garden_file.field", fmt.Sprintf("%.60s", field))
		}
		return reflect.Value{}, err
	}
	if len(bytes.TrimSpace(data[from.InputOffset():])) > 0 {
		return reflect.Value{}, assets.Refusal("refusals.garden_file.something_follows_value")
	}
	return value.Elem(), nil
}

func (d *decoder) finishEntity() error {
	if d.id == c.Nobody {
		return nil
	}
	if layout := strings.Join(d.names, " "); d.id == c.Garden || !d.layouts[layout] {
		if err := checkLayout(d.id, d.names); err != nil {
			return explain(d.id, "its components", err)
		}
		d.layouts[layout] = d.id != c.Garden
	}
	if len(d.layouts) > mostLayouts {
		return because(ErrTooLarge, "refusals.garden_file.most_layouts", mostLayouts)
	}
	ecs.SkipTo(d.world, d.id-1)
	d.world.Create(d.parts...)
	d.names, d.parts = d.names[:0], d.parts[:0]
	return nil
}
