package gardenfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

// travels reports whether a file holds a component as it is. Notes are about one machine's play, such as its journal and
// its waiting commands. A card's looks are judged again on arrival. What mods have added travels as it does on a card.
func travels(component c.Component) bool {
	own := component.Owner() == origin.Game && component.Spec().Saved
	return own && !ecs.IsNote(component) && component != c.Component(c.Phenotypes) && !moddata.Keeps(component)
}

// Encode makes the file of a saved garden, and names the mods' data that was too large for it. It fails if a friend's
// game would refuse the file.
func Encode(garden Garden) (file []byte, leftOut []string, err error) {
	text, leftOut, err := encode(garden)
	if err != nil {
		return nil, nil, err
	}
	file = pack(text)
	text, err = unpack(file)
	if err == nil {
		_, err = decode(text)
	}
	return file, leftOut, err
}

func encode(garden Garden) (text []byte, leftOut []string, err error) {
	w := garden.World
	var out bytes.Buffer
	values := json.NewEncoder(&out)
	err = values.Encode(heading{Name: garden.Name, LastID: ecs.LastID(w)})
	write := func(id c.ID, component c.Component, value any) {
		if err == nil {
			fmt.Fprintf(&out, "%d %s ", id, component.Name())
			err = values.Encode(value)
		}
	}
	for _, id := range ecs.All(w) {
		ecs.Inspect(w, id, func(component c.Component, value reflect.Value) {
			if travels(component) {
				write(id, component, value.Interface())
			}
		})
		extras, left := moddata.Pack(w, id)
		if extras != koicode.Extras("") {
			write(id, moddata.Extras, extras)
		}
		leftOut = append(leftOut, left...)
	}
	slices.Sort(leftOut)
	return out.Bytes(), slices.Compact(leftOut), err
}
