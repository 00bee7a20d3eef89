package sandbox

import (
	"errors"
	"fmt"
	"math"

	"go.starlark.net/starlark"
)

// Number is an argument that may be an int or a float, and must be finite.
type Number float64

// Unpack reads an argument.
func (n *Number) Unpack(value starlark.Value) error {
	number, is := starlark.AsFloat(value)
	if !is {
		return fmt.Errorf("got %s, want a number", value.Type())
	}
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return errors.New("the number is infinite or NaN")
	}
	*n = Number(number)
	return nil
}
