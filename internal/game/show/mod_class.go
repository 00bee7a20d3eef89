package show

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/datafile"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/variety"
)

// mostBonus keeps a mod's property from outweighing the koi itself.
const mostBonus = 20

// ModRules is what a class asks of a mod's gene and properties.
type ModRules struct {
	Gene    string
	Alleles []string // of which a koi must show one

	Property        string
	AtLeast, AtMost *float32 // for a property that is a number
	Is              []string // for one that is text

	JudgedBy   string // the property whose number is added to a koi's points in the class
	RivalBonus Span   // what the rivals have of that
}

// ModTraits tells what mods know of one koi.
type ModTraits interface {
	Allele(gene string) string
	// Property gives NaN for one that is text, and for one that fails.
	Property(key string) (number float32, text string)
}

// selects reports whether the rules keep any koi out.
func (m *ModRules) selects() bool { return m.Gene != "" || m.Property != "" }

func (m *ModRules) admits(koi ModTraits) bool {
	if m.Gene != "" && !slices.Contains(m.Alleles, koi.Allele(m.Gene)) {
		return false
	}
	if m.Property == "" {
		return true
	}
	number, text := koi.Property(m.Property)
	return (m.AtLeast == nil || number >= *m.AtLeast) && (m.AtMost == nil || number <= *m.AtMost) &&
		(m.Is == nil || slices.Contains(m.Is, text))
}

// ClassFor is the class of one of the player's koi, and the points that the class adds to it.
func (l *Ladder) ClassFor(looks *variety.Phenotype, koi ModTraits) (class *Class, bonus int) {
	class = l.lastClass(looks, func(rules *ModRules) bool { return rules.admits(koi) })
	if class.JudgedBy == "" {
		return class, 0
	}
	number, _ := koi.Property(class.JudgedBy)
	if !(number > 0) { // also NaN
		return class, 0
	}
	return class, int(math.Round(float64(min(number, mostBonus))))
}

// qualify gives a rival the gene that its class asks for.
func (m *ModRules) qualify(rival *Koi, rng *rand.Rand) {
	if m.Gene != "" {
		rival.Extras = moddata.PureExtras(m.Gene, m.Alleles[rng.IntN(len(m.Alleles))])
	}
}

// drawBonus is what the class adds to one rival.
func (m *ModRules) drawBonus(rng *rand.Rand) int {
	if m.JudgedBy == "" {
		return 0
	}
	return m.RivalBonus.spread(1, rng)[0]
}

var modKeys = []string{"gene", "allele", "property", "at_least", "at_most", "is", "judged_by", "rival_bonus"}

func (m *ModRules) set(key string, values []string) (err error) {
	switch key {
	case "gene":
		m.Gene, err = datafile.Prose(values)
		if err == nil && moddata.AllelesOf(m.Gene) == nil {
			err = fmt.Errorf("no mod has registered a gene called %q", m.Gene)
		}
	case "allele":
		m.Alleles = values
	case "property":
		m.Property, err = readProperty(values)
	case "at_least":
		m.AtLeast, err = readBound(values)
	case "at_most":
		m.AtMost, err = readBound(values)
	case "is":
		m.Is = values
	case "judged_by":
		m.JudgedBy, err = readProperty(values)
	default:
		m.RivalBonus, err = readSpan(values, mostBonus)
	}
	return err
}

func readProperty(values []string) (string, error) {
	key, err := datafile.Prose(values)
	if err == nil && !origin.Claimed("card property", key) {
		err = fmt.Errorf("no mod has registered a property called %q", key)
	}
	return key, err
}

func readBound(values []string) (*float32, error) {
	if len(values) == 1 {
		number, err := strconv.ParseFloat(values[0], 32)
		if err == nil && !math.IsNaN(number) {
			return new(float32(number)), nil
		}
	}
	return nil, errors.New("takes one number")
}

// check finds keys that make no sense together. Its error continues a sentence about the class.
func (m *ModRules) check() error {
	known := moddata.AllelesOf(m.Gene)
	bounded := m.AtLeast != nil || m.AtMost != nil || len(m.Is) > 0
	switch {
	case (m.Gene == "") != (len(m.Alleles) == 0):
		return errors.New("needs both gene and allele, or neither")
	case slices.ContainsFunc(m.Alleles, func(allele string) bool { return !slices.Contains(known, allele) }):
		return fmt.Errorf("asks for an allele that the gene %s lacks; it has %q", m.Gene, known)
	case (m.Property != "") != bounded:
		return errors.New("needs a property together with at_least, at_most or is")
	case m.JudgedBy == "" && m.RivalBonus != Span{}:
		return errors.New("has a rival_bonus, but no judged_by")
	default:
		return nil
	}
}
