package play

import "time"

// Now implements ui.Host.
func (*window) Now() time.Time { return time.Now() }
