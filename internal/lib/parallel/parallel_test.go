package parallel

import (
	"slices"
	"sync"
	"testing"
)

type visits []int

func (v *visits) Run(from, to int) {
	for i := from; i < to; i++ {
		(*v)[i]++
	}
}

func testPool(t *testing.T, helpers int) *pool {
	p := newPool(helpers)
	t.Cleanup(func() { close(p.wake) })
	return p
}

func TestEveryItemIsVisitedOnce(t *testing.T) {
	for _, helpers := range []int{0, 1, 3} {
		p := testPool(t, helpers)
		for count := range 200 {
			seen := make(visits, count)
			p.run(count, 7, &seen)
			if !slices.Equal(seen, slices.Repeat(visits{1}, count)) {
				t.Fatalf("with %d helpers, the items were visited %v times", helpers, seen)
			}
		}
	}
}

func TestChunksRunAtTheSameTime(t *testing.T) {
	var arrived sync.WaitGroup
	arrived.Add(3)
	met := make(visits, 3)
	testPool(t, 2).run(3, 1, Func(func(from, to int) {
		arrived.Done()
		arrived.Wait()
		met.Run(from, to)
	}))
	if !slices.Equal(met, visits{1, 1, 1}) {
		t.Errorf("the chunks ran %v times", met)
	}
}

func TestALoopMayHoldAnother(t *testing.T) {
	p, seen := testPool(t, 2), make(visits, 64)
	p.run(8, 1, Func(func(row, _ int) {
		part := seen[8*row:]
		p.run(8, 2, &part)
	}))
	if !slices.Equal(seen, slices.Repeat(visits{1}, 64)) {
		t.Errorf("the items were visited %v times", seen)
	}
}

func TestALoopAllocatesNothing(t *testing.T) {
	p, seen := testPool(t, 2), make(visits, 100)
	if n := testing.AllocsPerRun(100, func() { p.run(len(seen), 10, &seen) }); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}
