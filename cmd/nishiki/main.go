// Nishiki is a koi-breeding game. Run it with --help for its commands.
package main

import "nishiki"

func main() { nishiki.Main() }
