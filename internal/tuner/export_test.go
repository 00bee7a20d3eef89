package tuner

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/audio"
	"nishiki/internal/mod/modfile"
)

// post calls one of the page's requests.
func post[Out any](d desk, name string, in any) (out Out, err error) {
	body, _ := json.Marshal(in)
	response, err := http.Post(d.server.URL()+"api/"+name, "application/json", bytes.NewReader(body))
	if err != nil {
		d.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return out, errors.New(string(answer))
	}
	return out, json.Unmarshal(answer, &out)
}

func (d desk) previewClick(take audio.Take) []byte {
	d.Helper()
	wav, err := post[[]byte](d, "preview", previewRequest{File: clickFile, Take: take})
	if err != nil {
		d.Fatal(err)
	}
	return wav
}

func TestAPreviewIsWhatTheGamePlaysWithoutTheSilenceAfterIt(t *testing.T) {
	const header, bytesPerS, fadeBytes = 44, 6 * 48000, 6 * 2400
	d := newDesk(t)
	d.write(clickFile, bell)
	d.write("tuning/sound.toml", "master = 0.5")
	files, _ := assets.Open(d.dir)
	tuning, _ := files.Tuning()
	bank, err := audio.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := bank.WAV("click", nil, tuning, 2, 7)
	take := audio.Take{Seed: 7, Seconds: 2}
	wav := d.previewClick(take)
	if len(wav) < bytesPerS/4 || len(wav) > bytesPerS || !bytes.HasPrefix(whole[header:], wav[header:len(wav)-fadeBytes]) {
		t.Errorf("its %d bytes are not the start of the game's sound", len(wav))
	}
	take.Solo = 2
	solo := d.previewClick(take)
	d.write(clickFile, bell[strings.LastIndex(bell, "[[layer]]"):])
	take.Solo = 0
	if !bytes.Equal(solo, d.previewClick(take)) {
		t.Error("a solo is not its layer alone")
	}
	for _, bad := range []previewRequest{
		{File: "tuning/glow.toml", Take: take},
		{File: clickFile, Take: audio.Take{Seconds: 1e6}},
		{File: clickFile, Take: audio.Take{Seconds: 1, Solo: 2}},
	} {
		if _, err := post[[]byte](d, "preview", bad); err == nil {
			t.Errorf("%+v was mixed", bad)
		}
	}
}

func TestALookExportsWithItsSoundsAndTheirSamples(t *testing.T) {
	const sampled = "[[layer]]\nsource = ['drips\\one.wav']\n"
	d := newDesk(t)
	if _, err := post[exported](d, "export", exportRequest{}); err == nil || !strings.Contains(err.Error(), "nothing to export") {
		t.Errorf("with no changes: %v", err)
	}
	sample := string(d.previewClick(audio.Take{Seconds: 0.1}))
	d.write("sounds/drips/one.wav", sample)
	d.write("sounds/unused.wav", sample)
	d.write(clickFile, sampled)
	d.do(set("reach", "2"), step{Do: "saveLook", Value: "Wet/Night"}, step{Do: "wearLook"})

	out, err := post[exported](d, "export", exportRequest{File: lookFile("Wet/Night")})
	if err != nil || out.Name != "wet-night.zip" || !slices.Equal(out.Needs, []string{"glow"}) {
		t.Fatalf("%s needs %v: %v", out.Name, out.Needs, err)
	}
	zip := filepath.Join(t.TempDir(), out.Name)
	if err := os.WriteFile(zip, out.Zip, 0o644); err != nil {
		t.Fatal(err)
	}
	mod, err := modfile.Open(zip)
	if err != nil {
		t.Fatal(err)
	}
	wanted := map[string]string{glowFile: "reach = 2\n", clickFile: sampled, "sounds/drips/one.wav": sample, "sounds/unused.wav": ""}
	for name, want := range wanted {
		if got, _ := fs.ReadFile(mod.Files, name); string(got) != want {
			t.Errorf("the mod's %s is %.40q", name, got)
		}
	}
}
