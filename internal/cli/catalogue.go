package cli

import (
	"fmt"
	"text/tabwriter"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/challenge"
)

type catalogueCommand struct {
	JSON bool `help:"Print an array of objects with species, kind and code."`
	tuningFlags
}

type speciesObject struct {
	Species string `json:"species"`
	Kind    string `json:"kind"`
	Code    string `json:"code"`

	label string // in the player's language
}

func (l catalogueCommand) Run(t terminal) error {
	files, _, err := l.load(nil, nil)
	if err != nil {
		return err
	}
	book, err := challenge.Load(files)
	if err != nil {
		return err
	}
	var all []speciesObject
	for _, group := range c.CatalogueGroups(book) {
		for _, species := range group.Species {
			code := exchange.Code(c.Sample(species))
			all = append(all, speciesObject{Species: species.String(), Kind: species.Kind, Code: code, label: c.SpeciesLabel(species)})
		}
	}
	if l.JSON {
		return printJSON(t, all)
	}
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	for _, one := range all {
		kind := c.CardKind(one.Kind).Name()
		fmt.Fprintf(table, "%s\t%s\t%s\n", assets.MidSentence(one.label), assets.MidSentence(kind), one.Code)
	}
	return table.Flush()
}
