package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/origin"
)

const (
	// mostGenes keeps a koi's code within what a card can carry.
	mostGenes = 16
	geneSteps = 20
)

// gene is one that a script has declared.
type gene struct {
	opaque
	name    string
	alleles []c.Allele

	stored *c.Gene // nil until the script is registered
}

func (g *gene) String() string { return "gene " + g.name }

// Type names it in messages.
func (*gene) Type() string { return "gene" }

func (p *program) declareGene(call call) (starlark.Value, error) {
	g := &gene{}
	var title label
	alleles := call.args[min(1, len(call.args)):]
	call.args = call.args[:min(1, len(call.args))]
	if err := call.unpack("name", &g.name, "label?", &title); err != nil {
		return nil, err
	}
	if len(alleles) < 2 || len(alleles) > 255 {
		return nil, call.misused("it needs from 2 to 255 alleles, the most dominant first")
	}
	if len(p.genes) == mostGenes {
		return nil, fmt.Errorf("a mod may have %d genes", mostGenes)
	}
	var fixed string
	for _, value := range alleles {
		allele, err := unwrap[c.Allele](value, "allele")
		if err != nil {
			return nil, call.misused(err.Error())
		}
		if slices.Contains(g.names(), allele.Name) {
			return nil, fmt.Errorf("it has two alleles called %q", allele.Name)
		}
		g.alleles = append(g.alleles, allele)
		fixed += fmt.Sprint(allele.Name, " ", allele.Wild, " ")
	}
	if !slices.ContainsFunc(g.alleles, func(a c.Allele) bool { return a.Wild > 0 }) {
		return nil, call.misused("some allele needs a wild above 0")
	}
	p.genes = append(p.genes, g)
	p.named[g.name] = g
	p.say("things.property."+g.name, title)
	return g, p.declare(call, "component", g.name, fixed, func(s *Script) { s.genes[g.name] = c.RegisterGeneFor(s.name, g.name, g.alleles) })
}

func (g *gene) names() (names []string) {
	for _, allele := range g.alleles {
		names = append(names, allele.Name)
	}
	return names
}

func (g *gene) adopt(stored *c.Gene) {
	g.stored = stored
	for _, allele := range g.alleles {
		_ = stored.SetLook(allele.Name, allele.Look) // makeLook has checked it
	}
}

func (g *gene) find(allele string) (uint8, error) {
	at := slices.Index(g.names(), allele)
	if at < 0 {
		return 0, fmt.Errorf("the gene %s has no allele %q, only %s", g.name, allele, strings.Join(g.names(), ", "))
	}
	return uint8(at), nil
}

func (g *gene) checkKoi(t *thing) error {
	if !t.is(koiKind) {
		return fmt.Errorf("only a koi has the gene %s, and this is %s", g.name, t)
	}
	return t.scope.meter.Spend(geneSteps + len(g.alleles))
}

func (g *gene) shownBy(t *thing) (starlark.Value, error) {
	if err := g.checkKoi(t); err != nil {
		return nil, err
	}
	if t.card != nil {
		shown, _ := g.stored.Alleles(t.card.Face)
		return starlark.String(shown), nil
	}
	return starlark.String(g.stored.Shows(t.scope.world, t.id)), nil
}

// give sets both copies to one allele, or to two.
func (g *gene) give(t *thing, value starlark.Value) error {
	if err := cmp.Or(t.checkChangeable(), g.checkKoi(t), t.scope.meter.Spend(10*geneSteps)); err != nil {
		return err
	}
	if _, single := value.(starlark.String); single {
		value = starlark.Tuple{value, value}
	}
	var pair listOf[string]
	if err := pair.Unpack(value); err != nil || len(pair) != 2 {
		return fmt.Errorf("a gene takes an allele's name, or two, as in koi[%s] = %q", g.name, g.alleles[0].Name)
	}
	first, firstErr := g.find(pair[0])
	second, secondErr := g.find(pair[1])
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return err
	}
	g.stored.Set(t.scope.world, t.id, first, second)
	return nil
}

func makeAllele(_ struct{}, call call) (starlark.Value, error) {
	var allele c.Allele
	var looks starlark.Value
	wild := number(1)
	if err := call.unpack("name", &allele.Name, "wild?", &wild, "look??", &looks); err != nil {
		return nil, err
	}
	if !origin.WellFormed(strings.ReplaceAll(allele.Name, " ", "_")) {
		return nil, errors.New("it needs a name of up to 40 small letters, digits, spaces and underscores")
	}
	allele.Wild = float32(wild)
	if looks != nil {
		look, err := unwrap[c.Look](looks, "look")
		if err != nil {
			return nil, call.misused(err.Error())
		}
		allele.Look = &look
	}
	return &wrapped[c.Allele]{kind: "allele", value: allele}, cmp.Or(within("wild", wild, 0, 1e6), call.Allocate(shapeBytes))
}

func makeLook(_ struct{}, call call) (starlark.Value, error) {
	var look c.Look
	var pigments dictOf[string]
	var shape dictOf[number]
	var glow, sheen, fins, body number
	err := call.unpack(
		"glow?", &glow, "glow_color?", &look.GlowColor, "sheen?", &sheen, "sheen_color?", &look.SheenColor, "pigments?", &pigments,
		"fins?", &fins, "flowing?", &look.Flowing, "body?", &body, "shape?", &shape,
	)
	if err != nil {
		return nil, err
	}
	look.Glow, look.Sheen, look.Fins, look.Body = float32(glow), float32(sheen), float32(fins), float32(body)
	look.Pigments, look.Shape = pigments, map[string]float32{}
	for part, amount := range shape {
		look.Shape[part] = float32(amount)
	}
	const lookBytes = 8 << 10
	return &wrapped[c.Look]{kind: "look", value: look}, cmp.Or(call.Allocate(lookBytes), look.Check())
}
