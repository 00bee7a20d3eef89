// Package e2e holds the tests that play the built game in a real window, knowing only what is on the screen.
package e2e
