package assets

import "sync/atomic"

var preferredPrefix atomic.Value

// PreferPhrases makes Say and Count use the phrase whose key is a prefix and the key asked for, wherever there is one.
// The interface uses it for words that speak of no mouse. An empty prefix ends it.
func PreferPhrases(prefix string) { preferredPrefix.Store(prefix) }

// preferred is the key to use for one that was asked for. form ends the key of a form that the phrase must have.
func (c Catalogue) preferred(key, form string) string {
	prefix, _ := preferredPrefix.Load().(string)
	if prefix != "" && c[prefix+key+form] != "" {
		return prefix + key
	}
	return key
}
