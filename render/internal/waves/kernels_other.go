//go:build !amd64

package waves

var (
	stepSpan   = stepPlain
	dentSpan   = dentPlain
	encodeSpan = encodePlain
)
