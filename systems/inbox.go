package systems

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
)

// inbox holds the commands that wait for a tick.
type inbox struct {
	mu      sync.Mutex
	waiting []queued

	// Only the update thread uses the rest.
	taken    []c.Command
	unknown  []moddata.SavedCommand // from the save, for mods that are absent
	settling bool
}

type queued struct {
	command c.Command
	source  source
}

// source is where a command came from.
type source uint8

const (
	fromPlayer source = iota
	fromSend
	fromStart // of a system
	fromSave
)

// Send queues a command for the start of the next tick. Any thread may call it, at any time: the command is
// recorded, and a save that comes before its tick includes it.
func (g *Game) Send(command c.Command) {
	h := handlerOf(command)
	if g.setup.Replaying {
		return // the recording has this command too
	}
	g.inbox.add(queued{copyOf(command, h.mod != ""), fromSend})
}

// Input is Send for the window and for a recording. Saves leave out what it queues, which belongs to one sitting.
func (g *Game) Input(command c.Command) {
	handlerOf(command)
	g.inbox.add(queued{command, fromPlayer})
}

func handlerOf(command c.Command) handler {
	h, known := handlers[command.CommandName()]
	if !known {
		panic(fmt.Sprintf("nothing handles the command %q; register it with systems.Handle", command.CommandName()))
	}
	return h
}

func (in *inbox) add(q queued) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.waiting = append(in.waiting, q)
}

func (in *inbox) addFirst(q queued) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.waiting = slices.Insert(in.waiting, 0, q)
}

// markStarted is called once every system has started.
func (in *inbox) markStarted() {
	in.mu.Lock()
	defer in.mu.Unlock()
	for i := range in.waiting {
		if in.waiting[i].source == fromSend {
			in.waiting[i].source = fromStart
		}
	}
}

// take moves the commands that are due to taken. What a system sent as it started waits for a garden to act on,
// and what a save held waits for the garden's time to go on.
func (in *inbox) take(founding bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	left := in.waiting[:0]
	for _, q := range in.waiting {
		if q.source == fromStart && founding || q.source == fromSave && in.settling {
			left = append(left, q)
		} else {
			in.taken = append(in.taken, q.command)
		}
	}
	clear(in.waiting[len(left):])
	in.waiting = left
}

// takeCommands fixes what this tick is to do. Switches do not wait for a system, which may be the one that is off.
func (g *Game) takeCommands() {
	before := len(g.inbox.taken)
	g.inbox.take(isFounding(g))
	due := g.inbox.taken[before:]
	if g.setup.Journal != nil {
		g.setup.Journal(due)
	}
	for _, command := range due {
		switch command := command.(type) {
		case c.Switch:
			SwitchSystem(g, command.System, command.Off)
		case c.Step:
			g.stepsDue++
		}
	}
	g.stepping = g.stepsDue > 0
	g.stepsDue = max(g.stepsDue-1, 0)
}

// A Switch has done its work in takeCommands.
var _ = handle(func(*Game, c.Switch) {})

// restoreCommands queues what was waiting when the garden was saved, and has later saves do the same.
func (g *Game) restoreCommands() {
	for _, saved := range moddata.KeepCommands(g.World, g.commandsToSave) {
		command, err := DecodeCommand(saved.Name, gob.NewDecoder(bytes.NewReader(saved.Gob)))
		if err != nil {
			g.inbox.unknown = append(g.inbox.unknown, saved)
		} else if !g.setup.Replaying {
			g.inbox.add(queued{command, fromSave})
		}
		if _, known := handlers[saved.Name]; err != nil && known { // else the player hears that the mod is absent
			g.warn("command "+saved.Name, assets.Say("mods.command_waits", saved.Name))
		}
	}
}

func (g *Game) commandsToSave() []moddata.SavedCommand {
	g.inbox.mu.Lock()
	waiting := slices.Clone(g.inbox.waiting)
	g.inbox.mu.Unlock()
	saved := slices.Clone(g.inbox.unknown)
	for _, q := range waiting {
		if q.source == fromPlayer {
			continue
		}
		var data bytes.Buffer
		name := q.command.CommandName()
		if err := gob.NewEncoder(&data).Encode(q.command); err != nil {
			g.complain(name, assets.Say("mods.command_lost", name, err.Error()))
			continue
		}
		saved = append(saved, moddata.SavedCommand{Name: name, Gob: data.Bytes()})
	}
	return saved
}

// copyOf keeps a command as it was sent, though the sender goes on to change a slice in it, as a query does.
// What the game's own commands point to never changes, so pointers are followed only in a mod's.
func copyOf(command c.Command, followPointers bool) c.Command {
	copied := reflect.New(reflect.TypeOf(command)).Elem()
	copied.Set(reflect.ValueOf(command))
	unshare(copied, followPointers)
	return copied.Interface().(c.Command)
}

func unshare(v reflect.Value, followPointers bool) {
	own := func(shared reflect.Value) reflect.Value {
		copied := reflect.New(shared.Type())
		copied.Elem().Set(shared)
		unshare(copied.Elem(), followPointers)
		return copied
	}
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i), followPointers)
		}
	case kind == reflect.Pointer && followPointers && !v.IsNil():
		v.Set(own(v.Elem()))
	case kind == reflect.Map && !v.IsNil():
		copied := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			copied.SetMapIndex(key, own(value).Elem())
		}
		v.Set(copied)
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		for i := range v.Len() {
			unshare(v.Index(i), followPointers)
		}
	}
}
