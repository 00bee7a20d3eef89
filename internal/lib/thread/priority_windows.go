package thread

import "golang.org/x/sys/windows"

func lowerPriority() {
	belowNormal := -1
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadPriority").
		Call(uintptr(windows.CurrentThread()), uintptr(belowNormal))
}
