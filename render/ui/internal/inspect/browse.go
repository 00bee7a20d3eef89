package inspect

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Browse inspects the thing at an index of a list. Next and previous then go through the list as it is now.
func Browse(ctx *shell.Context, ids []c.ID, at int) {
	if at < 0 || at >= len(ids) {
		return
	}
	ctx.Sheets.Push(&inspection{
		study: newStudy(ids[at]), name: widget.Field{Check: names.Clean}, list: browsed{ids: slices.Clone(ids), at: at},
	})
}

// browsed is the list that an inspection goes through.
type browsed struct {
	ids  []c.ID
	at   int
	step int // 1 or -1 while a move waits for the next reading of the scene
}

// move goes on to the nearest thing that is still there, round the ends of the list. It returns that thing.
func (b *browsed) move(scene *snapshot.Scene) (next specimen, moved bool) {
	step := b.step
	b.step = 0
	count := len(b.ids)
	for n := 1; step != 0 && n < count; n++ {
		at := (b.at + n*step + count) % count
		next = specimen{id: b.ids[at]}
		next.read(scene)
		if next.face != nil {
			b.at = at
			return next, true
		}
	}
	return specimen{}, false
}

// Read makes the move that the player asked for. The chapter and the view stay, so that like is seen after like.
func (s *inspection) Read(ctx *shell.Context, scene *snapshot.Scene) {
	if next, moved := s.list.move(scene); moved {
		s.specimens[0] = next
	}
	s.study.Read(ctx, scene)
	if one := &s.specimens[0]; s.chapter == familyChapter && one.face != nil {
		s.parents.Read(scene.World, one.id, one.face.Pedigree)
	}
}

// drawSteps sets the buttons for next and previous at the right of a row, with the place in the list between them.
func (b *browsed) drawSteps(k *widget.Kit, row *widget.Row, nextTip, previousTip string) {
	if len(b.ids) < 2 {
		return
	}
	count := strconv.Itoa(len(b.ids))
	next := widget.Button{ID: "study.next", Icon: widget.Forward, Tip: nextTip, Action: input.InspectNext}
	previous := widget.Button{ID: "study.previous", Icon: widget.Back, Tip: previousTip, Action: input.InspectPrevious}
	k.Hint("controls.hint.koi", input.InspectPrevious, input.InspectNext)
	arrows := !k.AnyFocused() // once a control has the focus, they move that
	if row.ButtonRight(next) || arrows && k.Take(input.Right) {
		b.step = 1
	}
	widest := k.Width(assets.Say("study.place", count, count), k.Faint()) + widget.GapTight
	k.Text(row.Right(widest), assets.Say("study.place", strconv.Itoa(b.at+1), count), k.Faint().Centred())
	if row.ButtonRight(previous) || arrows && k.Take(input.Left) {
		b.step = -1
	}
}

// DrawHeader sets the controls of the list beside the title.
func (s *inspection) DrawHeader(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	r.CutRight(widget.Gap)
	row := k.Row(r.Centred(r.W, widget.RowHeight), widget.Gap)
	k.Blocked(s.name.Editing(), func() { s.list.drawSteps(k, &row, assets.Say("study.next"), assets.Say("study.previous")) })
}
