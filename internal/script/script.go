// Package script runs mods that are written in Starlark. docs/scripts.md is the reference for their authors.
//
// THE API FOR internal/mod (bodies follow):
//
//	const MainFile = "mod.star"
//	func Load(name string, files fs.FS) (*Script, error) // runs the top level; registers nothing; any goroutine. Errors begin "mod.star:12: "
//	func (s *Script) Name() string
//	func (s *Script) Version() int     // 1 unless it says otherwise
//	func (s *Script) About() string    // may be empty
//	func (s *Script) Register() error  // components, genes, kinds, tunables…, owned by Name. Only while no game runs, and BEFORE assets are read
//	func (s *Script) Unregister()      // undoes Register. Only while no game runs
//	func (s *Script) Assets() fs.FS    // phrases and such that it declared: lay it (Compiled: true) UNDER the mod's own files
//	func (s *Script) Systems() []systems.System
//	func (s *Script) Actions() []ui.Action
//	func (s *Script) Err() error       // why it was switched off in the running game, or nil; any goroutine
//
// scripts also writes reloading under --dev (internal/play/scripts.go), which reopens the garden when declarations change.
package script
