package audio

import "github.com/ebitengine/purego"

// silenceDriverLogs stops ALSA, and its JACK plugin, from printing a page of complaints while oto looks for a device.
func silenceDriverLogs() {
	ignore := purego.NewCallback(func() {})
	for library, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		handle, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue // what is not installed cannot complain
		}
		if set, err := purego.Dlsym(handle, setter); err == nil {
			purego.SyscallN(set, ignore)
		}
	}
}
