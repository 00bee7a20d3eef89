// Package script runs mods that are written in Starlark. docs/scripts.md is the reference for their authors.
//
// Load runs a script's top level, which only declares things. Register then makes the same registrations as a Go mod
// does. A script's globals are frozen, so all that changes is in components, and is saved, hashed and replayed with them.
package script

import (
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/sandbox"
	"nishiki/systems"
)

// MainFile is at the top of every script mod.
const MainFile = "mod.star"

// Script is a loaded mod.
type Script struct {
	name string
	// program is replaced when the script is reloaded. Its declarations stay the same.
	program atomic.Pointer[program]

	// Register fills these in.
	components map[string]*c.Type[Record]
	genes      map[string]*c.Gene
	tuning     assets.MadeSection
	revoke     func()

	sounds func() map[string]bool

	failure         atomic.Pointer[error] // why it is switched off
	propertyFailure atomic.Pointer[error] // why its properties are
}

// registered holds the scripts in use, by name.
var registered = map[string]*Script{}

// Load runs the top level of a mod's script. It registers nothing, so any goroutine may call it. An error begins with
// the file and the line.
func Load(name string, files fs.FS) (*Script, error) {
	s := &Script{name: name, sounds: sync.OnceValue(listSounds)}
	p, err := s.evaluate(sandbox.FromFS(files))
	if err != nil {
		return nil, err
	}
	s.program.Store(p)
	return s, nil
}

func listSounds() map[string]bool {
	sounds := map[string]bool{}
	files, _ := assets.Files{}.List("sounds", ".toml") // a mod whose sounds cannot be read is left out
	for _, file := range files {
		sounds[strings.TrimSuffix(path.Base(file), ".toml")] = true
	}
	return sounds
}

// Name is the mod's.
func (s *Script) Name() string { return s.name }

// Version is 1 unless the script says otherwise.
func (s *Script) Version() int { return s.program.Load().version }

// About is what the script says of itself. It may be empty.
func (s *Script) About() string { return s.program.Load().about }

// Err is why the script, or its card properties, were switched off in the game that began last, or is nil.
func (s *Script) Err() error {
	for _, failure := range [...]*error{s.failure.Load(), s.propertyFailure.Load()} {
		if failure != nil {
			return *failure
		}
	}
	return nil
}

// Register adds the script's components, genes, kinds, properties and tunables to the game, or after an error none of them.
// Call it before the assets are read, and only while no game runs.
func (s *Script) Register() error {
	s.Unregister()
	p := s.program.Load()
	s.components, s.genes = map[string]*c.Type[Record]{}, map[string]*c.Gene{}
	var revokes []func()
	s.revoke = func() {
		for _, revoke := range revokes {
			revoke()
		}
	}
	for _, r := range p.registrations {
		revoke, err := origin.Revocable(func() { r.register(s) })
		if err != nil {
			s.Unregister()
			return &sandbox.Error{Where: r.where, Message: strings.SplitN(err.Error(), "\n", 2)[0]}
		}
		revokes = append(revokes, revoke)
	}
	s.adopt(p)
	registered[s.name] = s
	return nil
}

// Unregister undoes Register. Call it only while no game runs.
func (s *Script) Unregister() {
	if s.revoke != nil {
		s.revoke()
		s.revoke = nil
	}
	if registered[s.name] == s {
		delete(registered, s.name)
	}
}

// adopt joins a program to what is registered, and puts it in force.
func (s *Script) adopt(p *program) {
	for _, k := range p.components {
		k.stored = s.components[k.name]
	}
	for _, g := range p.genes {
		g.adopt(s.genes[g.name])
	}
	s.program.Store(p)
}

// Systems are the script's part of the schedule. Call it after Register.
func (s *Script) Systems() []systems.System {
	p := s.program.Load()
	all := []systems.System{s.watchman()}
	for _, k := range p.components {
		all = append(all, k.upkeep(s))
	}
	for _, system := range p.systems {
		all = append(all, system(s))
	}
	for _, k := range p.kinds {
		if k.guest.moves {
			all = append(all, k.mover(s))
		}
	}
	for i := range all {
		all[i] = systems.Trusted(all[i])
	}
	return all
}

// watchman gives each game a fresh start, and tells of a property's failure, which happens on another thread.
func (s *Script) watchman() systems.System {
	return systems.System{Name: s.name + ": properties", Start: func(g *systems.Game) func() {
		s.failure.Store(nil)
		s.propertyFailure.Store(nil)
		if len(s.program.Load().properties) == 0 {
			return nil
		}
		var told *error
		return func() {
			if failure := s.propertyFailure.Load(); failure != nil && failure != told {
				told = failure
				systems.Complain(g, s.name, assets.Say("scripts.properties_off", s.name, (*failure).Error()))
			}
		}
	}}
}

// switchOff stops all the script's handlers in a game. Its data stays as it is.
func (s *Script) switchOff(g *systems.Game, why error) {
	s.failure.Store(&why)
	s.switchHandlers(g, true)
	systems.Complain(g, s.name, assets.Say("scripts.switched_off", s.name, why.Error()))
}

func (s *Script) switchHandlers(g *systems.Game, off bool) {
	for _, h := range s.program.Load().handlers {
		systems.SwitchSystem(g, h.name, off)
	}
}
