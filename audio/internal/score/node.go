package score

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// node is the value on one line of a file. Its methods' errors follow the key's name, as in "hz must be…".
type node struct{ *unstable.Node }

func (n node) String() string {
	switch n.Kind {
	case unstable.Array:
		var items []string
		for _, item := range n.items() {
			items = append(items, item.String())
		}
		return "[" + strings.Join(items, ", ") + "]"
	case unstable.InlineTable:
		return "{…}"
	case unstable.String:
		return strconv.Quote(string(n.Data))
	}
	return string(n.Data)
}

// items are an array's, or else the value alone.
func (n node) items() (items []node) {
	if n.Kind != unstable.Array {
		return []node{n}
	}
	for child := n.Children(); child.Next(); {
		items = append(items, node{child.Node()})
	}
	return items
}

// Parse reads a number in the range.
func (s Spec) Parse(text string) (float32, error) {
	x, err := strconv.ParseFloat(text, 32)
	if err != nil || !(float32(x) >= s.Min && float32(x) <= s.Max) {
		return 0, fmt.Errorf("must be a number from %g to %s, not %s", s.Min, strings.TrimSpace(fmt.Sprintf("%g %s", s.Max, s.Unit)), text)
	}
	return float32(x), nil
}

func (n node) number(s Spec) (float32, error) { return s.Parse(n.String()) }

func (n node) numbers(s Spec) (numbers []float32, err error) {
	for _, item := range n.items() {
		x, err := item.number(s)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}

func (n node) between(s Spec, v *Value) error {
	ends, err := n.numbers(s)
	if err != nil {
		return err
	}
	if len(ends) != 1 && len(ends) != 2 {
		return fmt.Errorf("must be one number, or two to draw between, not %s", n)
	}
	v.From, v.To = slices.Min(ends), slices.Max(ends)
	return nil
}

// rows reads an array of arrays that each have a number for every column.
func (n node) rows(columns ...Spec) (rows [][]float32, err error) {
	var names []string
	for _, column := range columns {
		names = append(names, column.Name)
	}
	misshapen := fmt.Errorf("must be a list such as [[%s], [%[1]s]], not %s", strings.Join(names, ", "), n)
	for _, item := range n.items() {
		cells := item.items()
		if len(cells) != len(columns) {
			return nil, misshapen
		}
		row := make([]float32, len(cells))
		for i, cell := range cells {
			if row[i], err = cell.number(columns[i]); err != nil {
				return nil, fmt.Errorf("has the row %s, whose %s %w", item, names[i], err)
			}
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil, misshapen
	}
	return rows, nil
}

func (n node) curve(x, y Spec) (curve Curve, err error) {
	rows, err := n.rows(x, y)
	for i, row := range rows {
		if i > 0 && row[0] <= rows[i-1][0] {
			return nil, fmt.Errorf("must go up in %s, but %g comes after %g", x.Name, row[0], rows[i-1][0])
		}
		curve = append(curve, [2]float32(row))
	}
	return curve, err
}

func (n node) flag() (bool, error) {
	if n.Kind != unstable.Bool {
		return false, fmt.Errorf("must be true or false, not %s", n)
	}
	return n.Data[0] == 't', nil
}

func choice[T ~uint8](n node, names []string) (T, error) {
	i := slices.Index(names, strings.ToLower(string(n.Data)))
	if i < 0 {
		return 0, fmt.Errorf(`must be one of "%s", not %s`, strings.Join(names, `", "`), n)
	}
	return T(i), nil
}
