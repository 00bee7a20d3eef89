// Package alert shows a message in a window that needs neither the game's own window nor a graphics driver.
package alert

// Message is what an alert says, in the player's language.
type Message struct {
	Title, Text string
	Close       string // the label of its button
}
