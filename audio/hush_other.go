//go:build !linux

package audio

// hushDrivers has nothing to do: only Linux's drivers print their complaints.
func hushDrivers() {}
