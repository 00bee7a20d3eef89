// Package pulsetest gives tests on Linux a PulseAudio server of their own, and records what is played to it.
package pulsetest
