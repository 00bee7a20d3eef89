package save

import (
	"fmt"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/grow"
)

// hoard saves a garden with some cards in storage. They look alike, which saves nothing here.
func hoard(t testing.TB, cards int) (dir string) {
	dir = t.TempDir()
	s := begin(t, dir)
	face := *s.gift(0)
	var faces []*c.Face
	for n := range cards {
		face.Genes.Seed, face.Name = uint32(n), fmt.Sprint("Koi ", n)
		faces = append(faces, grow.KnownFace(face.Thing, face.Looks, face.Measures, c.LifeTuning.Of(s.Tuning)))
	}
	s.after(0, c.Receive{Faces: faces, To: c.Storage})
	s.close()
	return dir
}

// Opening lasts until the first tick has filled the render world.
func BenchmarkStoredCards(b *testing.B) {
	for _, cards := range []int{100, 100_000} {
		dir := hoard(b, cards)
		b.Run(fmt.Sprint("open/", cards), func(b *testing.B) {
			for b.Loop() {
				s := resume(b, dir)
				s.Tick()
				b.StopTimer()
				s.close()
				b.StartTimer()
			}
		})
		s := begin(b, dir)
		b.Run(fmt.Sprint("tick/", cards), func(b *testing.B) {
			for b.Loop() {
				s.Tick()
			}
		})
		card := s.World.Query(c.Has(c.Cards)).Refresh()[:1]
		b.Run(fmt.Sprint("edit_and_save/", cards), func(b *testing.B) {
			for b.Loop() {
				s.after(afterEdit, c.Favour{Cards: card, On: !c.Cards.Get(s.World, card[0]).Favourite})
			}
		})
		s.close()
	}
}
