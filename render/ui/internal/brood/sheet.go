// Package brood has the sheet on which the player looks over a brood, and the countdowns that lead up to one.
package brood

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// none is the choice once every fry has been decided on.
const none = -1

// Sheet shows one brood at a time, the best fry first.
type Sheet struct {
	*shell.Context
	links Links

	brood   c.HatchedBrood
	fry     []*fry // those that are not gone for good
	chosen  int
	fresh   bool // the brood has been turned to, and not yet read
	seen    int  // the Number of the newest brood that has been shown
	guided  bool // the guide's words show
	columns int  // in the last frame
	speed   int  // that the garden had before the sheet opened
	remarks koi.Remarks

	kin        kin
	unfinished c.HatchedBrood // another brood with undecided fry, if its Number is not 0

	steps []step // that Undo can take back, the oldest first
	pond  *int   // the Number of the pond that fry are moved to, once the player has chosen one
}

// Links is what the sheet needs of other screens.
type Links struct {
	Stock *ledger.Stock
	// Inspect opens a closer look at a koi.
	Inspect func(c.ID)
	// Forecast opens the likely brood of two koi.
	Forecast func(first, second koi.Profile)
	// Asking is an open challenge or request that a koi fits, or nil.
	Asking func(c.ID) *challenge.Challenge
}

// New makes the sheet.
func New(ctx *shell.Context, links Links) *Sheet {
	return &Sheet{Context: ctx, links: links, seen: -1, remarks: koi.Remarks{Hint: input.NextFryRemark}}
}

// Screen is the sheet with its button, which lights up when a brood has hatched since the player last looked.
func (s *Sheet) Screen() shell.Screen {
	light := func(button *widget.Button) {
		newest := s.newest().Number
		if s.seen < 0 && s.HasGarden() { // those of earlier sittings are no news
			s.seen = newest
		}
		button.On = s.seen >= 0 && newest > s.seen
	}
	return shell.Screen{Control: shell.Control{Action: input.OpenBrood, Icon: widget.Eggs, Tip: "brood.tip", Style: light}, Sheet: s}
}

func (s *Sheet) newest() (brood c.HatchedBrood) {
	if all := s.State.Broods; len(all) > 0 {
		brood = all[len(all)-1]
	}
	return brood
}

// Opened turns to the newest brood, and slows the garden, so that more do not hatch while the player decides.
func (s *Sheet) Opened(*shell.Context) {
	s.turnToBrood(s.newest())
	s.guided = !s.State.Guide.Closed && !s.State.Guide.Culled
	s.Notices.Dismiss(c.BroodScreen)
	s.speed = s.State.Speed
	if s.speed > 1 {
		s.Send(c.SetSpeed{Times: 1})
	}
}

// Closed brings back the speed. It forgets the steps, as the player may now make others that Undo would reach first.
func (s *Sheet) Closed(*shell.Context) {
	s.steps = nil
	choseAnother := s.State.Speed != 1 && s.State.Speed != s.speed
	if s.speed > 1 && !choseAnother {
		s.Send(c.SetSpeed{Times: s.speed})
	}
}

func (s *Sheet) indexOfBroodWith(id c.ID) int {
	return slices.IndexFunc(s.State.Broods, func(brood c.HatchedBrood) bool { return brood.Find(id) >= 0 })
}

// Has implements shell.SheetFinder.
func (s *Sheet) Has(_ *shell.Context, id c.ID) bool { return s.indexOfBroodWith(id) >= 0 }

// TurnTo implements shell.SheetFinder.
func (s *Sheet) TurnTo(_ *shell.Context, id c.ID) {
	s.turnToBrood(s.State.Broods[s.indexOfBroodWith(id)])
}

func (s *Sheet) turnToBrood(brood c.HatchedBrood) {
	s.brood, s.fresh = brood, true
	s.seen = max(s.seen, brood.Number)
}

// Read implements shell.SheetReader.
func (s *Sheet) Read(_ *shell.Context, scene *snapshot.Scene) {
	if s.brood.Number == 0 { // the first may hatch while the sheet is open
		s.turnToBrood(s.newest())
	}
	if s.fresh {
		s.fry = nil
		for _, hatchling := range s.brood.Fry {
			s.fry = append(s.fry, &fry{Hatchling: hatchling})
		}
	}
	s.fry = slices.DeleteFunc(s.fry, func(f *fry) bool { return !f.read(s.Context, scene) })
	if s.fresh {
		s.chosen = max(slices.IndexFunc(s.fry, s.isUndecided), 0)
		s.unfinished = s.otherUnfinished(scene)
		s.kin = kin{}
	}
	s.links.Stock.Watch()
	s.markWanted()
	s.readParents(scene)
	s.chosen = min(s.chosen, len(s.fry)-1)
	s.fresh = false
	s.Notices.DismissIf(func(lead shell.Lead) bool { return lead.Screen == c.BroodScreen && s.brood.Find(lead.Koi) >= 0 })
}

// Title implements shell.Sheet.
func (s *Sheet) Title() string {
	if s.brood.Number == 0 {
		return assets.Say("brood.title")
	}
	return assets.Say("brood.numbered", strconv.Itoa(s.brood.Number))
}

// Size implements shell.Sheet.
func (*Sheet) Size(*shell.Context) (w, h float32) { return 1700, 1000 }

// Place takes nearly all the window, so that the fry are large.
func (s *Sheet) Place(ctx *shell.Context, room widget.Rect) widget.Rect {
	room = room.Inset(ctx.Kit.Margin, ctx.Kit.Margin)
	w, h := s.Size(ctx)
	if s.brood.Number == 0 {
		w, h = 520, 320
	}
	return room.Centred(min(room.W, w), min(room.H, h))
}

// DrawHeader names the parents, and turns to other broods.
func (s *Sheet) DrawHeader(_ *shell.Context, r widget.Rect) {
	k := s.Kit
	if s.brood.Number == 0 {
		return
	}
	all := s.State.Broods
	at, _ := slices.BinarySearchFunc(all, s.brood.Number, func(b c.HatchedBrood, number int) int { return b.Number - number })
	row := k.Row(r, widget.GapTight)
	row.CutRight(widget.Gap)
	later := widget.Button{
		ID: "brood.later", Icon: widget.Forward, Tip: assets.Say("brood.later"), Action: input.PageDown, Disabled: at+1 >= len(all),
	}
	earlier := widget.Button{ID: "brood.earlier", Icon: widget.Back, Tip: assets.Say("brood.earlier"), Action: input.PageUp, Disabled: at == 0}
	way := k.TakePageTurn()
	if row.ButtonRight(later) || way > 0 && !later.Disabled {
		s.turnToBrood(all[at+1])
	}
	if row.ButtonRight(earlier) || way < 0 && !earlier.Disabled {
		s.turnToBrood(all[at-1])
	}
	row.CutRight(widget.Gap)
	s.drawPairAgain(&row)
	ago := wording.Duration(s.State.Clock.Seconds - s.brood.HatchedS)
	words := assets.Say("brood.parents", s.brood.Parents[0], s.brood.Parents[1], ago)
	k.TextOrTip(row.Moved(0, widget.GapHair), words, k.Faint())
}

// Draw implements shell.Sheet.
func (s *Sheet) Draw(_ *shell.Context, r widget.Rect) {
	k := s.Kit
	if k.Take(input.OpenBrood) {
		s.Sheets.Close()
	}
	switch {
	case s.brood.Number == 0:
		shell.DrawEmptiness(k, r, widget.Eggs, 54, assets.Say("brood.none"))
		return
	case len(s.fry) == 0:
		if !s.fresh {
			shell.DrawEmptiness(k, r, widget.Stream, 54, assets.Say("brood.all_gone"))
		}
		return
	}
	r.CutBottom(widget.GapTight)
	side := r.CutRight(scalar.Clamp(0.26*r.W, 244, 400))
	r.CutRight(widget.Padding)
	if s.guided {
		s.drawGuide(&r)
	}
	s.drawLegend(r.CutBottom(widget.ChipHeight).Moved(0, widget.GapTight))
	// Until another brood has been read, the last one shows, but cannot be changed.
	k.Blocked(s.fresh, func() {
		s.drawGrid(r)
		s.drawSide(side)
	})
}

func (s *Sheet) drawGuide(r *widget.Rect) {
	k := s.Kit
	words := func(column *widget.Column) { column.Text(assets.Say("brood.guide"), k.Cell()) }
	place := r.CutTop(k.Measure(r.W-2*widget.GapLarge, words) + 2*widget.GapSmall)
	k.Box(place, widget.RowCorner, k.Gold, 0.16)
	words(k.Column(place.Inset(widget.GapLarge, widget.GapSmall)))
	r.CutTop(widget.Gap)
}

// drawLegend counts the fry that are left, and shows as many of the keys as there is room for.
func (s *Sheet) drawLegend(r widget.Rect) {
	k := s.Kit
	row := k.Row(r, widget.GapSmall)
	if left := len(s.undecided()); left > 0 {
		row.TextRight(assets.Count("brood.undecided", left), k.Small())
	}
	if s.In.Device == input.Gamepad { // the strip of hints has its buttons
		return
	}
	if s.chosen == none { // the keys have no fry to act on, and Enter closes the sheet
		return
	}
	for _, button := range append(s.fateButtons(), restButton(1)) {
		caption := s.In.Keymap.Caption(button.Action)
		if k.KeyWidth(caption)+k.Width(button.Label, k.Small())+widget.GapWide > row.W {
			return
		}
		k.KeyCap(row.Left(k.KeyWidth(caption)), caption, k.Ink)
		row.Text(button.Label, k.Small())
		row.CutLeft(widget.Gap)
	}
}
