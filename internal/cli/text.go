package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/mod"
	"nishiki/render/fonts"
)

type textCommand struct {
	Check textCheckCommand `cmd:"" help:"List what translations lack or have wrong."`
}

type textCheckCommand struct {
	Languages []string `arg:"" optional:"" help:"Folders in text, such as de. Left out, all of them."`
	Assets    string   `placeholder:"DIR" help:"A folder laid out like assets/, whose text is checked in place of the game's own."`
	Mods      string   `placeholder:"PATH" help:"A mod, or a folder of mods, whose phrases and translations count too."`
	JSON      bool     `xor:"form" help:"Print an array of objects with language, phrases and problems."`
	Missing   bool     `xor:"form" help:"Print the missing phrases as TOML, in English, to fill in."`
	Accept    bool     `help:"First note in the folder of --assets that the phrases follow today's English."`
}

type translationObject struct {
	Language string           `json:"language"`
	Phrases  int              `json:"phrases"`
	Problems []assets.Problem `json:"problems"`
}

func (c textCheckCommand) Run(t terminal) error {
	files, err := assets.Open(c.Assets)
	if err != nil {
		return fmt.Errorf("--assets: %w", err)
	}
	if c.Mods != "" {
		if _, errs := mod.Folders(c.Mods); errs != nil {
			return fmt.Errorf("--mods: %w", errs[0])
		}
	}
	if len(c.Languages) == 0 {
		c.Languages = files.LanguageCodes()
	}
	var all []translationObject
	problems := 0
	for _, code := range c.Languages {
		checked, err := c.check(files, code)
		if err != nil {
			return err
		}
		all = append(all, checked)
		problems += len(checked.Problems)
	}
	if err := c.print(t, all); err != nil || problems == 0 || c.Missing {
		return err
	}
	return fmt.Errorf("problems found: %d", problems)
}

func (c textCheckCommand) check(files assets.Files, code string) (translationObject, error) {
	if !filepath.IsLocal(code) || strings.ContainsAny(code, `/\.`) {
		return translationObject{}, fmt.Errorf("%q is not the code of a language, such as de; give its folder of assets with --assets", code)
	}
	translation := files.Translation(code)
	if c.Accept && code != assets.English {
		if c.Assets == "" {
			return translationObject{}, errors.New("--accept writes to the translation's folder, so it needs --assets DIR")
		}
		if err := os.WriteFile(filepath.Join(c.Assets, "text", code, assets.SumsFile), translation.Sums(), 0o644); err != nil {
			return translationObject{}, fmt.Errorf("--accept: %w", err)
		}
	}
	problems := translation.Problems(func(phrase string) string { return fonts.Undrawable(phrase, code) })
	return translationObject{code, len(translation.Phrases), append([]assets.Problem{}, problems...)}, nil
}

func (c textCheckCommand) print(t terminal, all []translationObject) error {
	if c.JSON {
		return printJSON(t, all)
	}
	for _, one := range all {
		if c.Missing {
			printMissing(t, one)
			continue
		}
		for _, p := range one.Problems {
			line := slices.DeleteFunc([]string{one.Language, p.Key, strings.ReplaceAll(p.Kind, "_", " "), cmp.Or(p.Detail, p.English)},
				func(part string) bool { return part == "" })
			fmt.Fprintln(t.out, strings.Join(line, ": "))
		}
		fmt.Fprintf(t.out, "%s: phrases %d, problems %d\n", one.Language, one.Phrases, len(one.Problems))
	}
	return nil
}

// printMissing heads the lines of each file with a comment that names it.
func printMissing(t terminal, one translationObject) {
	last := ""
	for _, p := range one.Problems {
		if p.Kind != assets.MissingPhrase && p.Kind != assets.MissingForm {
			continue
		}
		file, key, _ := strings.Cut(p.Key, ".")
		if file != last {
			fmt.Fprintf(t.out, "\n# text/%s/%s.toml\n", one.Language, file)
			last = file
		}
		fmt.Fprint(t.out, key, " = ")
		quoted := json.NewEncoder(t.out) // TOML reads JSON's strings
		quoted.SetEscapeHTML(false)
		_ = quoted.Encode(p.English) // a string always encodes
	}
}
