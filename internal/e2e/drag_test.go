package e2e

import (
	"encoding/binary"
	"net"
	"strings"
	"time"
)

// dragSource plays the part of a file manager in XDND, the drag and drop protocol of X11. Like the eye, whose
// connection it uses, it speaks the few requests that it needs by itself.
type dragSource struct {
	*eye
	self uint32 // its own window
}

// The numbers of the X11 protocol's requests and events.
const (
	createWindow, internAtom, changeProperty, setSelectionOwner, sendEvent = 1, 16, 18, 22, 25
	selectionRequest, selectionNotify, clientMessage                       = 30, 31, 33
)

var wire = binary.LittleEndian

func words(values ...uint32) (data []byte) {
	for _, value := range values {
		data = wire.AppendUint32(data, value)
	}
	return data
}

// request frames a body, which it pads to whole words.
func request(opcode byte, body []byte) []byte {
	body = append(body, make([]byte, -len(body)&3)...)
	return append(wire.AppendUint16([]byte{opcode, 0}, uint16(1+len(body)/4)), body...)
}

func (w *window) newDragSource() dragSource {
	server, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(w.display, ":"))
	if err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { server.Close() })
	if err := server.SetDeadline(time.Now().Add(patience)); err != nil {
		w.Fatal(err)
	}
	d := dragSource{eye: &eye{w.TB, server, w.eye.window}}
	greeting := d.ask([]byte{'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 8)
	setup := d.read(4 * int(wire.Uint16(greeting[6:])))
	d.self = wire.Uint32(setup[4:]) // the first id that this client may use
	const inputOnly, onePixel = 2, 1<<16 | 1
	d.tell(request(createWindow, words(d.self, d.window, 0, onePixel, inputOnly<<16, 0, 0)))
	return d
}

func (d dragSource) tell(request []byte) {
	if _, err := d.server.Write(request); err != nil {
		d.t.Fatal(err)
	}
}

func (d dragSource) atom(name string) uint32 {
	reply := d.ask(request(internAtom, append(words(uint32(len(name))), name...)), replyBytes)
	return wire.Uint32(reply[8:])
}

func (d dragSource) send(to uint32, event []byte) {
	event = append(event, make([]byte, replyBytes-len(event))...)
	d.tell(request(sendEvent, append(words(to, 0), event...)))
}

// message sends the game one of XDND's messages. Each starts with the sender's window.
func (d dragSource) message(kind uint32, fields ...uint32) {
	const bitsPerField = 32
	d.send(d.window, append(words(clientMessage|bitsPerField<<8, d.window, kind, d.self), words(fields...)...))
}

// await returns the next event of a kind that passes a test.
func (d dragSource) await(kind byte, test func(event []byte) bool) []byte {
	const sentByClient = 0x80
	for {
		event := d.read(replyBytes)
		if event[0] == 0 {
			d.t.Fatalf("the X server answered with the error % x", event)
		}
		if event[0]&^sentByClient == kind && test(event) {
			return event
		}
	}
}

// drop drags some URIs onto the window, and returns when the game has taken them.
func (w *window) drop(uris ...string) {
	const version, bitsPerCharacter = 5, 8
	d := w.newDragSource()
	selection := d.atom("XdndSelection")
	uriList := d.atom("text/uri-list")
	action := d.atom("XdndActionCopy")
	enter := d.atom("XdndEnter")
	position := d.atom("XdndPosition")
	status := d.atom("XdndStatus")
	drop := d.atom("XdndDrop")
	finished := d.atom("XdndFinished")
	awaitMessage := func(kind uint32) {
		d.await(clientMessage, func(event []byte) bool { return wire.Uint32(event[8:]) == kind })
	}

	d.tell(request(setSelectionOwner, words(d.self, selection, 0)))
	d.message(enter, version<<24, uriList)
	d.message(position, 0, width/2<<16|height/2, 0, action)
	awaitMessage(status)
	d.message(drop)

	asked := d.await(selectionRequest, func(event []byte) bool { return wire.Uint32(event[20:]) == uriList })
	when := wire.Uint32(asked[4:])
	asker := wire.Uint32(asked[12:])
	property := wire.Uint32(asked[24:])
	list := strings.Join(uris, "\r\n") + "\r\n"
	d.tell(request(changeProperty, append(words(asker, property, uriList, bitsPerCharacter, uint32(len(list))), list...)))
	d.send(asker, words(selectionNotify, when, asker, selection, uriList, property))
	awaitMessage(finished)
}
