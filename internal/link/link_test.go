package link_test

import (
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"nishiki/internal/link"
)

// offer starts a game whose status is its name, and which knows only the event "gong".
func offer(t *testing.T, dir, name string) (withdraw func()) {
	t.Helper()
	status := func() link.Status { return link.Status{Problems: []string{name}} }
	withdraw, err := link.Offer(dir, link.Answers{Status: status, Audition: func(a link.Audition) error {
		if a.Event != "gong" {
			return errors.New("no such event")
		}
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return withdraw
}

func TestTheTunerReachesTheNewestGameOnItsFolder(t *testing.T) {
	game := link.Game{Dir: t.TempDir()}
	if _, err := game.Status(); !errors.Is(err, link.ErrNoGame) {
		t.Errorf("before any game: %v", err)
	}
	withdrawFirst := offer(t, game.Dir, "first")
	withdrawSecond := offer(t, game.Dir, "second")
	withdrawFirst()
	if status, err := game.Status(); err != nil || status.Problems[0] != "second" {
		t.Errorf("got %+v, %v", status, err)
	}
	if err := game.Audition(link.Audition{Event: "gong"}); err != nil {
		t.Error(err)
	}
	if err := game.Audition(link.Audition{Event: "bell"}); err == nil || err.Error() != "no such event" {
		t.Errorf("the game's refusal became %v", err)
	}
	withdrawSecond()
	left, _ := os.ReadDir(game.Dir)
	if _, err := game.Status(); !errors.Is(err, link.ErrNoGame) || len(left) > 0 {
		t.Errorf("after the last game: %v, and the folder has %v", err, left)
	}
}

func TestAServerAnswersOnlyItsOwnPage(t *testing.T) {
	server, err := link.Listen(0, link.JSON(func(n int) (int, error) { return 2 * n, nil }))
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	client := http.Client{Transport: &http.Transport{}} // with no proxy
	for _, test := range []struct{ host, origin, body, want string }{
		{"", strings.TrimSuffix(server.URL(), "/"), "21", "42"},
		{"", "", "twenty", "cannot be read"},
		{"", "http://other.invalid", "21", "only its own page"},
		{"other.invalid", "", "21", "answers only as"},
	} {
		request, _ := http.NewRequest(http.MethodPost, server.URL(), strings.NewReader(test.body))
		request.Host = test.host
		request.Header.Set("Origin", test.origin)
		response, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		answer, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(answer), test.want) {
			t.Errorf("%+v was answered with %q", test, answer)
		}
	}
}
