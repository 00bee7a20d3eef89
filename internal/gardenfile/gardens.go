package gardenfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/internal/exchange"
	"nishiki/internal/lib/names"
	"nishiki/internal/save"
)

// Export makes the file of the garden that is saved in a folder, and returns its name and any warnings for the player.
// It changes nothing, so the game may be running.
func Export(dir string) (file []byte, name string, warnings []string, err error) {
	loaded, err := save.Load(dir)
	if err != nil {
		return nil, "", nil, err
	}
	if loaded.World == nil {
		return nil, "", nil, assets.Refusal("refusals.garden_file.no_garden_yet")
	}
	if loaded.Trouble != "" {
		warnings = append(warnings, loaded.Trouble)
	}
	entry, _ := save.Describe(dir)
	name, err = names.Clean(entry.Name)
	if err != nil { // a garden is named after its folder, which may be called anything
		name = assets.Say("saves.first_name")
	}
	file, leftOut, err := Encode(Garden{Name: name, World: loaded.World})
	if leftOut != nil {
		warnings = append(warnings, assets.Say("garden_file.left_out", assets.List(leftOut)))
	}
	return file, name, warnings, err
}

// Found is a garden file on the disk.
type Found struct {
	Path       string
	ModifiedAt time.Time
}

// Find lists the garden files in some folders, the newest first.
func Find(folders ...string) (found []Found) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // one that is not there has none
		for _, entry := range entries {
			if !strings.EqualFold(filepath.Ext(entry.Name()), Extension) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				found = append(found, Found{Path: path, ModifiedAt: info.ModTime()})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Found) int { return b.ModifiedAt.Compare(a.ModifiedAt) })
	return found
}

// IsMeant reports whether a file has a garden file's name or its first bytes.
func IsMeant(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if strings.EqualFold(filepath.Ext(path), Extension) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(exchange.GardenMagic))
	_, _ = file.Read(start) // a file that cannot be read is reported with the cards
	return string(start) == exchange.GardenMagic
}
