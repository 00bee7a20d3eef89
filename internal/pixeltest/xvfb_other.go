//go:build !linux

package pixeltest

import "errors"

const usesX11 = false

func startXvfb() (display string, stop func(), err error) {
	return "", nil, errors.New("a private display needs Linux")
}
