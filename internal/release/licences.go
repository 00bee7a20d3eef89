package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nishiki/render/fonts"
)

var legal = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](md|txt|apache|mit))?$`)

// licences gathers the terms of Go and of every package that is linked in, from its folder up to its module's.
func (t target) licences() ([]byte, error) {
	listed, err := t.goTool(
		"list",
		"-deps",
		"-f",
		"{{if .Standard}}Go\t{{.Root}}\t{{.Root}}{{else if not .Module.Main}}{{.Module}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}",
		game,
	)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{} // by heading
	for line := range strings.Lines(listed) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module := fields[0]
		top := fields[1]
		found := false
		for dir := fields[2]; len(dir) >= len(top); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if path := filepath.Join(dir, entry.Name()); legal.MatchString(entry.Name()) {
					paths[module+": "+filepath.ToSlash(path[len(top)+1:])] = path
					found = true
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
	}
	all := []byte("Nishiki includes the following software and fonts, each under its own terms.\n")
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		text, err := os.ReadFile(paths[heading])
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "\n\n==== %s ====\n\n%s", heading, text)
	}
	return fmt.Appendf(all, "\n\n==== Noto Sans CJK ====\n\n%s", fonts.ChineseLicence), nil
}
