package shell

import (
	"errors"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/widget"
)

// PondQuestion asks the player to choose one of the ponds that koi can live in. It shows how full each is.
type PondQuestion struct {
	Title string
	// Objection says why a pond cannot be chosen, or is empty. It may be nil.
	Objection func(Pond) string
	// Suggested reports whether Enter should choose a pond. If it is nil or suggests none, that is the first that will do.
	Suggested func(Pond) bool
	Do        func(Pond)
}

// AskPond asks a PondQuestion beside a place.
func (ctx *Context) AskPond(beside widget.Rect, q PondQuestion) {
	list := &ListQuestion{Title: q.Title, Lit: -1}
	for _, pond := range ctx.Ponds {
		if !pond.Habitable {
			continue
		}
		answer := Answer{Icon: widget.Pond, Color: ctx.Kit.Ink, Label: pond.Name, Note: pond.Headcount(), Do: func() { q.Do(pond) }}
		if pond.Full() {
			answer.Note = assets.Say("garden.full", pond.Headcount())
		}
		if q.Objection != nil {
			answer.Objection = q.Objection(pond)
		}
		if list.Lit < 0 && answer.Objection == "" && q.Suggested != nil && q.Suggested(pond) {
			list.Lit = len(list.Answers)
		}
		list.Answers = append(list.Answers, answer)
	}
	if list.Lit < 0 {
		list.Lit = max(slices.IndexFunc(list.Answers, func(a Answer) bool { return a.Objection == "" }), 0)
	}
	if len(list.Answers) > 0 {
		ctx.Popup.Show(beside, list)
	}
}

// AskToMove asks which pond some koi go to, and sends them there. They may be swimming or on cards.
func (ctx *Context) AskToMove(beside widget.Rect, koi []c.ID) {
	koi = slices.Clone(koi)
	ctx.AskPond(beside, PondQuestion{
		Title: assets.Count("garden.pond.move_where", len(koi)),
		Objection: func(pond Pond) string {
			if slices.ContainsFunc(koi, func(id c.ID) bool { return !ctx.swimsIn(id, pond) }) {
				return ""
			}
			return assets.Say("garden.pond.there_already", pond.Name)
		},
		Suggested: func(pond Pond) bool { return !pond.Full() },
		Do:        func(pond Pond) { ctx.Send(c.MoveKoi{Koi: koi, To: pond.At}) },
	})
}

func (ctx *Context) swimsIn(koi c.ID, pond Pond) bool {
	pose, swims := ctx.Garden.Pose(koi)
	index, _ := ctx.Garden.Shore().PondAt(pose.Ground())
	return swims && index == pond.Index
}

// pondNamer asks for a pond's new name.
type pondNamer struct {
	pond Pond
	name NameField
}

// AskPondName lets the player rename a pond.
func (ctx *Context) AskPondName(beside widget.Rect, pond Pond) {
	q := &pondNamer{pond: pond}
	q.name.Check = func(typed string) (string, error) {
		if strings.TrimSpace(typed) == "" {
			return "", nil
		}
		name, err := names.Clean(typed)
		isTwin := func(other Pond) bool { return other.Number != pond.Number && strings.EqualFold(other.Name, name) }
		if err == nil && slices.ContainsFunc(ctx.Ponds, isTwin) {
			err = errors.New(assets.Say("garden.pond.name_taken"))
		}
		return name, err
	}
	q.name.Edit(pond.Name)
	ctx.Popup.Show(beside, q)
}

func (*pondNamer) Width(*Context) float32 { return 300 }

func (q *pondNamer) Draw(ctx *Context, column *widget.Column) {
	hint := assets.Say("garden.pond.name_hint", c.PondName{Number: q.pond.Number}.String())
	entered := q.name.Draw(ctx, column, assets.Say("garden.pond.rename"), hint)
	done := q.name.DoneButton(assets.Say("deck.save"))
	if entered {
		ctx.Kit.Sounds(done)
	}
	pressed := column.Answers(widget.RowHeight, 0, done) == 0
	if name, good := q.name.Name(); good && (pressed || entered) {
		ctx.Popup.Close()
		if name != q.pond.Name {
			ctx.Send(c.NamePond{At: q.pond.At, Name: name})
		}
	}
}
