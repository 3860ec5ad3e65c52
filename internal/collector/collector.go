// Package collector has the provider's settings for Go's garbage collector.
package collector

import (
	"os"
	"runtime/debug"
)

// ballast is never written to, and so takes no real memory.
var ballast []byte

// Tune leaves the settings alone if the user has set GOGC.
//
// A large export needs a low GC percent. But the framework makes much garbage around a small heap, which would
// then be collected all the time. The ballast leaves room for 25 MiB of garbage.
func Tune() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(20)
		ballast = make([]byte, 128<<20)
	}
}
