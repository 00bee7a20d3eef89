package names

import (
	"slices"
	"strings"
)

// IsSystemFile reports whether a file or folder is one that operating systems create by themselves.
func IsSystemFile(name string) bool {
	litter := []string{".ds_store", ".localized", "__macosx", "icon\r", "thumbs.db", "desktop.ini", ".directory"}
	return strings.HasPrefix(name, "._") || slices.Contains(litter, strings.ToLower(name))
}
