package clipboard

import (
	"bytes"
	"runtime"
	"time"
	"unsafe"

	textboard "github.com/atotto/clipboard"
	"golang.org/x/sys/windows"
)

// The standard formats.
const (
	formatBitmap = 8  // CF_DIB, which Windows makes from any other bitmap
	formatFiles  = 15 // CF_HDROP
)

var (
	user32         = windows.NewLazySystemDLL("user32.dll")
	openClipboard  = user32.NewProc("OpenClipboard")
	closeClipboard = user32.NewProc("CloseClipboard")
	getData        = user32.NewProc("GetClipboardData")
	registerFormat = user32.NewProc("RegisterClipboardFormatW")

	kernel32     = windows.NewLazySystemDLL("kernel32.dll")
	globalLock   = kernel32.NewProc("GlobalLock")
	globalUnlock = kernel32.NewProc("GlobalUnlock")
	globalSize   = kernel32.NewProc("GlobalSize")

	dragQueryFile = windows.NewLazySystemDLL("shell32.dll").NewProc("DragQueryFileW")
)

func writeText(text string) error {
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	return textboard.WriteAll(text)
}

func read(textOnly bool) (contents Contents, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	contents.Text, _ = textboard.ReadAll() // which fails if there is none
	if textOnly {
		return contents, nil
	}
	if err := open(); err != nil {
		return contents, err
	}
	defer closeClipboard.Call() //nolint:errcheck // it is open
	contents.Files = files()
	png, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	contents.Picture, err = data(png)
	if contents.Picture != nil || err != nil {
		return contents, err
	}
	bitmap, err := data(formatBitmap)
	contents.Picture = BitmapFile(bitmap)
	return contents, err
}

// open waits up to a second for another program to close the clipboard.
func open() (err error) {
	for range 50 {
		var opened uintptr
		opened, _, err = openClipboard.Call(0)
		if opened != 0 {
			return nil
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

// data is nil if the clipboard has no such format.
func data(format uintptr) ([]byte, error) {
	handle, _, _ := getData.Call(format)
	if handle == 0 {
		return nil, nil
	}
	size, _, _ := globalSize.Call(handle)
	if size > mostBytes {
		return nil, errTooLarge
	}
	address, _, err := globalLock.Call(handle)
	if address == 0 {
		return nil, err
	}
	defer globalUnlock.Call(handle) //nolint:errcheck // it is locked
	// The memory is the system's, so it does not move.
	return bytes.Clone(unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), size)), nil
}

func files() (paths []string) {
	const askForCount = 0xffffffff
	handle, _, _ := getData.Call(formatFiles)
	if handle == 0 {
		return nil
	}
	count, _, _ := dragQueryFile.Call(handle, askForCount, 0, 0)
	path := make([]uint16, windows.MAX_LONG_PATH)
	for n := range uint32(count) {
		length, _, _ := dragQueryFile.Call(handle, uintptr(n), uintptr(unsafe.Pointer(&path[0])), uintptr(len(path)))
		paths = append(paths, windows.UTF16ToString(path[:uint32(length)]))
	}
	return paths
}
