package ui

// blankEasel draws nothing.
type blankEasel struct{}
