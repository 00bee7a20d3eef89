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

// addressFileName is the file, in the assets folder, by which a game tells the tuner where it listens.
const addressFileName = ".game.json"

type addressFile struct {
	Port int `json:"port"`
	// Token identifies this game, in case another program uses the port later.
	Token string `json:"token"`
}

func readAddressFile(dir string) (n addressFile) {
	text, _ := os.ReadFile(filepath.Join(dir, addressFileName))
	if json.Unmarshal(text, &n) != nil {
		return addressFile{}
	}
	return n
}

// Status is what a running game tells the tuner.
type Status struct {
	Problems []string `json:"problems"`
	// Otherwise holds the tunables whose values differ from the files, because of the player's settings or a flag.
	Otherwise map[string]string `json:"otherwise"`
	Muted     bool              `json:"muted"`
	Picking   bool              `json:"picking"` // the next click in the game is a pick
	Pick      *Pick             `json:"pick"`    // nil until something has been clicked
	audio.Status
}

// Pick is what an artist has clicked in the game.
type Pick struct {
	ID       string   `json:"id"`       // differs for every click, in every game
	Name     string   `json:"name"`     // of a koi, a plant, an item or a guest, in the player's language
	Surfaces []string `json:"surfaces"` // such as "water" and "bed", the most prominent first
	Keys     []string `json:"keys"`     // of a koi's, a model's or a card's own colours
}

// NewPick starts a pick, with a thing's name and the keys of its own colours.
func NewPick(name string, keys []string) *Pick { return &Pick{ID: rand.Text(), Name: name, Keys: keys} }

// Audition asks a game to play a sound event. An empty Event stops the audition that is playing.
type Audition struct {
	Event  string             `json:"event"`
	Values map[string]float32 `json:"values"`
	// Edited makes the game reload its sounds first, because it may not have noticed the edit yet.
	Edited bool `json:"edited"`
}

// Answers are a game's side of the link. They are called on goroutines of the server.
type Answers struct {
	Status     func() Status
	Audition   func(Audition) error
	SetPicking func(on bool)
}

// Offer lets a tuner on the same folder reach this game, until withdraw is called.
func Offer(dir string, answers Answers) (withdraw func(), err error) {
	own, mux := addressFile{Token: rand.Text()}, http.NewServeMux()
	mux.Handle("POST /"+own.Token+"/status", JSON(func(struct{}) (Status, error) { return answers.Status(), nil }))
	mux.Handle("POST /"+own.Token+"/audition", JSON(func(a Audition) (struct{}, error) { return struct{}{}, answers.Audition(a) }))
	mux.Handle("POST /"+own.Token+"/picking", JSON(func(on bool) (struct{}, error) {
		answers.SetPicking(on)
		return struct{}{}, nil
	}))
	server, err := Listen(0, mux)
	if err != nil {
		return nil, err
	}
	own.Port = server.Port
	text, _ := json.Marshal(own)
	if err := os.WriteFile(filepath.Join(dir, addressFileName), text, 0o600); err != nil {
		server.Close()
		return nil, err
	}
	return func() {
		if readAddressFile(dir) == own { // else a later game has taken over
			_ = os.Remove(filepath.Join(dir, addressFileName))
		}
		server.Close()
	}, nil
}

// ErrNoGame says that no game with --dev is running on the folder.
var ErrNoGame = errors.New("no game is running with --dev on these assets")

// Game is the tuner's client for the game that last started on a folder.
type Game struct {
	Dir  string
	gone atomic.Pointer[addressFile] // left by a game that crashed, and not tried again
}

var client = http.Client{
	Timeout: 5 * time.Second, Transport: &http.Transport{}, // with no proxy
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Status asks the game for its status.
func (g *Game) Status() (*Status, error) { return call[Status](g, "status", struct{}{}) }

// Audition makes the game play a sound event.
func (g *Game) Audition(a Audition) error {
	_, err := call[struct{}](g, "audition", a)
	return err
}

// SetPicking makes the next click in the game a pick, or gives clicks back to the game.
func (g *Game) SetPicking(on bool) error {
	_, err := call[struct{}](g, "picking", on)
	return err
}

func call[Out, In any](g *Game, what string, in In) (*Out, error) {
	n := readAddressFile(g.Dir)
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
		body, _ = io.ReadAll(io.LimitReader(response.Body, maxRequestBytes))
		if response.StatusCode == http.StatusBadRequest {
			return nil, errors.New(strings.TrimSpace(string(body)))
		} else if response.StatusCode == http.StatusOK && json.Unmarshal(body, out) == nil {
			return out, nil
		}
	}
	g.gone.Store(&n)
	return nil, ErrNoGame
}
