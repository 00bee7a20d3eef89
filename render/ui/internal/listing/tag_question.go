package listing

import (
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// tagRows is how many rows of tags the question shows. Typing finds the others.
const tagRows = 5

// tagQuestion gives a new tag to some koi or cards, and gives or takes away those that exist.
type tagQuestion struct {
	list   *List
	things []c.ID
	known  []string // those that the things have come first
	name   shell.NameField

	counts  map[string]int // of the things that have each tag
	version int            // of the ledger when they were counted
}

// TagAction asks which tags a pile has. cards is the ledger that knows every tag.
func (l *List) TagAction(cards *ledger.Ledger) Action {
	ask := func(pile ledger.Pile, beside widget.Rect) {
		q := &tagQuestion{list: l, things: pile.IDs}
		q.count()
		var others []string
		for _, tag := range cards.KnownTags {
			if q.counts[tag.Name] > 0 {
				q.known = append(q.known, tag.Name)
			} else {
				others = append(others, tag.Name)
			}
		}
		q.known = append(q.known, others...)
		q.name.Check = q.check
		q.name.Edit("")
		l.ctx.Popup.Show(beside, q)
	}
	return Action{Key: input.TagCard, Icon: widget.TagLabel, Label: "roster.deed.tag", Tip: "roster.tip.tag", Do: ask}
}

func (q *tagQuestion) count() {
	q.version = q.list.Ledger.Version
	q.counts = map[string]int{}
	for _, id := range q.things {
		if e := q.list.Ledger.Find(id); e != nil {
			for _, tag := range e.Tags.All() {
				q.counts[tag]++
			}
		}
	}
}

// check spells a tag as it is spelled already, so that one line does not get two. Nothing at all will do too.
func (q *tagQuestion) check(typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", nil
	}
	tag, err := names.CleanUpTo(typed, c.LongestTag)
	if at := slices.IndexFunc(q.known, func(known string) bool { return strings.EqualFold(known, tag) }); at >= 0 {
		tag = q.known[at]
	}
	return tag, err
}

func (*tagQuestion) Width(*shell.Context) float32 { return 330 }

func (q *tagQuestion) Draw(ctx *shell.Context, column *widget.Column) {
	if q.version != q.list.Ledger.Version {
		q.count()
	}
	title := assets.Count("roster.tag.title", len(q.things))
	if e := q.list.Ledger.Find(q.things[0]); e != nil && len(q.things) == 1 {
		title = assets.Say("roster.tag.title_of", e.Face.Called())
	}
	column.Rect = column.Inset(widget.GapHair, 0)
	entered := q.name.Draw(ctx, column, title, assets.Say("roster.tag.hint"))
	q.drawKnown(ctx, column)

	tag, good := q.name.Name()
	done := q.name.DoneButton(assets.Say("roster.tag.done"))
	if tag != "" {
		done = q.name.DoneButton(assets.Say("roster.tag.add"))
	}
	if entered {
		ctx.Kit.Sounds(done)
	}
	if pressed := column.Answers(widget.RowHeight, 0, done) == 0; good && (pressed || entered) {
		ctx.Popup.Close()
		if tag != "" {
			ctx.Send(c.Tag{Things: q.things, Name: tag})
		}
	}
}

// drawKnown has a button for each tag that holds what has been typed. It takes the same room whatever that is.
func (q *tagQuestion) drawKnown(ctx *shell.Context, column *widget.Column) {
	const gap, mostButtons = 5, 8 * tagRows
	k := ctx.Kit
	if len(q.known) == 0 {
		return
	}
	column.Space(widget.Gap)
	places := k.Flow(nil, q.buttons("", mostButtons), column.W, widget.ChipHeight, gap)
	r := column.CutTop(min(places[len(places)-1].Bottom(), tagRows*(widget.ChipHeight+gap)-gap))
	column.Space(widget.GapLarge)
	buttons := q.buttons(q.name.Text(), mostButtons)
	for n, place := range k.Flow(places[:0], buttons, r.W, widget.ChipHeight, gap) {
		place = place.Moved(r.X, r.Y)
		if r.Has(place.Middle()) && k.Button(place, buttons[n]) {
			ctx.Send(c.Tag{Things: q.things, Name: buttons[n].Label, Off: buttons[n].On})
			if q.name.Text() != "" { // it was typed to find this one
				ctx.Popup.Close()
			}
		}
	}
}

func (q *tagQuestion) buttons(typed string, most int) (buttons []widget.Button) {
	typed = ledger.Fold(strings.TrimSpace(typed))
	for _, tag := range q.known {
		if len(buttons) == most || !strings.Contains(ledger.Fold(tag), typed) {
			continue
		}
		b := widget.Button{ID: "tag " + tag, Icon: widget.Plus, Label: tag, Tip: assets.Say("roster.tag.give")}
		if count := q.counts[tag]; count == len(q.things) {
			b.On = true
			b.Icon = widget.Tick
			b.Tip = assets.Say("roster.tag.take")
		} else if count > 0 {
			b.Icon = widget.Minus
			b.Tip = assets.Count("roster.tag.some", count)
		}
		buttons = append(buttons, b)
	}
	return buttons
}
