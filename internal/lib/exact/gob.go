package exact

import (
	"encoding/json"
	"errors"
	"math"
	"math/bits"
)

// FromGob turns a stream of one gob struct into this package's JSON. It needs no Go type, because a gob describes
// its own types. The format is in the documentation of encoding/gob, under "Encoding Details".
func FromGob(data []byte) ([]byte, error) {
	r := gobReader{data: data, types: map[int64]gobType{}}
	for !r.failed {
		r.uint() // the message's length
		id := r.int()
		if id < 0 {
			r.types[-id] = r.definition()
			continue
		}
		tree := r.value(id, 0)
		if !r.failed {
			return text(tree), nil
		}
	}
	return nil, errors.New("it is not a gob of plain data")
}

// The ids of the types that every gob knows.
const (
	boolID = iota + 1
	intID
	uintID
	floatID
	bytesID
	stringID
)

// The forms of a type, in the order of the fields of gob's wireType. Later ones encode themselves as bytes.
const (
	arrayForm = iota
	sliceForm
	structForm
	mapForm
)

// zeros are the values of the fields that a gob leaves out. Those of other types are null.
var zeros = map[int64]any{boolID: false, intID: 0, uintID: 0, floatID: 0, stringID: ""}

const deepest = 10_000

type gobType struct {
	form      int
	key, elem int64
	fields    []gobField
}

type gobField struct {
	name string
	id   int64
}

// gobReader gives zeros once it has failed, which ends every loop.
type gobReader struct {
	data   []byte
	types  map[int64]gobType
	failed bool
}

func (r *gobReader) fail() { r.data, r.failed = nil, true }

func (r *gobReader) take(n int) []byte {
	if n > len(r.data) {
		r.fail()
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *gobReader) uint() (n uint64) {
	first := r.take(1)[0]
	if first < 128 {
		return uint64(first)
	}
	for _, b := range r.take(256 - int(first)) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (r *gobReader) int() int64 {
	n := r.uint()
	return int64(n>>1) ^ -int64(n&1)
}

// count reads how many things follow. Each takes a byte at least.
func (r *gobReader) count() int {
	n := r.uint()
	if n > uint64(len(r.data)) {
		r.fail()
		return 0
	}
	return int(n)
}

func (r *gobReader) bytes() []byte { return r.take(r.count()) }

// fields calls read with the number of each field that a struct has sent.
func (r *gobReader) fields(read func(number int)) {
	number := -1
	for step := r.uint(); step != 0; step = r.uint() {
		number += int(min(step, math.MaxUint16))
		read(number)
	}
}

// field reads a name and an id. The head of every definition has the same shape.
func (r *gobReader) field() (f gobField) {
	r.fields(func(number int) {
		if number == 0 {
			f.name = string(r.bytes())
		} else {
			f.id = r.int()
		}
	})
	return f
}

func (r *gobReader) definition() (t gobType) {
	r.fields(func(form int) {
		t.form = form
		r.fields(func(number int) {
			switch {
			case number == 0:
				r.field()
			case form == structForm:
				for range r.count() {
					t.fields = append(t.fields, r.field())
				}
			case form == mapForm && number == 1:
				t.key = r.int()
			case form == arrayForm && number == 2:
				r.int() // the length, which each value repeats
			default:
				t.elem = r.int()
			}
		})
	})
	return t
}

func (r *gobReader) value(id int64, depth int) any {
	switch id {
	case boolID:
		return r.uint() != 0
	case intID:
		return r.int()
	case uintID:
		return r.uint()
	case floatID:
		return float(math.Float64frombits(bits.ReverseBytes64(r.uint())), 64)
	case bytesID:
		return r.bytes()
	case stringID:
		return string(r.bytes())
	}
	t, defined := r.types[id]
	if !defined || depth > deepest {
		r.fail()
		return nil
	}
	return r.composite(t, depth+1)
}

func (r *gobReader) composite(t gobType, depth int) any {
	switch t.form {
	case arrayForm, sliceForm:
		list := []any{}
		for n := r.count(); n > 0 && !r.failed; n-- {
			list = append(list, r.value(t.elem, depth))
		}
		return list
	case mapForm:
		pairs := []json.RawMessage{}
		for n := r.count(); n > 0 && !r.failed; n-- {
			pairs = append(pairs, text([]any{r.value(t.key, depth), r.value(t.elem, depth)}))
		}
		return sorted(pairs)
	case structForm:
		fields := map[string]any{}
		for _, field := range t.fields {
			fields[field.name] = zeros[field.id]
		}
		r.fields(func(number int) {
			if number >= len(t.fields) {
				r.fail()
				return
			}
			fields[t.fields[number].name] = r.value(t.fields[number].id, depth)
		})
		return fields
	default:
		return r.bytes()
	}
}
