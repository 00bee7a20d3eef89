//go:build !windows && !darwin

package clipboard

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"

	"nishiki/internal/desktop/x11"
)

// patience is how long the clipboard's owner may take over each step of an answer.
const patience = 4 * time.Second

var errNoAnswer = errors.New("the program that holds it does not answer")

// The forms that can be read, the best first.
var (
	pictureTargets = []string{"image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp"}
	textTargets    = []string{"UTF8_STRING", "text/plain;charset=utf-8", "STRING"}
)

// reader asks the clipboard's owner for its contents, as chapter 2 of the ICCCM describes.
type reader struct {
	*x11.Client
	events  chan xgb.Event
	offered []xproto.Atom
	err     error // the first; nothing more is asked after it
}

func read(textOnly bool) (contents Contents, err error) {
	client, err := x11.Connect(xproto.EventMaskPropertyChange)
	if err != nil {
		return contents, err
	}
	r := &reader{Client: client, events: make(chan xgb.Event)}
	go r.passEvents()
	defer r.close()

	for atoms := r.convert("TARGETS"); len(atoms) >= 4; atoms = atoms[4:] {
		r.offered = append(r.offered, xproto.Atom(xgb.Get32(atoms)))
	}
	text, target := r.best(textTargets...)
	if target == "STRING" {
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a letter
	}
	contents.Text = string(text)
	if !textOnly {
		list, _ := r.best("text/uri-list")
		contents.Files = localFiles(string(list))
		contents.Picture, _ = r.best(pictureTargets...)
	}
	return contents, r.err
}

func (r *reader) passEvents() {
	defer close(r.events)
	for event := r.NextEvent(); event != nil; event = r.NextEvent() {
		r.events <- event
	}
}

func (r *reader) close() {
	r.Close()
	for range r.events { // emptying it lets passEvents end
	}
}

// best reads the first of some forms that is offered. An owner that lists none is asked for plain text.
func (r *reader) best(targets ...string) (data []byte, target string) {
	for _, target := range targets {
		if slices.Contains(r.offered, r.Atom(target)) || r.offered == nil && target == textTargets[0] {
			return r.convert(target), target
		}
	}
	return nil, ""
}

// convert is the clipboard's contents in one form, or nil if it has no such form.
func (r *reader) convert(target string) []byte {
	if r.err != nil {
		return nil
	}
	property := r.Atom("NISHIKI_PASTE")
	xproto.ConvertSelection(r.Conn, r.Window, r.Atom("CLIPBOARD"), r.Atom(target), property, xproto.TimeCurrentTime)
	answer, answered := await(r, func(xproto.SelectionNotifyEvent) bool { return true })
	if !answered || answer.Property == xproto.AtomNone {
		return nil
	}
	data, kind := r.take(property)
	if kind == r.Atom("INCR") {
		return r.takeParts(property)
	}
	return data
}

// takeParts reads an answer that comes in parts. Deleting each asks for the next, and an empty one is the last.
func (r *reader) takeParts(property xproto.Atom) (whole []byte) {
	isPart := func(e xproto.PropertyNotifyEvent) bool {
		return e.Atom == property && e.State == xproto.PropertyNewValue
	}
	for r.err == nil {
		if _, came := await(r, isPart); !came {
			break
		}
		part, _ := r.take(property)
		if len(part) == 0 {
			return whole
		}
		whole = append(whole, part...)
		if len(whole) > mostBytes {
			r.err = errTooLarge
		}
	}
	return nil
}

// take reads a property and deletes it.
func (r *reader) take(property xproto.Atom) (data []byte, kind xproto.Atom) {
	reply, err := xproto.GetProperty(r.Conn, true, r.Window, property, xproto.GetPropertyTypeAny, 0, mostBytes/4).Reply()
	switch {
	case err != nil || reply == nil:
		r.err = errors.Join(errNoAnswer, err)
	case reply.BytesAfter > 0:
		r.err = errTooLarge
	default:
		return reply.Value, reply.Type
	}
	return nil, xproto.AtomNone
}

// await waits for an event of some type that fits.
func await[E xgb.Event](r *reader, fits func(E) bool) (found E, came bool) {
	timeout := time.After(patience)
	for {
		select {
		case event, open := <-r.events:
			if typed, is := event.(E); is && fits(typed) {
				return typed, true
			}
			if open {
				continue
			}
		case <-timeout:
		}
		r.err = errNoAnswer
		return found, false
	}
}

// localFiles are the paths in a list of URIs. Links to other computers are left out.
func localFiles(list string) (paths []string) {
	for line := range strings.Lines(list) {
		address, err := url.Parse(strings.Trim(line, " \r\n\x00"))
		if err == nil && address.Scheme == "file" && address.Path != "" {
			paths = append(paths, address.Path)
		}
	}
	return paths
}
