package tuner

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/link"
)

type glow struct {
	Color    assets.Color
	Strength float32 `range:"0,2" unit:"lux"`
}

var _ = assets.RegisterWith[glow]("glow", "# Of a mod's koi.\ncolor = \"#ffffff\"\n# How bright.\nstrength = 1\n")

// desk is a tuner on a folder of its own.
type desk struct {
	*testing.T
	dir    string
	server *link.Server
}

func newDesk(t *testing.T) desk {
	d := desk{T: t, dir: filepath.Join(t.TempDir(), "assets")}
	d.write("tuning/glow.toml", "")
	files, err := assets.Open(d.dir)
	if err == nil {
		d.server, err = Serve(files, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.server.Close)
	return d
}

func (d desk) write(name, text string) {
	path := filepath.Join(d.dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		d.Fatal("cannot write", path)
	}
}

func (d desk) glowFile() string {
	text, _ := os.ReadFile(filepath.Join(d.dir, "tuning", "glow.toml"))
	return string(text)
}

func (d desk) send(r request, dress func(*http.Request)) (s state, status int) {
	body, _ := json.Marshal(r)
	post, _ := http.NewRequestWithContext(d.Context(), http.MethodPost, d.server.URL()+"api/sync", bytes.NewReader(body))
	dress(post)
	response, err := http.DefaultClient.Do(post)
	if err != nil {
		d.Fatal(err)
	}
	defer response.Body.Close()
	_ = json.NewDecoder(response.Body).Decode(&s)
	return s, response.StatusCode
}

func (d desk) sync(r request) state {
	s, _ := d.send(r, func(*http.Request) {})
	return s
}

func TestItChangesOneValueAndKeepsTheRestOfAFile(t *testing.T) {
	d := newDesk(t)
	d.write("tuning/glow.toml", "\ufeff# Mine.\r\nstrength   = 1.5 # too dim?\r\n")
	if s := d.sync(request{}); s.Changed["glow.strength"] != "1.5" {
		t.Errorf("it has not followed an edit: %+v", s)
	}
	d.sync(request{Set: values{"glow.strength": "0.25", "glow.color": "#ABC"}})
	want := "\ufeff# Mine.\r\nstrength   = 0.25 # too dim?\r\n# Of a mod's koi.\r\ncolor = \"#aabbcc\"\r\n"
	if s := d.sync(request{Set: values{"glow.strength": "7"}}); d.glowFile() != want || !strings.Contains(s.Refused, "from 0 to 2 lux") {
		t.Errorf("the file is %q, and the refusal %q", d.glowFile(), s.Refused)
	}
}

func TestABrokenFileIsReportedAndLeftAlone(t *testing.T) {
	const broken = "# Half saved.\ncolor = \"#12"
	d := newDesk(t)
	d.write("tuning/glow.toml", broken)
	s := d.sync(request{Set: values{"glow.strength": "0.5"}})
	if d.glowFile() != broken || s.Refused == "" || len(s.Problems) != 1 || !strings.Contains(s.Problems[0], "glow.toml:2") {
		t.Errorf("%+v", s)
	}
}

func TestItWritesOnlyInsideItsFolder(t *testing.T) {
	const name = "../../<b>夜</b>"
	d := newDesk(t)
	s := d.sync(request{Looks: []look{{name, values{"glow.strength": "2"}}}, Edits: []scoreEdit{{File: "sounds/../../x.toml", Text: "x"}}})
	if len(s.Looks) != 1 || s.Looks[0].Name != name || s.Looks[0].Values["glow.strength"] != "2" || s.Refused == "" {
		t.Errorf("%+v", s)
	}
	if os.Symlink(filepath.Dir(d.dir), filepath.Join(d.dir, "sounds")) == nil {
		d.sync(request{Edits: []scoreEdit{{File: "sounds/x.toml", Text: "x"}}})
	}
	if beside, _ := os.ReadDir(filepath.Dir(d.dir)); len(beside) != 1 {
		t.Errorf("beside the folder lie %v", beside)
	}
}

func TestItRefusesOtherHostsAndOrigins(t *testing.T) {
	d := newDesk(t)
	for name, dress := range map[string]func(*http.Request){
		"host": func(r *http.Request) { r.Host = "tuner.example" }, "origin": func(r *http.Request) { r.Header.Set("Origin", "http://tuner.example") },
		"no origin": func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		if _, status := d.send(request{Set: values{"glow.strength": "0"}}, dress); status != http.StatusForbidden || d.glowFile() != "" {
			t.Errorf("another %s got %d", name, status)
		}
	}
}

func TestASoundThatWasEditedElsewhereIsNotOverwritten(t *testing.T) {
	const file, theirs = "sounds/click.toml", "[[layer]]\nsource = 'noise'\n"
	d := newDesk(t)
	seen := d.sync(request{Show: file}).Score.Text
	d.write(file, theirs)
	if s := d.sync(request{Show: file, Edits: []scoreEdit{{file, seen, "mine"}}}); s.Refused == "" || s.Score.Text != theirs || len(s.Edited) != 1 {
		t.Errorf("%+v", s)
	}
}
