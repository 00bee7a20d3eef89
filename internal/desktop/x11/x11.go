// Package x11 connects to the X server without OpenGL or any C library.
package x11

import (
	"io"
	"log"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it complains of a display that needs no password

// Client is a connection with one window, which does not show until it is mapped.
type Client struct {
	*xgb.Conn
	Screen *xproto.ScreenInfo
	Window xproto.Window
}

// Connect opens the display that DISPLAY names. The window gets the events in a mask.
func Connect(events uint32) (*Client, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	c := &Client{Conn: conn, Screen: xproto.Setup(conn).DefaultScreen(conn)}
	c.Window, err = xproto.NewWindowId(conn)
	if err == nil {
		err = xproto.CreateWindowChecked(
			conn, c.Screen.RootDepth, c.Window, c.Screen.Root, 0, 0, 1, 1, 0,
			xproto.WindowClassInputOutput, c.Screen.RootVisual, xproto.CwEventMask, []uint32{events},
		).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return c, nil
}

// Atom is the server's number for a name. It is 0 if the connection is lost.
func (c *Client) Atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(c.Conn, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// SetBytes sets a property of a window.
func (c *Client) SetBytes(window xproto.Window, property, kind xproto.Atom, data []byte) {
	xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, window, property, kind, 8, uint32(len(data)), data)
}

// SetNumbers sets a property of a window to numbers of 32 bits, such as atoms.
func (c *Client) SetNumbers(window xproto.Window, property, kind xproto.Atom, numbers ...uint32) {
	data := make([]byte, 4*len(numbers))
	for n, number := range numbers {
		xgb.Put32(data[4*n:], number)
	}
	xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, window, property, kind, 32, uint32(len(numbers)), data)
}

// NextEvent waits for an event, and returns nil once the connection is closed. It skips errors, which come of requests
// about other programs' windows that are gone.
func (c *Client) NextEvent() xgb.Event {
	for {
		event, err := c.WaitForEvent()
		if err == nil {
			return event
		}
	}
}

// MostRequestBytes is how much data one request can surely carry.
const MostRequestBytes = 64 << 10
