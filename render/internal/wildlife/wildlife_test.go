package wildlife

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
	"nishiki/procgen/visitor"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// everyone has one visit of each kind, to a lily and a rock in the main pond.
func everyone() (*Painter, Moment) {
	tuning, shore, water := assets.Defaults(), terrain.NewShore(terrain.Start(1, 40)), waves.New()
	water.Follow(shore, shore.MainPond, 30)
	lily := host{c.Placement{At: shore.MainPond}, plant.Grow(plant.Plant{Species: plant.WaterLily, Seed: 3, Size: 1}, tuning)}
	rock := host{c.Placement{At: shore.MainPond.Add(mgl32.Vec2{1.2, 0})}, item.Build(item.Item{Kind: item.Rock, Seed: 1, Size: 0.4}, tuning)}
	p := &Painter{}
	for n, kind := range visitor.Kinds {
		stay := c.Visit{Kind: kind.Name, Seed: uint32(n), Water: shore.MainPond, GoneS: 60}
		p.visits = append(p.visits, visit{haunt: haunt{Visit: stay}, hosts: [3]host{lily, rock}})
	}
	lens := view.NewLens(view.Orbit{Target: over(shore.MainPond, 0), Pitch: 0.9, DistanceM: 8}, 0.5, 1280, 720)
	light := paint.LightOf(tuning)
	return p, Moment{Tuning: tuning, Shore: shore, Water: water, Lens: &lens, Light: &light, Season: season.Autumn, GardenS: 30}
}

func TestEveryVisitorMovesWithoutJumpsAndHasFiniteVertices(t *testing.T) {
	const stepS, longestStepM = 0.1, 1.1
	for _, now := range []season.Season{season.Autumn, season.Winter} {
		p, m := everyone()
		m.Season = now
		last := map[shape]vec{}
		for m.GardenS = 0; m.GardenS < 60; m.GardenS += stepS {
			m.CalmS = m.GardenS
			p.gather(m)
			for _, s := range p.shown {
				if before, was := last[s.shape]; was && s.opacity > 0.5 && !(s.at.Sub(before).Len() < longestStepM) {
					t.Fatalf("at %.2f s a %s jumps from %v to %v", m.GardenS, s.kind, before, s.at)
				}
				last[s.shape] = s.at
			}
			for _, v := range p.parts.Vertices {
				if math.IsNaN(float64(v.DstX + v.DstY + v.SrcX + v.SrcY + v.ColorA + v.Custom2 + v.Custom3)) {
					t.Fatalf("at %.2f s there is the vertex %+v", m.GardenS, v)
				}
			}
		}
		if len(last) != len(visitor.Kinds)+1 {
			t.Errorf("%d creatures were seen", len(last))
		}
	}
}

func TestAFrogSitsOnPadsAndOnTopOfStonesAndCanBePointedAt(t *testing.T) {
	p, m := everyone()
	p.visits = p.visits[:1]
	p.gather(m)
	perches, rock := p.visits[0].perches, p.visits[0].hosts[1].model
	if perches[0][1] > 0.05 || perches[2][1] < 0.6*rock.HeightM || perches[2][1] > rock.HeightM {
		t.Errorf("it sits at %v, and the rock is %v m high", perches, rock.HeightM)
	}
	at, _ := p.Find("frog")
	x, y, _ := m.Lens.Project(at[0], at[1], at[2])
	if p.At(m.Lens, mgl32.Vec2{x, y}, 10) != "frog" || p.At(m.Lens, mgl32.Vec2{x + 90, y}, 10) != "" {
		t.Error("pointing misses it, or finds it elsewhere")
	}
}

// BenchmarkFrame is the vertices of nine kinds, all in a close view.
func BenchmarkFrame(b *testing.B) {
	p, m := everyone()
	for b.Loop() {
		m.CalmS += 1.0 / 144
		p.gather(m)
	}
	b.ReportMetric(float64(len(p.parts.Vertices)+len(p.wings.Vertices)), "vertices")
}
