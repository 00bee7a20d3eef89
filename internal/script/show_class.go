package script

import (
	"cmp"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/internal/game/challenge"
)

// words is an argument of one text or a list of them.
type words []label

// Unpack reads an argument.
func (w *words) Unpack(value starlark.Value) error {
	if _, single := value.(starlark.String); single {
		value = starlark.Tuple{value}
	}
	return (*listOf[label])(w).Unpack(value)
}

// declareShowClass writes the class as a file in shows would have it.
func (p *program) declareShowClass(call call) (starlark.Value, error) {
	var name, property, judgedBy string
	var title label
	var g *gene
	var alleles, is, varieties, traits words
	var atLeast, atMost starlark.Value
	var bonus listOf[int]
	rivals := words{"Kohaku", "Sanke", "Showa"}
	err := call.unpack(
		"name", &name, "label?", &title, "gene?", &g, "allele?", &alleles, "property?", &property, "at_least?", &atLeast, "at_most?", &atMost,
		"equals?", &is, "variety?", &varieties, "traits?", &traits, "judged_by?", &judgedBy, "rival_bonus?", &bonus, "rivals?", &rivals,
	)
	if err != nil {
		return nil, err
	}
	if (g == nil) != (alleles == nil) || g == nil && property == "" && varieties == nil && traits == nil {
		return nil, call.misused("it must say which koi it takes, by a gene and an allele, a property, a variety or traits")
	}
	if err := cmp.Or(g.checkAlleles(alleles), p.checkProperty(property), p.checkProperty(judgedBy), checkRivals(rivals)); err != nil {
		return nil, err
	}
	t := table{"[class." + name + "]"}
	if g != nil {
		t.addName("gene", g.name)
	}
	t.addWords("allele", alleles)
	t.addWords("is", is)
	t.addWords("variety", varieties)
	t.addWords("traits", traits)
	t.addWords("rivals", rivals)
	t.addName("property", property)
	t.addName("judged_by", judgedBy)
	if len(bonus) > 0 {
		t = append(t, "rival_bonus = "+strings.ReplaceAll(fmt.Sprint([]int(bonus)), " ", ", "))
	}
	if err := cmp.Or(t.addNumber("at_least", atLeast), t.addNumber("at_most", atMost)); err != nil {
		return nil, err
	}
	content := strings.Join(t, "\n") + "\n"
	p.files["shows/show_class-"+name+".toml"] = content
	p.say("shows.class."+name, cmp.Or(title, titleOf(name)))
	return nil, cmp.Or(call.Allocate(len(content)), p.declare(call, "show class", name, "", nil))
}

func (g *gene) checkAlleles(alleles words) error {
	for _, allele := range alleles {
		if _, err := g.find(string(allele)); err != nil {
			return err
		}
	}
	return nil
}

func (p *program) checkProperty(name string) error {
	if name != "" && !p.declared[[2]string{"property", name}] {
		return fmt.Errorf("there is no property called %q; declare it above this line", name)
	}
	return nil
}

func checkRivals(rivals words) error {
	for _, recipe := range rivals {
		if _, err := challenge.ParseRecipe(string(recipe)); err != nil {
			return fmt.Errorf("rivals: %w", err)
		}
	}
	return nil
}

// table is the lines of a TOML table.
type table []string

func (t *table) addWords(key string, values words) {
	var quoted []string
	for _, value := range values {
		quoted = append(quoted, quote(string(value)))
	}
	if len(quoted) > 0 {
		*t = append(*t, key+" = ["+strings.Join(quoted, ", ")+"]")
	}
}

func (t *table) addName(key, name string) {
	if name != "" {
		*t = append(*t, key+" = "+quote(name))
	}
}

func (t *table) addNumber(key string, value starlark.Value) error {
	if value == nil {
		return nil
	}
	var n number
	if err := n.Unpack(value); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	*t = append(*t, fmt.Sprintf("%s = %g", key, n))
	return nil
}
