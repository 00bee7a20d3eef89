package cli

import (
	_ "embed"
	"encoding/json"
	"io"
	"runtime"
	"strings"
	"testing"

	"nishiki/internal/replay"
)

//go:embed testdata/played.hash
var playedHash string

// The game was played in the window: koi carried, paired, netted and made cards, food, digging, undo and a moved plant.
func TestAPlayedGameStillEndsAsItDid(t *testing.T) {
	var out strings.Builder
	var r replay.Report
	Run([]string{"replay", "testdata/played.rec", "--json"}, &out, io.Discard) // fails once the rules have changed on purpose
	if err := json.Unmarshal([]byte(out.String()), &r); err != nil || r.Ticks != 4638 || r.Commands != 31 {
		t.Fatalf("got %+v and %v", r, err)
	}
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently")
	}
	if want := strings.TrimSpace(playedHash); r.Hash != want {
		t.Errorf("it ends with %s, and testdata/played.hash has %s", r.Hash, want)
	}
}
