package crash

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheMonitorSpeaksOnlyOfAGameThatFailed(t *testing.T) {
	dir := t.TempDir()
	log, crashLog := filepath.Join(dir, "error.log"), filepath.Join(dir, "crash.log")
	line := func(n note) string {
		text, _ := json.Marshal(n)
		return string(text) + "\n"
	}
	started := line(note{Log: log, Heading: "nishiki test"}) + line(note{CrashLog: crashLog, OnCrash: crashMessage(crashLog)})
	for name, one := range map[string]struct{ sent, inCrashLog, want string }{
		"killed":              {started, "started" + separator, ""},
		"an error":            {started + line(note{Show: message("No OpenGL.")}), "", "No OpenGL."},
		"a crash in a garden": {started, "started" + separator + "panic: planted", crashLog},
		"a crash before it":   {started + "panic: early\n\ngoroutine 1\n", "", log},
	} {
		if err := os.WriteFile(crashLog, []byte(one.inCrashLog), 0o644); err != nil {
			t.Fatal(err)
		}
		verdict := judge([]byte(one.sent))
		if (verdict == nil) != (one.want == "") || verdict != nil && !strings.Contains(verdict.Text, one.want) {
			t.Errorf("%s: it says %v", name, verdict)
		}
	}
	if text, _ := os.ReadFile(log); !strings.HasPrefix(string(text), "nishiki test on ") || !strings.Contains(string(text), "panic: early") {
		t.Errorf("the log is %q", text)
	}
}

func TestErrorsAreLoggedOneAfterAnotherEvenIfTheFolderIsAtFault(t *testing.T) {
	dir, spare := t.TempDir(), t.TempDir()
	NewReporter(dir, "nishiki test", false).Fail("The first.")
	NewReporter(dir, "nishiki test", false).Fail("The second.")
	log := filepath.Join(dir, "error.log")
	if text, _ := os.ReadFile(log); !strings.Contains(string(text), "The first.") || !strings.Contains(string(text), "The second.") {
		t.Errorf("the log is %q", text)
	}
	t.Setenv("TMPDIR", spare)
	path, err := appendToLog(filepath.Join(log, "under a file", "error.log"), "nishiki test", "The third.")
	if text, _ := os.ReadFile(path); err != nil || !strings.Contains(string(text), "The third.") {
		t.Errorf("%s holds %q: %v", path, text, err)
	}
}
