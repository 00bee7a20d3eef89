package menu

import (
	"errors"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// nameQuestion asks for a garden's name.
type nameQuestion struct {
	title string
	name  shell.NameField
	do    func(name string)
}

func (p *gardensPage) askName(ctx *shell.Context, beside widget.Rect, title, was string, do func(name string)) {
	q := &nameQuestion{title: title, do: do}
	q.name.Check = func(typed string) (string, error) {
		name, err := names.Clean(typed)
		hasIt := func(g shell.SavedGarden) bool { return !g.Deleted && g.Name != was && strings.EqualFold(g.Name, name) }
		if err == nil && slices.ContainsFunc(p.gardens, hasIt) {
			err = errors.New(assets.Say("menu.gardens.taken"))
		}
		return name, err
	}
	q.name.Edit(was)
	ctx.Popup.Show(beside, q)
}

func (*nameQuestion) Width(*shell.Context) float32 { return 300 }

func (q *nameQuestion) Draw(ctx *shell.Context, column *widget.Column) {
	entered := q.name.Draw(ctx, column, q.title, "")
	pressed := column.Answers(widget.RowHeight, 0, q.name.DoneButton(assets.Say("menu.gardens.done"))) == 0
	if name, good := q.name.Name(); good && (entered || pressed) {
		ctx.Popup.Close()
		q.do(name)
	}
}
