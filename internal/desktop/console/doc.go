// Package console finds the terminal that the program was started from, if there is one.
package console
