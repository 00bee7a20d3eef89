package modcheck

import (
	"fmt"
	"math"
	"reflect"

	c "nishiki/components"
	"nishiki/internal/mod"
	"nishiki/internal/replay"
	"nishiki/internal/script"
	"nishiki/procgen/plant"
	"nishiki/systems"
)

// The time that is played unless Options says otherwise.
const (
	leastSeconds = 120
	mostSeconds  = 1800
)

func (k *check) play() (string, error) {
	setup := k.setup()
	var feeds, pairings, broods int
	setup.Schedule = append(systems.Schedule(), counting[c.Fed](&feeds), counting[c.Paired](&pairings), counting[c.Hatched](&broods))
	recorder := replay.Record(&k.recording, &setup, nil)
	k.game = systems.New(setup)
	k.game.Settle()
	p := player{Game: k.game}
	seconds := k.secondsToPlay()
	sizes := growth{}
	for second := 0; second < seconds && k.failure == nil; second++ {
		p.act(second)
		runFor(k.game, 1)
		if (second+1)*growthSpans/seconds > second*growthSpans/seconds {
			sizes.measure(k.game.World)
		}
		if k.Progress != nil {
			k.Progress(float64(second) / float64(2*seconds)) // the replay takes as long
		}
	}
	k.listHandlers(seconds)
	k.noteGrowth(sizes)
	detail := fmt.Sprintf("%d s; feeds: %d, pairings: %d, broods: %d, presses: %d", seconds, feeds, pairings, broods, p.presses)
	return detail, recorder.End(k.game.World)
}

func counting[Event any](count *int) systems.System {
	event := reflect.TypeFor[Event]()
	return systems.ListenFor("nishiki.count "+event.Name(), event, func(*systems.Game, any) { *count++ })
}

func runFor(g *systems.Game, seconds float64) {
	for end := g.Clock.Ticks + int64(math.Round(seconds/float64(g.TickS()))); g.Clock.Ticks < end; {
		g.Tick()
	}
}

func (k *check) secondsToPlay() int {
	if k.Seconds > 0 {
		return max(1, int(k.Seconds))
	}
	seconds := leastSeconds
	for _, e := range mod.Scripts() {
		for _, handler := range e.Script.Handlers() {
			if waitS := k.waitFor(handler); waitS < mostSeconds {
				seconds = max(seconds, int(waitS)+roundS)
			}
		}
	}
	return seconds
}

// waitFor is the time that the garden needs before it can call a handler, whatever the player does.
func (k *check) waitFor(handler script.Handler) (seconds float64) {
	switch shows := c.LadderOf(k.game.World).Shows; {
	case handler.Occasion == "flowered":
		return sowingSecond + plant.NurseryTuning.Of(k.tuning).ToFlowerS(plant.Seed)
	case handler.Occasion == "show_done" && len(shows) > 0:
		return shows[0].HeldS(shows[0].NextSitting(showingSecond))
	default:
		return handler.PeriodS
	}
}

func (k *check) listHandlers(seconds int) {
	for _, e := range mod.Scripts() {
		for _, handler := range e.Script.Handlers() {
			k.report.Handlers = append(k.report.Handlers, Handler{handler.Name, handler.Where, handler.Calls})
			switch waitS := k.waitFor(handler); {
			case handler.Calls > 0 || k.failure != nil:
			case waitS > float64(seconds):
				k.note(fmt.Sprintf("%s never ran, so it is not checked; it needs --seconds %.0f", handler.Name, waitS+3))
			default:
				k.note(handler.Name + " never ran, so it is not checked")
			}
		}
	}
}
