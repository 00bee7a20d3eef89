package tuner

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"nishiki/assets"
	"nishiki/internal/link"
)

type glow struct {
	Color    assets.Color
	Strength float32 `range:"0,2" unit:"lux"`
	Reach    float32 `range:"-10,5000" unit:"m"`
	Sparks   int     `range:"0,5000"`
}

var _ = assets.RegisterWith[glow]("glow", "# Of a mod's koi.\ncolor = \"#ffffff\"\n# How bright.\nstrength = 1\nreach = 3\nsparks = 3\n")

const glowFile = "tuning/glow.toml"

// desk is a tuner on a folder of its own.
type desk struct {
	*testing.T
	dir    string
	tab    string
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

// read is a file's text, or "" if it is not there.
func (d desk) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(d.dir, name))
	return string(text)
}

func (d desk) want(name, want string) {
	d.Helper()
	if got := d.read(name); got != want {
		d.Errorf("%s is %q, want %q", name, got, want)
	}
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
	r.Tab = d.tab
	s, _ := d.send(r, func(*http.Request) {})
	return s
}

// try takes a step, which may be refused.
func (d desk) try(s step) outcome { return d.sync(request{Steps: []step{s}}).Outcomes[0] }

// do takes steps that must need no question.
func (d desk) do(steps ...step) {
	d.Helper()
	for _, s := range steps {
		if o := d.try(s); o.Refused != "" || o.Question != nil {
			d.Fatalf("%+v gave %q, %v", s, o.Refused, o.Question)
		}
	}
}

// question is the token that agrees to a step.
func (d desk) question(s step) string {
	d.Helper()
	o := d.try(s)
	if o.Question == nil {
		d.Fatalf("%+v did not ask: %+v", s, o)
	}
	return o.Question.Token
}

func set(key, typed string) step { return step{Do: "set", Key: "glow." + key, Value: typed} }

var undo, redo = step{Do: "undo"}, step{Do: "redo"}

func TestItChangesOneValueAndKeepsTheRestOfAFile(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "\ufeff# Mine.\r\nstrength   = 1.5 # too dim?\r\n")
	if s := d.sync(request{}); s.Changed["glow.strength"] != "1.5" {
		t.Errorf("it has not followed an edit: %+v", s)
	}
	d.do(set("strength", "0.25"), set("color", "#ABC"))
	if o := d.try(set("strength", "7")); !strings.Contains(o.Refused, "from 0 to 2 lux") {
		t.Errorf("the refusal is %q", o.Refused)
	}
	d.want(glowFile, "\ufeff# Mine.\r\nstrength   = 0.25 # too dim?\r\n# Of a mod's koi.\r\ncolor = \"#aabbcc\"\r\n")
}

func TestNoEncodingLosesAComment(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "# gr\xfcn\nstrength = 1.5 # caf\xe9\n")
	d.do(set("strength", "2"))
	d.want(glowFile, "# gr\xfcn\nstrength = 2 # caf\xe9\n")

	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("strength = 1.5 # 錦\r\n")
	if err != nil {
		t.Fatal(err)
	}
	d.write(glowFile, utf16)
	d.do(set("strength", "2"))
	d.want(glowFile, "strength = 2 # 錦\r\n")
}

func TestAFileThatIsNotTOMLIsReportedAndLeftAlone(t *testing.T) {
	const broken = "strength = 2\ncolor = \"#12"
	d := newDesk(t)
	d.write(glowFile, broken)
	s := d.sync(request{Steps: []step{set("strength", "0.5")}})
	if !strings.Contains(s.Outcomes[0].Refused, "glow.toml:2") || !strings.Contains(s.Problems[0], "glow.toml:2") ||
		s.Changed["glow.strength"] != "2" {
		t.Errorf("%+v", s)
	}
	d.want(glowFile, broken)
}

func TestBesideABadValueThePageShowsWhatIsSaved(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "sparks = [1, 2]\nstrength = 2\n")
	s := d.sync(request{Steps: []step{set("strength", "0.5")}})
	if s.Changed["glow.strength"] != "0.5" || len(s.Problems) == 0 {
		t.Errorf("%+v", s)
	}
	s = d.sync(request{Steps: []step{set("sparks", "4")}})
	if len(s.Problems) > 0 {
		t.Errorf("the page could not mend the value: %+v", s)
	}
	d.want(glowFile, "sparks = 4\nstrength = 0.5\n")
}

func TestItWritesOnlyInsideItsFolder(t *testing.T) {
	const name, sound = "../../<b>夜</b>", "[[layer]]\nsource = 'noise'\n"
	d := newDesk(t)
	d.do(set("strength", "2"), step{Do: "saveLook", Value: name})
	s := d.sync(request{Steps: []step{{Do: "typeSound", File: "sounds/../../x.toml", Value: sound}}})
	if len(s.Looks) != 2 || s.Looks[1].Name != name || !s.Looks[1].Worn || s.Outcomes[0].Refused == "" {
		t.Errorf("%+v", s)
	}
	if os.Symlink(filepath.Dir(d.dir), filepath.Join(d.dir, "sounds")) == nil {
		d.try(step{Do: "typeSound", File: "sounds/x.toml", Value: sound})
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
		_, status := d.send(request{Steps: []step{set("strength", "0")}}, dress)
		if status != http.StatusForbidden || d.read(glowFile) != "" {
			t.Errorf("another %s got %d", name, status)
		}
	}
}
