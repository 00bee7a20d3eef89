package challenge_test

// The game's book may give a card kind that package components registers, so the tests must link it.
import _ "nishiki/components"
