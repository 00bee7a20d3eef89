package main

import (
	"testing"

	"nishiki"
	c "nishiki/components"
)

func TestAKoiCountsItsMetresAndKeepsThem(t *testing.T) {
	garden, err := nishiki.NewGarden(1, 8, mod)
	if err != nil {
		t.Fatal(err)
	}
	defer garden.Close()
	if err := garden.Record(); err != nil {
		t.Fatal(err)
	}
	garden.Run(60)
	if err := garden.CheckReplay(); err != nil {
		t.Error(err)
	}
	if err := garden.Reopen(); err != nil {
		t.Fatal(err)
	}
	koi := garden.World.Query(c.Has(c.Swims)).Refresh()[0]
	if metres := *odometers.Get(garden.World, koi); metres < 5 || metres > 60 {
		t.Errorf("it swam %v m in a minute", metres)
	}
}
