//go:build !windows && !darwin

package clipboard

import (
	"slices"

	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"nishiki/internal/desktop/x11"
)

// owner holds a text for other programs to ask for. X11 keeps no copy of its own.
type owner struct {
	*x11.Client
	text   []byte
	unsent map[destination]answer // of answers that go in parts
}

// destination is where another program wants its answer.
type destination struct {
	window   xproto.Window
	property xproto.Atom
}

type answer struct {
	kind xproto.Atom
	data []byte
}

func writeText(text string) error {
	client, err := x11.Connect(xproto.EventMaskNoEvent)
	if err != nil {
		return err
	}
	err = xproto.SetSelectionOwnerChecked(client.Conn, client.Window, client.Atom("CLIPBOARD"), xproto.TimeCurrentTime).Check()
	if err != nil {
		client.Close()
		return err
	}
	o := &owner{Client: client, text: []byte(text), unsent: map[destination]answer{}}
	go o.serve()
	return nil
}

// serve answers until something else is copied.
func (o *owner) serve() {
	for {
		switch event := o.NextEvent().(type) {
		case nil:
			return
		case xproto.SelectionClearEvent:
			o.Close()
			return
		case xproto.SelectionRequestEvent:
			o.reply(event)
		case xproto.PropertyNotifyEvent:
			if event.State == xproto.PropertyDelete {
				o.sendPart(destination{event.Window, event.Atom})
			}
		}
	}
}

func (o *owner) reply(request xproto.SelectionRequestEvent) {
	to := destination{request.Requestor, request.Property}
	if to.property == xproto.AtomNone { // as very old programs ask
		to.property = request.Target
	}
	targets := []uint32{uint32(o.Atom("TARGETS"))}
	for _, name := range textTargets {
		targets = append(targets, uint32(o.Atom(name)))
	}
	switch {
	case uint32(request.Target) == targets[0]:
		o.SetNumbers(to.window, to.property, xproto.AtomAtom, targets...)
	case request.Target == xproto.AtomString:
		latin, _ := encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()).Bytes(o.text) // nothing is refused
		o.send(to, answer{request.Target, latin})
	case slices.Contains(targets, uint32(request.Target)):
		o.send(to, answer{request.Target, o.text})
	default:
		to.property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: to.window, Selection: request.Selection, Target: request.Target, Property: to.property,
	}
	xproto.SendEvent(o.Conn, false, to.window, xproto.EventMaskNoEvent, string(done.Bytes()))
}

// send gives a short answer at once. It announces a long one, which then goes in parts.
func (o *owner) send(to destination, whole answer) {
	if len(whole.data) <= x11.MostRequestBytes {
		o.SetBytes(to.window, to.property, whole.kind, whole.data)
		return
	}
	xproto.ChangeWindowAttributes(o.Conn, to.window, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	o.SetNumbers(to.window, to.property, o.Atom("INCR"), uint32(len(whole.data)))
	o.unsent[to] = whole
}

func (o *owner) sendPart(to destination) {
	rest, sending := o.unsent[to]
	if !sending {
		return
	}
	size := min(len(rest.data), x11.MostRequestBytes)
	o.SetBytes(to.window, to.property, rest.kind, rest.data[:size])
	o.unsent[to] = answer{rest.kind, rest.data[size:]}
	if size == 0 {
		delete(o.unsent, to)
	}
}
