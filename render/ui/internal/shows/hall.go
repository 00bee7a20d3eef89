package shows

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// hall is the sheet on which a sitting is judged. One that has been watched before opens at its verdict.
type hall struct {
	*Shows
	result  *show.Result
	own     c.Thing // as it was entered; zero if the sitting has been watched before
	coming  shell.AsyncResult[[]*round]
	rounds  []*round // the class, and then the final; nil until the worker has made them
	at      int      // the round that shows
	waiting bool     // the ribbon has yet to be collected
	opens   bool     // it is the player's first at this show

	chosen  int // the vat that the panel tells of
	closeUp bool
	remarks koi.Remarks
	scroll  widget.Scroll
	floor   floor
	gifts   shell.AsyncResult[[]*c.Face]
}

func newHall(s *Shows, standing c.Standing) *hall {
	h := &hall{Shows: s, result: standing.Result, waiting: standing.Waiting()}
	if h.waiting {
		h.own = standing.Entry.Koi
		h.opens = standing.Best == 0
	}
	return h
}

// Title implements shell.Sheet.
func (h *hall) Title() string { return h.ladder.Called(h.result.Show) }

// Size implements shell.Sheet. Place has the last word.
func (*hall) Size(*shell.Context) (w, h float32) { return 1400, 860 }

// Place gives the hall nearly all of the window.
func (h *hall) Place(ctx *shell.Context, room widget.Rect) widget.Rect {
	width, height := h.Size(ctx)
	room = room.Inset(widget.GapLarge, widget.GapLarge)
	return room.Centred(min(width, room.W), min(height, room.H))
}

// Opened does nothing. It hides the method of Shows, which would turn the ladder's page.
func (*hall) Opened(*shell.Context) {}

func (h *hall) round() *round { return h.rounds[h.at] }

// over reports whether every round has been judged.
func (h *hall) over() bool { return h.rounds != nil && h.rounds[len(h.rounds)-1].over() }

// DrawHeader names the class, and once all is judged chooses between the rounds.
func (h *hall) DrawHeader(_ *shell.Context, r widget.Rect) {
	k := h.Kit
	r.CutRight(widget.Gap)
	if h.over() && len(h.rounds) > 1 {
		class := widget.Button{ID: "hall.class", Label: assets.Say("shows.hall.class"), On: h.at == 0, Plain: true}
		final := widget.Button{ID: "hall.final", Label: assets.Say("shows.hall.final"), On: h.at == 1, Plain: true}
		tabs := r.CutRight(2 * max(widget.MainButtonWidth, k.ButtonWidth(class, r.H), k.ButtonWidth(final, r.H)))
		if pressed := k.Column(tabs).Tabs(r.H, class, final); pressed >= 0 {
			h.turnTo(pressed)
		}
	}
	words := h.classWords(h.result.Own().Class, h.result.Bracket)
	if h.at > 0 {
		words = assets.Say("shows.hall.best_in_show")
	}
	row := k.Row(r.Moved(0, widget.GapHair), 0)
	row.Fill(words, k.Subheading().Sized(15))
}

// Draw implements shell.Sheet.
func (h *hall) Draw(ctx *shell.Context, r widget.Rect) {
	k := h.Kit
	if !h.ready() {
		drawFloorboards(k, r)
		return
	}
	if ctx.Sheets.Top() == h {
		h.play()
	}
	panel := r.CutRight(min(max(0.27*r.W, 264), 330))
	r.CutRight(widget.GapWide)
	h.drawWords(r.CutTop(h.wordsHeight(r.W)))
	h.floor.draw(h, r)
	k.Footer(&panel, h.drawControls)
	h.drawPanel(panel)
}

func (h *hall) ready() bool {
	if h.rounds != nil {
		return true
	}
	result, own, life := h.result, h.own, h.State.Breeding
	h.rounds, _ = h.coming.Get(h.Context, "show", func() []*round { return newRounds(result, own, life) })
	if h.rounds != nil && !h.waiting {
		h.skip()
	}
	return h.rounds != nil
}

// play lets the judging go on for a frame.
func (h *hall) play() {
	const finalPace = 1.6
	r := h.round()
	if r.over() {
		return
	}
	beats := h.Kit.Dt / h.Kit.JudgingTime
	if r.final {
		beats *= finalPace
	}
	h.advance(func() { r.beats = min(r.beats+beats, r.allBeats()) })
}

// advance moves the round on, and does what is due at the point that it reaches.
func (h *hall) advance(move func()) {
	r := h.round()
	given := r.ribbonsGiven()
	move()
	if vat, judging := r.vat(); judging && vat != h.chosen {
		h.choose(vat)
		h.Sound("plip")
	}
	if r.ribbonsGiven() > given {
		h.choose(r.ranked[r.ribbons()-r.ribbonsGiven()])
		h.Sound("card_favour")
	}
	if !r.over() {
		return
	}
	h.turnTo(h.at)
	if h.over() || h.rounds[len(h.rounds)-1].own() < 0 {
		h.collect()
	}
}

// turnTo shows a round. Of one that is over, the class shows all its vats, and the final its champion.
func (h *hall) turnTo(round int) {
	if round != h.at {
		h.floor = floor{}
	}
	h.at = round
	r := h.round()
	h.closeUp = r.final
	switch {
	case !r.over():
		h.choose(0)
	case r.final:
		h.choose(r.ranked[0])
	default:
		h.choose(r.own())
	}
}

func (h *hall) choose(vat int) {
	h.chosen = vat
	h.remarks = koi.Remarks{}
	h.scroll.Top()
}

// skip ends the judging, and turns to the last round that the player's koi won or else to its class.
func (h *hall) skip() {
	for _, r := range h.rounds {
		r.beats = r.allBeats()
	}
	h.collect()
	if h.result.Own().Award == c.BestInShow {
		h.turnTo(len(h.rounds) - 1)
	} else {
		h.turnTo(0)
	}
}

func (h *hall) collect() {
	if h.waiting {
		h.waiting = false
		h.Send(c.CollectRibbon{Show: h.result.Show})
	}
}

func (h *hall) restart() {
	for _, r := range h.rounds {
		r.beats = 0
	}
	h.turnTo(0)
}

// drawControls has one button that always goes on, and one that skips or starts again.
func (h *hall) drawControls(column *widget.Column) {
	r := h.round()
	aside := widget.Button{
		ID:     "hall.skip",
		Label:  assets.Say("shows.hall.skip"),
		Tip:    assets.Say("shows.hall.skip_tip"),
		Action: input.SkipJudging,
	}
	onward := widget.Button{
		ID: "hall.next", Label: assets.Say("shows.hall.next"), Tip: assets.Say("shows.hall.next_tip"), Action: input.Confirm, On: true,
	}
	doAside, doOnward := h.skip, func() { h.advance(r.hurry) }
	if h.over() {
		aside = widget.Button{ID: "hall.again", Label: assets.Say("shows.hall.again"), Tip: assets.Say("shows.hall.again_tip")}
		onward.Label, onward.Tip, onward.Quiet = assets.Say("shows.hall.done"), assets.Say("shows.hall.done_tip"), true
		doAside, doOnward = h.restart, h.Sheets.Close
	} else if r.over() {
		onward.Label = assets.Say("shows.hall.to_final")
		doOnward = func() { h.turnTo(h.at + 1) }
	}
	column.Space(widget.Gap)
	switch column.Buttons(widget.LargeHeight, widget.Gap, aside, onward) {
	case 0:
		doAside()
	case 1:
		doOnward()
	}
}

// wordsHeight is the room that the longest verdict needs, so that the vats stay where they are when it comes.
func (h *hall) wordsHeight(width float32) (height float32) {
	for _, r := range h.rounds {
		height = max(height, h.Kit.Measure(width, func(column *widget.Column) { h.drawVerdict(column, r.verdict) }))
	}
	return max(height, widget.LargeHeight) + widget.GapLarge
}

func (h *hall) drawVerdict(column *widget.Column, verdict show.Verdict) {
	column.Line(verdict.Winner, h.Kit.Lead().Strong().Centred())
	column.Space(widget.GapHair)
	column.Text(verdict.Own, h.Kit.Body().Centred())
	if verdict.Allowances != "" {
		column.Text(verdict.Allowances, h.Kit.Small().Centred())
	}
}

// drawWords says what the judge is doing, and then gives the verdict. It stands over the vats, clear of any notice.
func (h *hall) drawWords(r widget.Rect) {
	k, now := h.Kit, h.round()
	r.CutBottom(widget.GapLarge)
	if now.over() {
		k.Faded("verdict "+strconv.Itoa(h.at), true, func(float32) {
			k.Middle(r, func(column *widget.Column) { h.drawVerdict(column, now.verdict) })
		})
		return
	}
	words := assets.Say("shows.hall.conferring")
	if vat, judging := now.vat(); judging {
		part := min(appraisal.Part(now.partsSeen(vat)), appraisal.PartCount-1)
		words = assets.Say("shows.hall.judging", strconv.Itoa(vat+1), strconv.Itoa(len(now.koi)), assets.Say("shows.part."+part.String()))
	}
	k.Middle(r, func(column *widget.Column) {
		column.Line(words, k.Lead().Centred())
		bar := column.CutTop(widget.GapLarge)
		k.Meter(bar.Centred(0.4*bar.W, widget.GapTight), now.beats/now.allBeats())
	})
}
