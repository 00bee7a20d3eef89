package cli

import (
	"path/filepath"
	"testing"

	c "nishiki/components"
)

func TestARibbonBearsTheTitleOfAShowInTheFolderOfAssets(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "shows", "quay.toml"),
		"[show.quay]\ntitle = 'Fishermen’s Cup'\nevery = 5\nstock = 30\nrivals = [50, 60]\nfinalists = [60, 65]\n")
	ribbon := c.Ribbon{Show: "quay", Award: c.FirstPlace}
	output(t, "sim", "--koi", "1", "--ticks", "1", "--assets", dir)
	if got := ribbon.String(); got != "First, Fishermen’s Cup" {
		t.Errorf("with the folder, the ribbon reads %q", got)
	}
	output(t, "sim", "--koi", "1", "--ticks", "1")
	if got := ribbon.String(); got != "First, Quay" {
		t.Errorf("without the folder, the ribbon reads %q", got)
	}
}
