//go:build !linux

package audio

// silenceDriverLogs has nothing to do: only Linux's drivers print their complaints.
func silenceDriverLogs() {}
