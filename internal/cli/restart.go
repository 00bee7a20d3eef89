package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"nishiki/internal/play"
)

// restartVariable tells a new process, in JSON, where the one before it left off.
const restartVariable = "NISHIKI_RESTART"

// restart starts the program again with the same arguments. Except on Windows, the new process takes this one's place.
func restart(wish *play.Restart) error {
	program, err := os.Executable()
	if err == nil {
		note, _ := json.Marshal(wish) // it is plain data
		err = startAgain(program, append(os.Environ(), restartVariable+"="+string(note)))
	}
	if err != nil {
		return fmt.Errorf("the garden is saved, but the game could not start itself again: %w", err)
	}
	return nil
}

func startAgain(program string, environment []string) error {
	if runtime.GOOS != "windows" {
		return syscall.Exec(program, os.Args, environment)
	}
	next := exec.Command(program, os.Args[1:]...)
	next.Env = environment
	return next.Start()
}

// resume points the flags at the garden that was left for a restart, and reports whether there was one.
// A recording and a pace log have ended by then, and must not be written over.
func (p *playCommand) resume() bool {
	var wish play.Restart
	err := json.Unmarshal([]byte(os.Getenv(restartVariable)), &wish)
	_ = os.Unsetenv(restartVariable) // it is for this process only
	if err != nil {
		return false
	}
	p.saveFlags = saveFlags{Save: wish.Garden}
	p.Size = size{} // the window is remembered
	p.Ambient = false
	p.Record = ""
	p.PaceLog = ""
	return true
}
