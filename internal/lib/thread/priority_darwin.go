package thread

import "github.com/ebitengine/purego"

func lowerPriority() {
	const utilityClass = 0x11 // QOS_CLASS_UTILITY
	if setClass, err := purego.Dlsym(purego.RTLD_DEFAULT, "pthread_set_qos_class_self_np"); err == nil {
		purego.SyscallN(setClass, utilityClass, 0)
	}
}
