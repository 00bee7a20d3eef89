package components_test

import (
	"fmt"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

var (
	hungers = c.Register[float32]("hunger", c.Spec{})
	asleep  = c.Register[bool]("asleep", c.Spec{})
)

func ExampleQuery() {
	w := ecs.NewWorld()
	awake := w.Create(hungers.With(1))
	sleeper := w.Create(hungers.With(1), asleep.With(true))

	var hunger []*float32
	restless := w.Query(hungers.Into(&hunger), c.Lacks(asleep))
	for i := range restless.Refresh() {
		*hunger[i]++
	}
	fmt.Println(*hungers.Get(w, awake), *hungers.Get(w, sleeper))
	// Output: 2 1
}

func ExampleEach2() {
	w := ecs.NewWorld()
	w.Create(hungers.With(1))
	w.Create(hungers.With(2), asleep.With(true))
	c.Each2(w, hungers, asleep, func(id c.ID, hunger *float32, _ *bool) { fmt.Println(id, *hunger) })
	// Output: 2 2
}
