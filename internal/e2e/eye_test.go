package e2e

import (
	"encoding/binary"
	"image"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
)

// eye reads a window's pixels from the test's own X server. It takes one request of the protocol, and saves
// installing a program to take screenshots.
type eye struct {
	t      testing.TB
	server net.Conn
	window uint32
}

// replyBytes is the length of an event, an error, or the fixed part of a reply.
const replyBytes = 32

func openEye(t testing.TB, display, window string) *eye {
	t.Helper()
	id, err := strconv.ParseUint(window, 10, 32)
	if err != nil {
		t.Fatal(err)
	}
	server, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(display, ":"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	e := &eye{t, server, uint32(id)}
	greeting := e.ask([]byte{'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 8) // little-endian, version 11
	e.read(4 * int(binary.LittleEndian.Uint16(greeting[6:])))
	return e
}

func (e *eye) look() picture {
	const getImage, zPixmap, words = 73, 2, 5
	request := []byte{getImage, zPixmap, words, 0}
	for _, word := range [...]uint32{e.window, 0, width | height<<16, 1<<32 - 1} {
		request = binary.LittleEndian.AppendUint32(request, word)
	}
	return e.read(4 * int(binary.LittleEndian.Uint32(e.ask(request, replyBytes)[4:])))
}

func (e *eye) ask(request []byte, headerBytes int) []byte {
	if _, err := e.server.Write(request); err != nil {
		e.t.Fatal(err)
	}
	header := e.read(headerBytes)
	for headerBytes == replyBytes && header[0] > 1 { // an event: every client hears of changes to the keyboard
		header = e.read(replyBytes)
	}
	if header[0] != 1 {
		e.t.Fatalf("the X server refused % x with % x", request, header)
	}
	return header
}

func (e *eye) read(bytes int) []byte {
	data := make([]byte, bytes)
	if _, err := io.ReadFull(e.server, data); err != nil {
		e.t.Fatal(err)
	}
	return data
}

// picture is the window's pixels, as blue, green, red and a spare byte.
type picture []byte

var everywhere = image.Rect(0, 0, width, height)

// find lists the pixels of some colour in an area, column by column from the left.
func (p picture) find(area image.Rectangle, is func(r, g, b int) bool) (found []image.Point) {
	area = area.Intersect(everywhere)
	for x := area.Min.X; x < area.Max.X; x++ {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if at := 4 * (y*width + x); is(int(p[at+2]), int(p[at+1]), int(p[at])) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}
