package console

import (
	"os"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// Attach joins the console that started the program. A release is built to have none of its own, so that a double click
// opens none. Streams that were redirected stay as they are.
func Attach() {
	const parentProcess = 0xffffffff
	attached, _, _ := attachConsole.Call(parentProcess)
	if attached == 0 {
		return
	}
	connect(&os.Stdin, "CONIN$", windows.STD_INPUT_HANDLE)
	connect(&os.Stdout, "CONOUT$", windows.STD_OUTPUT_HANDLE)
	connect(&os.Stderr, "CONOUT$", windows.STD_ERROR_HANDLE)
}

func connect(stream **os.File, device string, standard uint32) {
	if *stream != nil {
		kind, _ := windows.GetFileType(windows.Handle((*stream).Fd())) // without a handle it is unknown
		if kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE || kind == windows.FILE_TYPE_CHAR {
			return
		}
	}
	file, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		return
	}
	*stream = file
	_ = windows.SetStdHandle(standard, windows.Handle(file.Fd())) // for the Go runtime's own messages
}

// IsTerminal reports whether a person reads what is written to a file.
func IsTerminal(file *os.File) bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Handle(file.Fd()), &mode) == nil
}
