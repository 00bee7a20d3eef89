package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
)

// BenchmarkFrame measures the interface's own work in a frame in which the player does nothing.
func BenchmarkFrame(b *testing.B) {
	for _, screen := range []struct {
		name string
		open func(*table)
	}{
		{"garden", func(*table) {}},
		{"hand", func(tb *table) { tb.deal(c.Hand, "Kohaku", "Hana", 8); tb.at("Hana 3", up, up) }},
		{"panel", func(tb *table) { tb.stock(tb.shore.MainPond, true); tb.mouse(tb.shore.MainPond, click) }},
		{"net", func(tb *table) { tb.keys(ebiten.KeyDigit3); tb.push("Pigment") }},
		{"storage", func(tb *table) { tb.deal(c.Storage, "Kohaku", "Hana", 30); tb.keys(ebiten.KeyTab) }},
		{"book", func(tb *table) { tb.keys(ebiten.KeyB) }},
		{"help", func(tb *table) { tb.keys(ebiten.KeyF1) }},
		{"graphics", func(tb *table) { tb.push("Menu", "Graphics") }},
		{"keys", func(tb *table) { tb.push("Menu", "Keys") }},
	} {
		b.Run(screen.name, func(b *testing.B) {
			tb := newTable(b)
			screen.open(tb)
			for range 12 {
				tb.play(Input{})
				tb.pool.Wait()
			}
			b.ReportAllocs()
			for b.Loop() {
				tb.play(Input{})
			}
		})
	}
}
