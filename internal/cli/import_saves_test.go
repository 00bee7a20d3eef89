package cli

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"nishiki/internal/exchange/koifarm/savetest"
)

func TestAKoiFarmSaveIsFiledByPlaceAndALaterOneAddsOnlyWhatIsNew(t *testing.T) {
	garden, saves := t.TempDir(), t.TempDir()
	write(t, filepath.Join(saves, "tutorial.sav"), "4")
	bring := func(save savetest.Save, want map[string]int) {
		t.Helper()
		write(t, filepath.Join(saves, "session.sav"), string(save.Bytes()))
		var out, warnings strings.Builder
		status := Run([]string{"cards", "import", saves, "--json", "--folder", "Old", "--save", garden}, &out, &warnings)
		var added []struct{ Folder string }
		err := json.Unmarshal([]byte(out.String()), &added)
		got := map[string]int{}
		for _, one := range added {
			got[one.Folder]++
		}
		if status != 0 || err != nil || !maps.Equal(got, want) || strings.Count(warnings.String(), "\n") > 1 {
			t.Errorf("status %d, %v: added %v, want %v\n%s", status, err, got, want, warnings.String())
		}
	}
	twins := []savetest.Fish{{Number: 9, Ticks: 5}, {Number: 9, Ticks: 7000}}
	first := savetest.Save{BigPond: savetest.School(1, 3), Hand: twins}
	bring(first, map[string]int{"Old/Koi Farm/Big pond": 3, "Old/Koi Farm/Hand": 2})
	bring(first, nil)
	older := []savetest.Fish{{Number: 1, Ticks: 60000}, {Number: 9, Ticks: 900}}
	later := savetest.Save{SmallPond: older, River: savetest.School(3, 4), Book: twins[:1]}
	bring(later, map[string]int{"Old/Koi Farm/River": 1})
}
