// Package koilook is how the alleles of mods' genes change a koi's looks. A look changes only pictures and words:
// varieties, points, ids and codes are those of the plain koi.
package koilook

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
)

// Look is what an allele does to a koi that shows it. The zero value does nothing.
type Look struct {
	// Pigments replaces colours. A key is one of the game's pigments, such as "red", or else "ground", "patches" or
	// "stripe", whatever colour that has. A value is another of the game's pigments, such as "blue"; a colour for
	// the same pigment, such as "#ff3070"; or a new pigment, such as "jade #30c890".
	Pigments map[string]string

	// Glow is from 0 to 1. The koi shines in the dark, and lights the water around it.
	Glow float32
	// GlowColor is such as "#60ffe0". If it is empty, the light has the koi's own colours.
	GlowColor string

	// Sheen is from 0 to 1: a lustre that shifts as the koi turns.
	Sheen float32
	// SheenColor is such as "#ffd070". If it is empty, the sheen has all the colours of a pearl.
	SheenColor string

	// Fins is from -1, stubby, to 1, huge. Flowing gives them the shape and motion of a butterfly koi's.
	Fins    float32
	Flowing bool
	// Body is from -1, slender, to 1, round.
	Body float32
	// Shape changes single parts, each from -1 to 1: back, belly, width, shoulder, head, wrist, pectoral, dorsal,
	// tail and fork.
	Shape map[string]float32
}

// Check says what is wrong with a look, or is nil.
func (l Look) Check() error {
	errs := []error{
		checkRange("glow", l.Glow, 0), checkRange("sheen", l.Sheen, 0), checkRange("fins", l.Fins, -1), checkRange("body", l.Body, -1),
	}
	for _, color := range [...]string{l.GlowColor, l.SheenColor} {
		_, err := parseColor(color)
		errs = append(errs, err)
	}
	for _, part := range slices.Sorted(maps.Keys(l.Shape)) {
		if !slices.Contains(partNames[:], part) {
			errs = append(errs, fmt.Errorf("a koi has no part called %q; choose from %s", part, strings.Join(partNames[:], ", ")))
		}
		errs = append(errs, checkRange(part, l.Shape[part], -1))
	}
	for _, key := range slices.Sorted(maps.Keys(l.Pigments)) {
		if pigmentCalled(key) == genome.NoPigment && !slices.Contains(markingNames[:], key) {
			markings := strings.Join(markingNames[:], ", ")
			errs = append(errs, fmt.Errorf("%q is no pigment or marking; choose from %s, %s", key, pigmentList(), markings))
		}
		_, err := parseDye(l.Pigments[key])
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// Clone is a copy that shares no map.
func (l Look) Clone() Look {
	l.Pigments, l.Shape = maps.Clone(l.Pigments), maps.Clone(l.Shape)
	return l
}

func checkRange(name string, value, least float32) error {
	if value >= least && value <= 1 {
		return nil
	}
	return fmt.Errorf("its %s is %v, and must be from %v to 1", name, value, least)
}

// Color is red, green and blue from 0 to 1, unless none was given.
type Color struct {
	RGB   [3]float32
	Given bool
}

func parseColor(text string) (color Color, err error) {
	if text == "" {
		return color, nil
	}
	digits, marked := strings.CutPrefix(text, "#")
	number, err := strconv.ParseUint(digits, 16, 24)
	if !marked || len(digits) != 6 || err != nil {
		return color, fmt.Errorf("%q is no colour; write it as #rrggbb", text)
	}
	for i := range color.RGB {
		color.RGB[i] = float32(number>>(16-8*i)&255) / 255
	}
	color.Given = true
	return color, nil
}

// Dye is what some skin is coloured with: a Color if that is given, or else the game's Pigment.
type Dye struct {
	Name    string // empty for skin that keeps the name of its pigment
	Pigment genome.Pigment
	Color   Color
}

func parseDye(text string) (Dye, error) {
	name, digits, colored := strings.Cut(text, "#")
	dye := Dye{Name: strings.TrimSpace(name)}
	dye.Pigment = pigmentCalled(dye.Name)
	switch {
	case !colored && dye.Pigment == genome.NoPigment:
		return dye, fmt.Errorf(`%q is no pigment; choose from %s, or give a new one its colour, as in "jade #30c890"`, text, pigmentList())
	case !colored:
		return dye, nil
	case dye.Name != "" && !origin.WellFormed(dye.Name):
		return dye, fmt.Errorf("the pigment %q needs a name of small letters, digits and underscores", dye.Name)
	}
	var err error
	dye.Color, err = parseColor("#" + digits)
	return dye, err
}

func pigmentCalled(name string) genome.Pigment {
	for p := genome.White; p < genome.PigmentCount; p++ {
		if p.String() == name {
			return p
		}
	}
	return genome.NoPigment
}

func pigmentList() string {
	var names []string
	for p := genome.White; p < genome.PigmentCount; p++ {
		names = append(names, p.String())
	}
	return strings.Join(names, ", ")
}
