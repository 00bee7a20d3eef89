package alert

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Show returns once the player has closed the message.
func Show(m Message) error {
	title, titleErr := windows.UTF16PtrFromString(m.Title)
	text, textErr := windows.UTF16PtrFromString(m.Text)
	if err := errors.Join(titleErr, textErr); err != nil {
		return err
	}
	_, err := windows.MessageBox(0, text, title, windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return err
}
