package replay

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/planting"
	"nishiki/systems"
)

// record plays a short game with every sort of payload, in a garden that may have been saved.
func record(t *testing.T, dir string) (recording []byte, hash string) {
	t.Helper()
	garden, err := save.Open(dir, "test")
	if err != nil {
		t.Fatal(err)
	}
	tuning, _ := assets.Defaults().With("life.court_time", "1")
	pool, keeper := procgen.NewPool(nil, nil), save.Keep(garden, time.Now, func(string) {})
	defer pool.Close()
	setup := systems.Setup{Seed: 3, Layout: planting.Marsh, Koi: 20, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
	var file bytes.Buffer
	recorder := Record(&file, &setup, garden)
	keeper.Join(&setup)
	g := systems.New(setup)
	g.Settle()
	koi := g.World.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh()
	stranger := c.KoiThing(koicode.Record{Koi: genome.Wild(rand.New(rand.NewPCG(uint64(koi[0]), 1))), Name: "錦"})
	for _, command := range []c.Command{
		c.ReloadChallenges{Book: challenge.Default()}, c.Feed{At: g.Shore.MainPond}, c.Stow{Things: koi[2:4], To: c.Hand}, c.Undo{}, c.Stow{Things: koi[:1]},
		c.Receive{Faces: []*c.Face{grow.Face(stranger, c.LifeTuning.Of(tuning))}}, c.Tune{Key: "swim.wander", Value: "1"}, c.Switch{System: "steer", Off: true},
	} {
		g.Send(command)
		for range 40 {
			g.Tick()
		}
	}
	hash, _ = g.World.Hash()
	if err := errors.Join(recorder.End(g.World), keeper.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), hash
}

func TestAReplayEndsAsItsGameDidFromANewGardenAndFromASave(t *testing.T) {
	dir := t.TempDir()
	for _, garden := range []string{"new", "saved"} {
		recording, hash := record(t, dir)
		if r, err := Run(bytes.NewReader(recording), nil); err != nil || r.Hash != hash || r.RecordedHash != hash || r.Divergence() != nil {
			t.Errorf("%s: got %+v and %v, want %s", garden, r, err, hash)
		}
	}
}

func TestARecordingThatIsCutOffOrDamagedNeverPassesForWhole(t *testing.T) {
	recording, _ := record(t, t.TempDir())
	for _, cut := range []int{3, 40, 300} {
		if r, err := Run(bytes.NewReader(recording[:len(recording)-cut]), nil); err != nil || r.RecordedHash != "" || r.Ticks < 40 {
			t.Errorf("less %d bytes: got %+v and %v", cut, r, err)
		}
	}
	for want, data := range map[string][]byte{
		"no recording":   []byte("frame 0.1\n"),
		"damaged":        recording[:200],
		`command "feex"`: bytes.Replace(recording, []byte("\x04feed"), []byte("\x04feex"), 1),
		"swim.wandex":    bytes.Replace(recording, []byte("swim.wander"), []byte("swim.wandex"), 1),
	} {
		if _, err := Run(bytes.NewReader(data), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	otherRules := bytes.Replace(recording, []byte("\x040.27"), []byte("\x040.37"), 1)
	if r, err := Run(bytes.NewReader(otherRules), nil); err != nil || r.Divergence() == nil {
		t.Errorf("with another speed: got %+v and %v", r, err)
	}
}

func TestAComponentThatTheGameLacksIsPutDownToAMissingMod(t *testing.T) {
	r := Report{Difference: &Difference{Components: []string{"mood"}}}
	if err := r.Divergence(); err == nil || !strings.Contains(err.Error(), "a mod is missing") {
		t.Errorf("got %v", err)
	}
}
