package link

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"nishiki/audio"
)

// noteName is the file, in the assets folder, by which a game tells the tuner where it listens.
const noteName = ".game.json"

type note struct {
	Port int `json:"port"`
	// Token tells this game from whatever has its port after it.
	Token string `json:"token"`
}

func readNote(dir string) (n note) {
	text, _ := os.ReadFile(filepath.Join(dir, noteName))
	if json.Unmarshal(text, &n) != nil {
		return note{}
	}
	return n
}

// Status is what a running game tells the tuner.
type Status struct {
	Problems []string `json:"problems"`
	// Otherwise holds the tunables that the player's settings or the command line keep from what the files say.
	Otherwise map[string]string `json:"otherwise"`
	Muted     bool              `json:"muted"`
	audio.Status
}

// Audition asks a game to play an event. With none it stops the last.
type Audition struct {
	Event  string             `json:"event"`
	Values map[string]float32 `json:"values"`
	// Edited has the sounds read first, as the game may not have seen the edit yet.
	Edited bool `json:"edited"`
}

// Offer lets a tuner on the same folder reach this game, until withdraw is called.
func Offer(dir string, status func() Status, audition func(Audition) error) (withdraw func(), err error) {
	own, mux := note{Token: rand.Text()}, http.NewServeMux()
	mux.Handle("POST /"+own.Token+"/status", JSON(func(struct{}) (Status, error) { return status(), nil }))
	mux.Handle("POST /"+own.Token+"/audition", JSON(func(a Audition) (struct{}, error) { return struct{}{}, audition(a) }))
	server, err := Listen(0, mux)
	if err != nil {
		return nil, err
	}
	own.Port = server.Port
	text, _ := json.Marshal(own)
	if err := os.WriteFile(filepath.Join(dir, noteName), text, 0o600); err != nil {
		server.Close()
		return nil, err
	}
	return func() {
		if readNote(dir) == own { // else a later game has taken over
			_ = os.Remove(filepath.Join(dir, noteName))
		}
		server.Close()
	}, nil
}

// ErrNoGame says that no game with --dev is running on the folder.
var ErrNoGame = errors.New("no game is running with --dev on these assets")

// Game is the tuner's end: whichever game last started on a folder.
type Game struct {
	Dir  string
	gone atomic.Pointer[note] // left by a game that crashed, and not tried again
}

var client = http.Client{
	Timeout: 5 * time.Second, Transport: &http.Transport{}, // with no proxy
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Status asks the game how it stands.
func (g *Game) Status() (*Status, error) { return ask[Status](g, "status", struct{}{}) }

// Audition has the game play an event.
func (g *Game) Audition(a Audition) error {
	_, err := ask[struct{}](g, "audition", a)
	return err
}

func ask[Out, In any](g *Game, what string, in In) (*Out, error) {
	n := readNote(g.Dir)
	if gone := g.gone.Load(); n.Port == 0 || gone != nil && *gone == n {
		return nil, ErrNoGame
	}
	body, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	response, err := client.Post("http://"+address(n.Port)+"/"+n.Token+"/"+what, "application/json", bytes.NewReader(body))
	if os.IsTimeout(err) {
		return nil, errors.New("the game does not answer")
	} else if err == nil {
		defer response.Body.Close()
		out := new(Out)
		if body, _ = io.ReadAll(io.LimitReader(response.Body, maxRequestBytes)); response.StatusCode == http.StatusBadRequest {
			return nil, errors.New(strings.TrimSpace(string(body)))
		} else if response.StatusCode == http.StatusOK && json.Unmarshal(body, out) == nil {
			return out, nil
		}
	}
	g.gone.Store(&n)
	return nil, ErrNoGame
}
