package mod

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/render/ui"
)

// List compares the folder, as it was last read, with the mods that the game runs.
func (m *Manager) List() ui.ModList {
	m.mu.Lock()
	defer m.mu.Unlock()
	list := ui.ModList{Folder: m.installsIn(), Outcome: oneLine(m.outcome), Failed: m.failed}
	running := Entries()
	for _, e := range m.onDisk {
		list.Mods = append(list.Mods, m.diskRow(e, running))
	}
	for _, e := range running {
		switch {
		case e.Kind == Compiled:
			list.Mods = append(list.Mods, m.compiledRow(e))
		case e.InUse() && !slices.ContainsFunc(m.onDisk, func(d diskEntry) bool { return d.Name == e.Name }):
			row := e.row("removed")
			row.On = false
			row.Removed = true
			row.Waiting = true
			list.Mods = append(list.Mods, row)
		}
	}
	slices.SortStableFunc(list.Mods, func(a, b ui.ListedMod) int { return strings.Compare(a.Name, b.Name) })
	list.RestartDue = slices.ContainsFunc(list.Mods, func(row ui.ListedMod) bool { return row.Waiting })
	for _, e := range m.offers {
		list.Offers = append(list.Offers, m.offerRow(e))
	}
	return list
}

func (m *Manager) diskRow(e diskEntry, running []Entry) ui.ListedMod {
	var now Entry // the same files, in the running game
	runs := false // the mod, from any files
	for _, other := range running {
		runs = runs || other.Name == e.Name && other.InUse() && other.Kind != Compiled && !e.shadowed
		if other.sameFiles(e.Entry) || m.live && other.Path == e.Path && other.Dir != "" && other.Script != nil {
			now = other
		}
	}
	if !now.shadowed {
		e.Err = cmp.Or(e.Err, now.Err) // some mistakes show only when the mod is installed
	}
	state, waiting := "running", false
	switch {
	case !e.InUse() && runs:
		state, waiting = "stops", true
	case e.Off:
		state = "off"
	case e.shadowed:
		state = "ignored"
	case e.Err != nil:
		state = "broken"
	case !runs:
		state, waiting = "starts", true
	case now.Path == "" || !now.InUse():
		state, waiting = "changes", true
	case now.Problem() != "":
		state = "failed"
		e.Script = now.Script
	}
	row := e.row(state)
	row.Waiting = waiting
	row.HasOlder = e.hasOlder
	if e.Path == m.dir {
		row.Fixed = assets.Say("mod_page.fixed.named")
	}
	return row
}

func (m *Manager) compiledRow(e Entry) ui.ListedMod {
	row := e.row("running")
	row.Fixed = assets.Say("mod_page.fixed.compiled")
	for _, text := range m.failures {
		if strings.Contains(strings.ToLower(text), strings.ToLower(origin.Name(e.Name))+" ") {
			row.Problem = oneLine(row.Problem + " " + text)
		}
	}
	return row
}

func (m *Manager) offerRow(e offer) ui.ListedMod {
	row := e.row("offered")
	row.Problem = oneLine(e.warning)
	row.Waiting = true
	if at := slices.IndexFunc(m.onDisk, func(d diskEntry) bool { return d.Name == e.Name && d.Version > 0 }); at >= 0 {
		row.State = assets.Say("mod_page.state.offered_over", strconv.Itoa(m.onDisk[at].Version))
	}
	return row
}

func (e Entry) row(state string) ui.ListedMod {
	details := assets.Say("mod_page.kind." + string(e.Kind))
	if e.Version > 0 {
		details = assets.Say("mod_page.details", strconv.Itoa(e.Version), details)
	}
	return ui.ListedMod{
		Path: e.Path, Name: oneLine(e.Name), About: oneLine(e.Description()), Details: details,
		State: assets.Say("mod_page.state." + state), Problem: oneLine(e.Problem()), On: !e.Off,
	}
}

// Description is what the mod says of itself, or else what its assets change. It may be empty.
func (e Entry) Description() string {
	if e.About != "" || e.Kind != AssetsOnly {
		return e.About
	}
	var parts []string
	for _, folder := range e.changes {
		parts = append(parts, assets.Say("mod_page.part."+folder))
	}
	return assets.Say("mod_page.changes", assets.List(parts))
}

// Problem says why the mod was left out, or why its script was stopped. It is empty if all is well.
func (e Entry) Problem() string {
	err := e.Err
	if err == nil && e.Script != nil {
		err = e.Script.Err()
	}
	if err == nil {
		return ""
	}
	return assets.Explain(err)
}

// oneLine makes a mod's own words, of any length, fit for the page.
func oneLine(text string) string {
	const longest = 600
	return fmt.Sprintf("%.*s", longest, names.Printable(strings.Join(strings.Fields(text), " ")))
}
