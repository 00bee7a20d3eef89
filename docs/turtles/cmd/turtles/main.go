// Command turtles is Nishiki with turtles.
package main

import (
	"nishiki"

	"example.com/turtles"
)

func main() { nishiki.Main(turtles.Mod()) }
