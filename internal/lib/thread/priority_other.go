//go:build !linux && !windows && !darwin

package thread

func lowerPriority() {}
