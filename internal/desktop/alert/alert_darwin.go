package alert

import "os/exec"

// script takes its words as arguments, so that none of them can be read as code.
const script = `on run argv
activate
display alert (item 1 of argv) message (item 2 of argv) as critical buttons {item 3 of argv} default button 1
end run`

// Show returns once the player has closed the message.
func Show(m Message) error {
	return exec.Command("/usr/bin/osascript", "-e", script, "--", m.Title, m.Text, m.Close).Run()
}
