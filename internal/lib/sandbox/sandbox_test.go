package sandbox

import (
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"go.starlark.net/starlark"
)

var testBudget = Budget{Steps: 200_000, Bytes: 4 << 20}

func run(files map[string]string) (printed []string, err error) {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	meter := NewMeter(testBudget, nil, func(text string) { printed = append(printed, text) })
	_, err = meter.Run("mod.star", FromFS(folder), starlark.StringDict{})
	return printed, err
}

func runText(text string) ([]string, error) { return run(map[string]string{"mod.star": text}) }

func TestRewritingKeepsWhatCodeMeans(t *testing.T) {
	printed, err := runText(`
calls = []
def at(n):
    calls.append(n)
    return n
def f(a, b = 2, *rest, **named):
    return [a, b, rest, named]
def main():
    grid, alias = [[1, 2], [3, 4]], []
    same = alias
    grid[at(1)][at(0)] *= at(5)
    same += [1]
    merged = {"a": 1}
    merged |= {"b": 2}
    x, (y, z) = 1, (2, 3)
    print(grid, calls, alias, merged, x < y, y not in [z], -x % y, x << z)
    print(f(*[1, 2, 3], **{"k": "v"}), "%s-%d" % ("a", 2), "{}!".format(1), getattr("-", "join")(["a", "b"]))
    print(sorted(["bb", "a"], key = len), max([1, 2], key = lambda n: -n), {k: k * k for k in range(3) if k}, "abc"[::-1])
    print(round(2.567, 2), round(2.5), sum([1, 2.5]), math.sqrt(4))
main()`)
	want := `mod.star:16: [[1, 2], [15, 4]] [1, 0, 5] [1] {"a": 1, "b": 2} True True 1 8
mod.star:17: [1, 2, (3,), {"k": "v"}] a-2 1! a-b
mod.star:18: ["a", "bb"] 1 {1: 1, 2: 4} cba
mod.star:19: 2.57 3 3.5 2.0`
	if got := strings.Join(printed, "\n"); err != nil || got != want {
		t.Errorf("%v; it printed\n%s", err, got)
	}
}

func TestWhatWouldBeHugeIsRefusedBeforeItIsAllocated(t *testing.T) {
	const prelude = `
big = "x" * 100000
def tower():
    t = (1, 1)
    for _ in range(20):
        t = (t, t, t, t)
    return t
def main():
    `
	for _, body := range []string{
		`"x" * 1000000000`, `1000000000 * [0]`, `(0,) * (1 << 60)`, `b"x" * 1000000000`,
		`list(range(1000000000))`, `tuple(range(1000000000))`, `sorted(range(1000000000))`, `reversed(range(1000000000))`,
		`enumerate(range(1000000000))`, `zip(range(1000000000), range(1000000000))`, `bytes(range(1000000000))`,
		`max(range(1 << 60))`, `all(range(1, 1 << 60))`, `sum(range(1 << 60))`, `main(*range(1000000000))`, `[].extend(range(1000000000))`,
		`a = []; a += range(1000000000)`, `a = [[0]]; a[0] *= 1000000000`, `[0 for _ in range(1000000000)]`, `[{} for _ in range(1000000000)]`,
		"s = 'x'\n    while True: s += s", "s = [0]\n    while True: s = s + s", "s = [0]\n    while True: s.extend(s)",
		"n = 3\n    while True: n *= n", "n = 3\n    while True: n = n - -n", "n = 1\n    while True: n <<= 500", `int(big.replace("x", "9"))`,
		`big.join([""] * 50000)`, `"".join([big] * 50000)`, `getattr(big, "join")([""] * 50000)`, `max([[""] * 50000], key = big.join)`,
		`big.replace("x", big)`, `big.replace("", big)`, `("%(a)s" * 10000) % {"a": big}`, `("{0}" * 10000).format(big)`,
		`str([big] * 50000)`, `repr(tower())`, `print(sep = big, *([""] * 20000))`, `fail([big] * 50000)`, `"%s" % [tower()]`,
		`{tower(): 1}`, `{}[tower()]`, `{}.get(tower())`, `tower() in {}`, `dict([(tower(), 1)])`,
		`[[[0] * 3000] * 3000] * 3000 == [[[0] * 3000] * 3000] * 3000`, `[big[::-1] for _ in range(10000)]`, `[big.upper() for _ in range(10000)]`,
		`[big.split("x") for _ in range(10000)]`, `[list(big.codepoints()) for _ in range(10000)]`, "while True: pass",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := runText(prelude + body + "\nmain()")
		runtime.ReadMemStats(&after)
		if err == nil || !strings.HasPrefix(err.Error(), "mod.star:9:") && !strings.HasPrefix(err.Error(), "mod.star:10:") {
			t.Errorf("%s: %v", body, err)
			continue
		}
		limited := strings.Contains(err.Error(), "steps") || strings.Contains(err.Error(), "memory") || strings.Contains(err.Error(), "too large")
		// The total includes what a growing list leaves behind.
		if allocated := after.TotalAlloc - before.TotalAlloc; !limited || allocated > 8*uint64(testBudget.Bytes) {
			t.Errorf("%s allocated %d MiB, and ended with: %v", body, allocated>>20, err)
		}
	}
}

func TestGlobalsThatCannotBeFrozenAreRefused(t *testing.T) {
	for _, text := range []string{
		"t = ()\nfor _ in range(20):\n    t = (t, t, t, t)",
		"def outer():\n    def inner(): return inner\n    return inner\nf = outer()",
	} {
		if _, err := runText(text); err == nil || !strings.HasPrefix(err.Error(), "mod.star:") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestLoadReadsOnlyTheModsOwnScripts(t *testing.T) {
	files := map[string]string{
		"lib/a.star": "a = [1]", "loop.star": `load("mod.star", "x")`, "bad.star": "\nx = 1 // 0", "notes.txt": "x = 1",
		"long.star": strings.Repeat("#", MostSourceBytes),
	}
	for main, want := range map[string]string{
		`load("lib/a.star", "a"); print(a)`:    "",
		`load("lib/a.star", "a"); a.append(2)`: "frozen",
		`load("../a.star", "a")`:               "mod.star:1: cannot load ../a.star: only a .star file inside the mod",
		`load("/a.star", "a")`:                 "only a .star file inside the mod",
		`load("notes.txt", "x")`:               "only a .star file inside the mod",
		`load("gone.star", "x")`:               "the mod has no file gone.star",
		`load("loop.star", "x")`:               "loop.star:1: cannot load mod.star: the files load each other",
		`load("bad.star", "x")`:                "bad.star:2: floored division by zero",
		`load("long.star", "x")`:               "256 KiB",
	} {
		files["mod.star"] = main
		_, err := run(files)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", main, err, want)
		}
	}
}

func TestHabitsFromOtherLanguagesGetTheirFix(t *testing.T) {
	for text, want := range map[string]string{
		"import random":                       "there is no import",
		"x = true":                            "write True",
		`x = f"{1}"`:                          "no f-strings",
		"x = 10**9":                           "math.pow",
		"x = 1 is None":                       "write ==",
		"def f()\n    pass":                   "end the line with a colon",
		"def f():\n    global x":              "component",
		"def f():\npass":                      "indent",
		"x = [1\n 2]":                         "missing comma",
		`x = "n" + 1`:                         "str()",
		`x = "%.2f" % 1.0`:                    "round(x, 2)",
		"x = random()":                        "g.random()",
		"x = 1\nif x = 1:\n    pass":          "compare with ==",
		"n = 0\ndef f():\n    n += 1\nf()":    "cannot change a global",
		"def f():\n    return f()\nx = f()\n": "use a loop",
	} {
		if _, err := runText(text); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "mod.star:") {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}
