package devui

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// timeline shows what each thread did, the newest at the left.
type timeline struct {
	capture *profile.Capture
	moment  *profile.Moment // the slow tick or frame that it is frozen on, or nil
	frozen  bool
	// The left edge is so far before the capture's end, and the width so long.
	pastS, widthS float64
	grabbedS      float64 // how long ago the moment under a drag was
	triggers      [len(wholes)]trigger
}

// wholes are the two things that can be slow.
var wholes = [...]struct{ span, lane string }{{profile.TickSpan, profile.UpdateLane}, {profile.FrameSpan, profile.RenderLane}}

// trigger freezes the timeline on a tick or a frame that takes too long.
type trigger struct {
	armed   bool
	limitMs string
	field   widget.Field
}

const narrowestS, usualS, widestS = 0.0001, 0.4, 6

func newTimeline() *timeline {
	field := widget.Field{Check: checkLimit}
	return &timeline{widthS: usualS, triggers: [...]trigger{{limitMs: "8", field: field}, {limitMs: "17", field: field}}}
}

func checkLimit(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if limit, err := strconv.ParseFloat(typed, 64); err == nil && limit >= 0.001 && limit <= 60_000 {
		return typed, nil
	}
	return "", errors.New("a limit is from 0.001 to 60000 ms")
}

func (*timeline) name() string { return "timeline" }

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func (t *timeline) refresh(p *Panels, _ bool) bool {
	if now := p.game.Profiler.Now(); !t.frozen {
		t.capture = p.game.Profiler.Between(now-seconds(t.widthS), now)
	}
	return !t.frozen
}

// catchSlow runs in every frame, so that a trigger works while the panels are closed too.
func (t *timeline) catchSlow(p *Panels) {
	for n, kind := range wholes {
		var limitMs float64
		if t.triggers[n].armed && !t.frozen {
			limitMs, _ = strconv.ParseFloat(t.triggers[n].limitMs, 64)
		}
		p.game.Monitor.CatchFrom(kind.span, seconds(limitMs/1000))
	}
	if moment := p.game.Monitor.Caught(); moment != nil {
		t.showMoment(moment)
		p.redrawsLeft = redrawsAfterInput
	}
}

// showMoment freezes on a tick or a frame, which takes the middle half of the width.
func (t *timeline) showMoment(moment *profile.Moment) {
	t.capture, t.moment, t.frozen = moment.Around, moment, true
	t.widthS = max(2*moment.Duration.Seconds(), narrowestS)
	t.pastS = (t.capture.To - moment.End()).Seconds() - t.widthS/4
}

// freeze keeps the moment that shows, and all that came before it.
func (t *timeline) freeze(p *Panels, on bool) {
	if t.moment != nil {
		t.widthS = usualS
	}
	t.frozen, t.pastS, t.moment = on, 0, nil
	if on {
		t.capture = p.game.Profiler.Between(t.capture.To-seconds(widestS), t.capture.To)
	}
}

// zoom keeps the moment at some share of the width in its place.
func (t *timeline) zoom(factor, share float64) {
	was := t.widthS
	t.widthS = min(max(was*factor, narrowestS), widestS)
	if t.frozen {
		t.pastS += (was - t.widthS) * share
	}
}

func (t *timeline) draw(p *Panels, r widget.Rect) {
	k := p.kit
	t.drawControls(p, &r)
	t.drawWorst(p, &r)
	if p.dock == docksLarge {
		note(k, &r, assets.Say("panels.timeline_help"), k.Small())
	}
	drawLegend(p, &r)
	r.CutTop(4)
	axis := r.CutBottom(18)
	names := r.CutLeft(84)
	t.steer(p, r)
	t.drawAxis(k, r, axis)
	lanes, rows := threads(p)
	all := r
	for _, lane := range lanes {
		height := all.H * float32(depthOf(lane)) / float32(rows)
		k.Text(names.CutTop(height), lane, figures(k).Sized(min(12.5, height)))
		t.drawLane(p, r.CutTop(height).Inset(0, min(3, height/10)), lane)
	}
	t.drawCollections(p, all)
}

// threads lists the lanes to draw, and how many rows they have in all.
func threads(p *Panels) (lanes []string, rows int) {
	lanes = []string{profile.UpdateLane, profile.RenderLane, profile.AudioLane}
	for _, lane := range p.game.Profiler.Lanes() {
		if lane.IsWorker() {
			lanes = append(lanes, lane.Name)
		}
	}
	for _, lane := range lanes {
		rows += depthOf(lane)
	}
	return lanes, rows
}

// depthOf is how many rows of spans, one inside the other, a lane shows.
func depthOf(lane string) int {
	return max(map[string]int{profile.UpdateLane: 3, profile.RenderLane: 3}[lane], 1)
}

func (t *timeline) drawControls(p *Panels, r *widget.Rect) {
	k, bar := p.kit, r.CutTop(barHeight)
	if p.action(&bar, "panels.freeze", t.frozen) {
		t.freeze(p, !t.frozen)
	}
	if p.button(&bar, widget.Button{ID: "panels.zoom_in", Icon: widget.Plus, Tip: assets.Say("panels.zoom_in")}) {
		t.zoom(0.5, 0.5)
	}
	if p.button(&bar, widget.Button{ID: "panels.zoom_out", Icon: widget.Minus, Tip: assets.Say("panels.zoom_out")}) {
		t.zoom(2, 0.5)
	}
	if isNarrow(*r) {
		r.CutTop(4)
		bar = r.CutTop(barHeight)
	} else {
		bar.CutLeft(14)
	}
	for n, kind := range wholes {
		trigger := &t.triggers[n]
		p.toggle(&bar, &trigger.armed, "panels.catch_"+kind.span)
		place := bar.CutLeft(52)
		k.Outline(place, widget.FieldCorner, 1, k.Ink, 0.25)
		if limit, accepted := p.field("limit "+kind.span, place, &trigger.field, trigger.limitMs); accepted {
			trigger.limitMs = limit
		}
		k.Text(bar.CutLeft(32).Inset(4, 0), millisecondsUnit, k.Small())
	}
}

const millisecondsUnit = "ms"

// drawWorst has a button for each of the slowest ticks and frames.
func (t *timeline) drawWorst(p *Panels, r *widget.Rect) {
	const height, titleWidth = 22, 84
	k := p.kit
	var line widget.Rect
	for n, kind := range wholes {
		if n == 0 || isNarrow(*r) {
			r.CutTop(4)
			line = r.CutTop(height)
		}
		bar := line
		if !isNarrow(*r) {
			bar = line.Part(n, len(wholes), 8)
		}
		k.Text(bar.CutLeft(titleWidth), assets.Say("panels.worst."+kind.span), k.Small())
		for n, moment := range p.game.Monitor.Worst(kind.span) {
			b := widget.Button{
				ID: "panels.worst." + kind.span + whole(n), Label: ms(profile.Milliseconds(moment.Own())) + " ms",
				Tip: assets.Say("panels.worst_tip", whole(moment.Tick)), On: moment == t.moment,
			}
			if k.Button(bar.CutLeft(k.LeastButtonWidth(b, height)+1), b) {
				t.showMoment(moment)
			}
			bar.CutLeft(3)
		}
	}
}

func drawLegend(p *Panels, r *widget.Rect) {
	k, l := p.kit, p.look
	bar := r.CutBottom(18)
	for _, key := range slices.Backward([]struct {
		name  string
		color assets.Color
	}{
		{"tick", l.TickColor}, {"sync", l.SyncColor}, {"frame", l.FrameColor}, {"wait", k.Paper.Mix(l.FrameColor, 0.22)},
		{"stage", l.WaitColor}, {"collection", l.CollectionColor}, {"mix", l.MixColor}, {"job", l.JobColor},
	}) {
		meaning := assets.Say("panels.legend." + key.name)
		if !k.Fits(meaning, bar.W-30, k.Small()) {
			bar = r.CutBottom(18)
		}
		drawKey(k, &bar, meaning, key.color)
	}
}

// drawKey takes the last place in a bar for a colour's meaning.
func drawKey(k *widget.Kit, bar *widget.Rect, meaning string, color assets.Color) {
	k.Text(bar.CutRight(k.Width(meaning, k.Small())+10), meaning, k.Small().In(k.Ink))
	k.Box(widget.Around(bar.CutRight(16).Middle(), 10, 10), 2, color, 1)
}

func (t *timeline) steer(p *Panels, r widget.Rect) {
	k := p.kit
	share := float64((k.Cursor()[0] - r.X) / r.W)
	if k.Hot(r) && k.In.Zoom() != 0 {
		t.zoom(math.Pow(0.7, float64(k.In.Zoom())), share)
	}
	k.Clicked("timeline", r)
	if k.Hot(r) && k.In.Primary().Pressed {
		if !t.frozen {
			t.freeze(p, true)
		}
		t.grabbedS = t.pastS + share*t.widthS
	}
	if k.Holds("timeline") {
		t.pastS = t.grabbedS - share*t.widthS
	}
	if t.frozen {
		keptS := (t.capture.To - t.capture.From).Seconds()
		t.widthS = min(t.widthS, keptS)
		t.pastS = min(max(t.pastS, 0), keptS-t.widthS)
	}
}

// x is the place of a time on the profiler's clock.
func (t *timeline) x(r widget.Rect, at time.Duration) float32 {
	return r.X + r.W*float32(((t.capture.To-at).Seconds()-t.pastS)/t.widthS)
}

// drawAxis counts from now, or from the end of the slow tick or frame. Earlier times are negative.
func (t *timeline) drawAxis(k *widget.Kit, r, axis widget.Rect) {
	zero, zeroLabel := t.capture.To, assets.Say("panels.now")
	if t.moment != nil {
		zero, zeroLabel = t.moment.End(), assets.Say("panels.tick", whole(t.moment.Tick))
	}
	stepS := roundUp(t.widthS * 80 / float64(max(r.W, 80)))
	leftS := t.pastS - (t.capture.To - zero).Seconds()
	for n := math.Ceil(leftS / stepS); n*stepS < leftS+0.92*t.widthS; n++ {
		x := t.x(r, zero-seconds(n*stepS))
		label := fmt.Sprintf("%+.6g ms", -n*stepS*1000)
		if n == 0 {
			label = zeroLabel
		}
		k.Box(widget.Rect{X: x, Y: r.Y, W: 1, H: r.H + 14}, 0, k.Ink, 0.15)
		k.Text(widget.Rect{X: x + 4, Y: axis.Y, W: 80, H: axis.H}, label, k.Small())
	}
}

// roundUp gives the next 1, 2 or 5 times a power of ten.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range [...]float64{1, 2, 5} {
		if x <= digit*power {
			return digit * power
		}
	}
	return 10 * power
}
