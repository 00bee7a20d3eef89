package systems

import (
	"runtime"
	"sync"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// measureOldCards measures the koi on cards that an earlier release saved. Rules read their points, so the game waits
// for it, on every core. The next save keeps the result.
func measureOldCards(g *Game) {
	var ids []c.ID
	var koi []*genome.Koi
	for _, id := range sharedDeck.Of(g.World).all.Refresh() {
		known := ecs.Peek(c.Measures, g.World, id)
		if genes := ecs.Peek(c.Genes, g.World, id); genes != nil && (known == nil || !known.Current()) {
			ids = append(ids, id)
			koi = append(koi, genes)
		}
	}
	measures := make([]appraisal.Measures, len(ids))
	cores := runtime.GOMAXPROCS(0)
	var done sync.WaitGroup
	for first := range min(cores, len(ids)) {
		done.Go(func() {
			for i := first; i < len(ids); i += cores {
				measures[i] = appraisal.Measure(koi[i], pattern.Grow(*koi[i]))
			}
		})
	}
	done.Wait()
	for i, id := range ids {
		c.Measures.Set(g.World, id, measures[i])
	}
}
