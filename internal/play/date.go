package play

import (
	"time"

	c "nishiki/components"
	"nishiki/systems"
)

// leastGap is the shortest time between two ticks that is told to the garden. The rules decide what it counts for.
const leastGap = time.Minute

// Now implements ui.Host.
func (*window) Now() time.Time { return time.Now() }

// watchCalendar turns the real time into commands: the date, and the time away. left is when the garden was last played,
// or zero for a new one. It runs on the update thread, which stops only when the computer sleeps.
func watchCalendar(now func() time.Time, left time.Time) systems.System {
	return systems.System{Name: "nishiki.calendar", WhilePaused: true, Start: func(g *systems.Game) func() {
		var told c.SetDate
		return func() {
			if g.Shore == nil {
				return
			}
			present := now().Round(0) // the monotonic clock stands still in sleep
			if away := present.Sub(left); !left.IsZero() && away >= leastGap {
				g.Input(c.ComeBack{AwayS: away.Seconds()})
			}
			left = present
			if date := (c.SetDate{Month: present.Month(), Day: present.Day()}); date != told {
				told = date
				g.Input(date)
			}
		}
	}}
}
