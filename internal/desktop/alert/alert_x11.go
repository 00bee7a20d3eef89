//go:build !windows && !darwin

package alert

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"slices"

	"github.com/jezek/xgb/xproto"

	"nishiki/internal/desktop/x11"
)

// Show returns once the player has closed the message.
func Show(m Message) error {
	client, err := x11.Connect(xproto.EventMaskExposure | xproto.EventMaskKeyPress | xproto.EventMaskButtonRelease)
	if err != nil {
		return errors.Join(err, showOnWayland(m))
	}
	const pixelsPerScale = 1080 // of the screen's height
	picture, button, err := paint(m, max(1, float64(client.Screen.HeightInPixels)/pixelsPerScale))
	if err != nil {
		return err
	}
	w := window{Client: client, picture: picture, button: button}
	w.open(m.Title)
	return w.waitForClose()
}

// showOnWayland is for a desktop without XWayland, where the game cannot run and can draw nothing itself.
func showOnWayland(m Message) error {
	if os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil
	}
	return exec.Command("notify-send", "--urgency=critical", "--", m.Title, m.Text).Run()
}

type window struct {
	*x11.Client
	picture *image.Gray
	button  image.Rectangle
}

func (w window) open(title string) {
	const hasPosition, hasLeastSize, hasMostSize = 4, 16, 32
	size := w.picture.Rect.Size()
	width, height := uint32(size.X), uint32(size.Y)
	x := uint32(max(int(w.Screen.WidthInPixels)-size.X, 0) / 2)
	y := uint32(max(int(w.Screen.HeightInPixels)-size.Y, 0) / 2)
	const place = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	xproto.ConfigureWindow(w.Conn, w.Window, place, []uint32{x, y, width, height})
	hints := [18]uint32{0: hasPosition | hasLeastSize | hasMostSize, 5: width, 6: height, 7: width, 8: height}
	w.SetNumbers(w.Window, xproto.AtomWmNormalHints, xproto.AtomWmSizeHints, hints[:]...)
	w.SetBytes(w.Window, w.Atom("_NET_WM_NAME"), w.Atom("UTF8_STRING"), []byte(title))
	w.SetBytes(w.Window, xproto.AtomWmName, w.Atom("UTF8_STRING"), []byte(title))
	w.SetNumbers(w.Window, w.Atom("_NET_WM_WINDOW_TYPE"), xproto.AtomAtom, uint32(w.Atom("_NET_WM_WINDOW_TYPE_DIALOG")))
	w.SetNumbers(w.Window, w.Atom("WM_PROTOCOLS"), xproto.AtomAtom, uint32(w.Atom("WM_DELETE_WINDOW")))
	xproto.MapWindow(w.Conn, w.Window)
}

func (w window) waitForClose() error {
	context, err := xproto.NewGcontextId(w.Conn)
	if err != nil {
		return err
	}
	xproto.CreateGC(w.Conn, context, xproto.Drawable(w.Window), 0, nil)
	for {
		switch event := w.NextEvent().(type) {
		case nil, xproto.ClientMessageEvent:
			return nil
		case xproto.ExposeEvent:
			w.draw(context)
		case xproto.KeyPressEvent:
			if w.closes(event.Detail) {
				return nil
			}
		case xproto.ButtonReleaseEvent:
			if image.Pt(int(event.EventX), int(event.EventY)).In(w.button) {
				return nil
			}
		}
	}
}

func (w window) closes(key xproto.Keycode) bool {
	const space, enter, escape = 0x20, 0xff0d, 0xff1b
	mapping, err := xproto.GetKeyboardMapping(w.Conn, key, 1).Reply()
	return err != nil || slices.Contains([]xproto.Keysym{space, enter, escape}, mapping.Keysyms[0])
}

// draw sends the picture a row at a time. Grey is the same in every order of colours.
func (w window) draw(context xproto.Gcontext) {
	size := w.picture.Rect.Size()
	for y := range size.Y {
		var row []byte
		for _, grey := range w.picture.Pix[y*w.picture.Stride:][:size.X] {
			row = w.appendPixel(row, grey)
		}
		xproto.PutImage(
			w.Conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.Window), context, uint16(size.X), 1, 0, int16(y), 0, w.Screen.RootDepth, row,
		)
	}
}

func (w window) appendPixel(row []byte, grey byte) []byte {
	level := uint32(grey)
	switch w.Screen.RootDepth {
	case 16:
		pixel := level>>3<<11 | level>>2<<5 | level>>3
		return append(row, byte(pixel), byte(pixel>>8))
	case 30:
		pixel := level<<22 | level<<12 | level<<2
		return append(row, byte(pixel), byte(pixel>>8), byte(pixel>>16), byte(pixel>>24))
	default:
		return append(row, grey, grey, grey, grey)
	}
}
