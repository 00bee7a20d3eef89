package cli

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"nishiki/internal/play"
)

// numbers makes every numeric flag name its range, from a tag such as `range:"1,65536"`, whatever is wrong with it.
func numbers() kong.Option {
	mapper := kong.MapperFunc(func(context *kong.DecodeContext, target reflect.Value) error {
		bounds := context.Value.Tag.Get("range")
		var lo, hi float64
		if _, err := fmt.Sscanf(bounds, "%g,%g", &lo, &hi); err != nil {
			panic("cli: the flag --" + context.Value.Name + " needs a range tag")
		}
		kind, text := "number", pop(context)
		n, err := strconv.ParseFloat(text, 64)
		fits := err == nil && n >= lo && n <= hi
		switch {
		case target.CanFloat():
			target.SetFloat(n)
		case target.CanInt():
			kind, fits = "whole number", fits && n == float64(int64(n))
			target.SetInt(int64(n))
		default: // a seed, which a float would round
			whole, err := strconv.ParseUint(text, 10, 64)
			kind, fits = "whole number", err == nil
			target.SetUint(whole)
		}
		if !fits {
			return fmt.Errorf("must be a %s from %s, not %q", kind, strings.Replace(bounds, ",", " to ", 1), text)
		}
		return nil
	})
	return kong.OptionFunc(func(k *kong.Kong) error {
		for _, kind := range []reflect.Kind{reflect.Int, reflect.Uint64, reflect.Float64} {
			if err := kong.KindMapper(kind, mapper).Apply(k); err != nil {
				return err
			}
		}
		return nil
	})
}

// pop takes a flag's value, or "" at the end of the line.
func pop(context *kong.DecodeContext) string {
	if context.Scan.Peek().IsEOL() {
		return ""
	}
	return context.Scan.Pop().String()
}

// size is a width and height in pixels.
type size struct{ width, height int }

const maxSide = 8192

// Decode reads WxH.
func (s *size) Decode(context *kong.DecodeContext) error {
	text := pop(context)
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	// What is no number reads as 0, which is out of range.
	s.width, _ = strconv.Atoi(width)
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < play.MinSide || max(s.width, s.height) > maxSide {
		return fmt.Errorf("must be WxH such as 1280x720, each from %d to %d, not %q", play.MinSide, maxSide, text)
	}
	return nil
}
