package paint

import (
	"strings"
	"testing"
)

const withASpareFunction = `//kage:unit pixels
package main
func spare() float {
	return half()
}
func half() float { return 0.5 }
func grey() vec4 { return vec4(half()) }
func Fragment(dstPos vec4) vec4 { return grey() }
`

func TestOnlyUncalledFunctionsAreLeftOutAndLinesKeepTheirNumbers(t *testing.T) {
	want := strings.Replace(withASpareFunction, "func spare() float {\n\treturn half()\n}", "\n\n", 1)
	if got := withoutUncalled(withASpareFunction); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestEqualTextsShareAProgram(t *testing.T) {
	first, err := compileLean(withASpareFunction)
	if err != nil {
		t.Fatal(err)
	}
	same, _ := compileLean(withASpareFunction)
	other, _ := compileLean(strings.Replace(withASpareFunction, "0.5", "0.25", 1))
	if same != first || other == first {
		t.Errorf("the first is %p, the same text gave %p and another %p", first, same, other)
	}
}
