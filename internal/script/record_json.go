package script

import (
	"encoding/json"
	"errors"
)

// plain is the datum as encoding/json has it in an any.
func (d Datum) plain() any {
	switch d.Form {
	case switchForm:
		return d.Number != 0
	case textForm:
		return d.Text
	case listForm:
		items := make([]any, len(d.Items))
		for i, item := range d.Items {
			items[i] = item.plain()
		}
		return items
	default:
		return d.Number
	}
}

func (r Record) plain() map[string]any {
	fields := make(map[string]any, len(r))
	for _, field := range r {
		fields[field.Name] = field.Value.plain()
	}
	return fields
}

// MarshalJSON writes an object.
func (r Record) MarshalJSON() ([]byte, error) { return json.Marshal(r.plain()) }

// UnmarshalJSON reads an object of any fields that a script could have.
func (r *Record) UnmarshalJSON(data []byte) error {
	var fields any
	err := json.Unmarshal(data, &fields)
	if err == nil {
		*r, err = recordOfPlain(fields)
	}
	return err
}

func recordOfPlain(value any) (r Record, err error) {
	fields, is := value.(map[string]any)
	if !is {
		return nil, errors.New("it has no fields")
	}
	for _, name := range sortedKeys(fields) {
		datum, err := datumOfPlain(fields[name], true)
		if err != nil {
			return nil, err
		}
		r = append(r, Field{name, datum})
	}
	return r, nil
}

func datumOfPlain(value any, top bool) (Datum, error) {
	switch value := value.(type) {
	case float64:
		return Datum{Number: value + 0}, nil
	case bool:
		return switchDatum(value), nil
	case string:
		return Datum{Form: textForm, Text: value}, nil
	case []any:
		list := Datum{Form: listForm}
		for _, item := range value {
			datum, err := datumOfPlain(item, false)
			if err != nil {
				return Datum{}, err
			}
			list.Items = append(list.Items, datum)
		}
		if top {
			return list, nil
		}
	}
	return Datum{}, errors.New("a script's field cannot hold it")
}
