package systems_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/internal/survey"
	"nishiki/procgen/item"
)

// watch measures how the koi move for some seconds. each is called once a second, and may be nil.
func (p *pond) watch(seconds int, each func(second int)) survey.Motion {
	p.t.Helper()
	p.survey = survey.New(p.Game)
	for second := range seconds {
		if each != nil {
			each(second)
		}
		p.run(0.5)
		p.survey.Watch()
		p.run(0.5)
		p.survey.Sample(p.Tick)
		p.survey.Watch()
	}
	return p.survey.Motion()
}

// watchedS is five minutes, or one in a quick run.
func watchedS() int {
	if testing.Short() {
		return 60
	}
	return 300
}

func (p *pond) placeRock(at mgl32.Vec2, sizeM float32, seed uint32) {
	p.run(0, p.post(c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Rock, Seed: seed, Size: sizeM}}))
	cards := p.all(c.Has(c.Cards))
	p.run(0, c.Place{Cards: []c.ID{cards[len(cards)-1]}, At: at})
}

// dig changes the land, and waits for the new shore.
func (p *pond) dig(strokes ...c.Command) { p.run(0.5, strokes...) }

func TestKoiKeepRoomAndNeverStickInNewGardens(t *testing.T) {
	for seed := range uint64(3) {
		p := start(t, seed, 40, nil)
		p.Settle()
		if m := p.watch(watchedS(), nil); m.Covered >= 0.03 || m.Stuck > 0 || m.Overlap >= 0.01 {
			t.Errorf("seed %d: %+v", seed, m)
		}
	}
}

// touching counts the other koi that one seems to touch from above, at any depth.
func (p *pond) touching(id c.ID) (others int) {
	spine := func(id c.ID) (points [5]mgl32.Vec2, halfWidthM float32) {
		pose := c.Poses.Get(p.World, id)
		for i := range points {
			points[i] = pose.Ground().Add(pose.Heading.Mul(pose.LengthM * (0.12 - 0.17*float32(i))))
		}
		return points, 0.12 * pose.LengthM
	}
	own, ownM := spine(id)
	for _, other := range p.residents() {
		theirs, theirM := spine(other)
		touches := slices.ContainsFunc(own[:], func(a mgl32.Vec2) bool {
			return slices.ContainsFunc(theirs[:], func(b mgl32.Vec2) bool { return a.Sub(b).Len() < ownM+theirM })
		})
		if touches && other != id {
			others++
		}
	}
	return others
}

func TestKoiSeldomLookKnottedFromAbove(t *testing.T) {
	var seen, touching, knotted float64
	for seed := range uint64(3) {
		p := start(t, seed, 40, nil)
		p.Settle()
		p.watch(100, func(int) {
			for _, id := range p.residents() {
				others := p.touching(id)
				seen++
				touching += float64(min(others, 1))
				knotted += float64(min(others/2, 1))
			}
		})
	}
	t.Logf("%.1f%% touch another, and %.1f%% two or more", 100*touching/seen, 100*knotted/seen)
	if touching/seen > 0.2 || knotted/seen > 0.03 {
		t.Fail()
	}
}

func TestKoiKeepRoomAndNeverStickAfterRandomDiggingAndRocks(t *testing.T) {
	for seed := range uint64(watchedS() / 30) {
		p, rng := start(t, seed, 40, nil), rand.New(rand.NewPCG(seed, 9))
		p.Settle()
		within := func(x, z float32) mgl32.Vec2 { return mgl32.Vec2{x * (2*rng.Float32() - 1), z * (2*rng.Float32() - 1)} }
		for range 14 {
			at := within(8, 5)
			if rng.IntN(2) == 0 {
				p.placeRock(at, 0.3+0.6*rng.Float32(), rng.Uint32())
			} else {
				p.dig(c.Reshape{From: at, To: at.Add(within(2.5, 2.5)), RadiusM: 0.4 + 0.6*rng.Float32(), Fill: rng.IntN(2) == 0})
			}
		}
		if m := p.watch(watchedS(), nil); m.Covered >= 0.03 || m.Stuck > 0 {
			t.Errorf("seed %d: %+v", seed, m)
		}
	}
}

func TestKoiKeepRoomInAPondThatIsFullOfGrownKoi(t *testing.T) {
	p, rng := settled(t, "life.full_grown_age=181"), rand.New(rand.NewPCG(1, 2))
	pond, _ := p.Shore.PondAt(p.Shore.MainPond)
	koi := p.living(p.Shore.MainPond)
	p.run(1)
	for n := len(koi); n < c.Censuses.Get(p.World, c.Garden).Ponds[pond].Capacity; {
		at := mgl32.Vec2{20*rng.Float32() - 10, 12*rng.Float32() - 6}
		if !p.sameWater(at, p.Shore.MainPond) || p.Shore.Room(at) < 0.5 {
			continue
		}
		like := koi[n%len(koi)]
		genes, pose := *c.Genes.Get(p.World, like), *c.Poses.Get(p.World, like)
		genes.Seed = rng.Uint32()
		pose.At = mgl32.Vec3{at[0], -0.3, at[1]}
		archetypes.Koi(p.World, genes, *c.Identities.Get(p.World, like), *c.Lives.Get(p.World, like), pose)
		n++
	}
	p.run(15)
	if m := p.watch(watchedS(), nil); m.Covered >= 0.03 || m.Stuck > 0 || m.Overlap >= 0.02 || m.SpeedP50 < 0.2 {
		t.Errorf("got %+v", m)
	}
}

func TestKoiCrowdAtFoodWithOpenMouthsAndDoNotFuse(t *testing.T) {
	p := settled(t)
	at := p.Shore.MainPond.Add(mgl32.Vec2{1, 0})
	gaping := func() (n int) {
		for _, id := range p.residents() {
			if pose := c.Poses.Get(p.World, id); pose.Gape > 0.5 && pose.Pitch > 0 && pose.At[1] > -0.25 {
				n++
			}
		}
		return n
	}
	most := 0
	m := p.watch(30, func(int) {
		p.Send(c.Feed{At: at})
		most = max(most, gaping())
	})
	if most < 6 || m.Covered >= 0.03 || m.Overlap >= 0.08 { // Overlap takes these tightly turning koi for straight
		t.Errorf("at most %d koi gaped: %+v", most, m)
	}
	p.run(45)
	if gaping() > 0 {
		t.Errorf("%d koi gape with no food left", gaping())
	}
}

// walledOff parts the main pond's eastern pool from the north, but for a gap in the south, and leaves one koi on each side.
func walledOff(t *testing.T) (p *pond, west, east c.ID) {
	p = start(t, 1, 2, nil, "life.court_time=60", "life.food_time=60")
	p.Settle()
	top := p.Shore.MainPond.Add(mgl32.Vec2{-0.8, -4})
	p.dig(c.Reshape{From: top, To: top.Add(mgl32.Vec2{0, 4.5}), RadiusM: 0.4, Fill: true})
	koi := slices.Clone(p.residents())
	for i, off := range []mgl32.Vec2{{-1.3, 3.4}, {1.3, 2.6}} {
		at := top.Add(off)
		c.Poses.Get(p.World, koi[i]).At = mgl32.Vec3{at[0], -0.3, at[1]}
		c.Swims.Get(p.World, koi[i]).ClearM = 0
	}
	return p, koi[0], koi[1]
}

func TestAKoiFindsItsWayRoundAWallToFood(t *testing.T) {
	p, west, east := walledOff(t)
	at := p.at(east)
	p.run(0, c.Stow{Things: []c.ID{east}}, c.Feed{At: at})
	nearestM := float32(10)
	p.watch(25, func(int) { nearestM = min(nearestM, p.at(west).Sub(at).Len()) })
	if left := len(p.all(c.Has(c.Pellets))); left > 7 || nearestM > 0.7 {
		t.Errorf("it came within %.1f m, and left %d pellets", nearestM, left)
	}
}

func TestACourtingPairMeetsRoundAWallAndSwimsSideBySide(t *testing.T) {
	p, west, east := walledOff(t)
	p.run(12, c.Mate{First: west, Second: east})
	together := 0
	m := p.watch(20, func(int) {
		if p.at(west).Sub(p.at(east)).Len() < 1.2 {
			together++
		}
	})
	if together < 17 || m.Overlap > 0 || m.Covered > 0.1 {
		t.Errorf("they were together for %d of 20 s: %+v", together, m)
	}
}

func TestAKoiLeapsOutOfAPoolThatWasFilledInButStaysInOneThatItWasPutIn(t *testing.T) {
	p := settled(t, "life.court_time=600")
	home := p.Shore.BreedingPond
	koi := p.living(home)
	for _, side := range []mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		along := mgl32.Vec2{side[1], side[0]}.Mul(1.5)
		middle := home.Add(side.Mul(1.6))
		p.Send(c.Reshape{From: middle.Sub(along), To: middle.Add(along), RadiusM: 0.8, Fill: true})
	}
	p.run(40)
	p.wantNotice("no room to swim")
	if left := p.living(home); len(left) > 0 {
		t.Fatalf("%d koi are left in the pool", len(left))
	}
	p.carry(koi[:1], home)
	if m := p.watch(20, nil); len(p.living(home)) != 1 || m.SpeedP50 < 0.2 {
		t.Errorf("%d koi are in the pool: %+v", len(p.living(home)), m)
	}
}

func TestWildKoiTurnBackAtADamAndLeave(t *testing.T) {
	for _, earth := range []bool{true, false} {
		p := start(t, 1, 1, nil)
		p.Settle()
		dam := p.Shore.Stream.Points[(p.Shore.Stream.Source+p.Shore.Stream.Mouth)/2-2]
		if earth {
			p.dig(c.Reshape{From: dam, To: dam, RadiusM: 1.2, Fill: true})
		} else {
			p.placeRock(dam, 0.9, 1)
		}
		most, turned := 0, false
		m := p.watch(200, func(int) {
			wild := p.all(c.Has(c.Passers))
			most = max(most, len(wild))
			turned = turned || len(wild) > 0 && c.Passers.Get(p.World, wild[0]).Upstream
		})
		if !turned || most > 6 || m.Stuck > 0 || m.Overlap > 0.01 {
			t.Errorf("earth %v: turned %v, with up to %d in the stream: %+v", earth, turned, most, m)
		}
	}
}

func TestSwimmingGoesOnTheSameAfterASave(t *testing.T) {
	p, _, east := walledOff(t)
	p.run(3, c.Feed{At: p.at(east)})
	p.run(0, c.Pause{On: true})
	again := p.reopened("life.court_time=60", "life.food_time=60")
	p.run(20, c.Pause{})
	again.run(20, c.Pause{})
	if p.hash() != again.hash() {
		t.Error("the reopened garden went on differently")
	}
}
