// Package picture draws whole pictures outside the game: plates of koi, spreads of cards, and the postcard by which
// a card is traded.
package picture

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// Plate is a page of labelled koi, as in a book.
type Plate struct {
	Title, Caption string
	Groups         []Group // side by side
}

// Group is the koi under one heading.
type Group struct {
	Heading  string  // may be empty
	Share    float32 // of the page's width
	Exhibits []Exhibit
}

// Exhibit is a koi with its label.
type Exhibit struct {
	render.Sitter
	Label string
}

// A plate is laid out for this size and scaled to any other.
const plateWidth, plateHeight = 1280, 720

// gap is the paper on each side of a group.
const gap = 20

func beginPlate(ctx *shell.Context, screen *ebiten.Image) {
	size := screen.Bounds().Size()
	ctx.In.Begin(input.Frame{})
	ctx.Kit.Begin(screen, min(float32(size.X)/plateWidth, float32(size.Y)/plateHeight), 0)
}

// DrawCloseUp fills a picture with one koi in sunlit water.
func DrawCloseUp(ctx *shell.Context, screen *ebiten.Image, who render.Sitter, how render.Sitting) {
	beginPlate(ctx, screen)
	ctx.Kit.Pool(ctx.Kit.Screen, 0, 130*(1+how.Closer), 3)
	ctx.Garden.DrawPortrait(screen, who, how)
}

// beginPage lays out paper with a title, and returns the room under that.
func beginPage(ctx *shell.Context, screen *ebiten.Image, title, caption string) widget.Rect {
	k := ctx.Kit
	beginPlate(ctx, screen)
	k.Box(k.Screen, 0, k.Paper, 1)
	r := k.Screen.Inset(gap, 8)
	head := r.CutTop(46).Moved(0, -2)
	k.Stamp(head.CutLeft(28).Middle(), 28)
	head.CutLeft(12)
	k.Text(head, title, k.Title())
	k.Text(head, caption, k.Faint().Flush())
	return r
}

// DrawPlate fills a picture with a plate.
func DrawPlate(ctx *shell.Context, screen *ebiten.Image, plate Plate) {
	r := beginPage(ctx, screen, plate.Title, plate.Caption)
	width := r.W - gap*float32(len(plate.Groups)-1)
	for _, group := range plate.Groups {
		drawGroup(ctx, r.CutLeft(width*group.Share), group)
		r.CutLeft(gap)
	}
}

const (
	labelHeight = 30
	// slenderness is how much longer than wide the room is that a koi needs, fins and label included.
	slenderness = 1.55
)

// drawGroup stands koi in as many long pools, one under another, as show them largest.
func drawGroup(ctx *shell.Context, r widget.Rect, group Group) {
	k, count := ctx.Kit, len(group.Exhibits)
	if group.Heading != "" {
		heading := r.CutTop(30)
		style := k.Heading().In(k.Gold.Mix(k.Ink, 0.2))
		k.Text(heading.CutLeft(k.Width(group.Heading, style)+12), group.Heading, style)
		k.Rule(heading)
	}
	columns, best := 1, float32(0)
	for rows := 1; rows <= count; rows++ {
		across := (count + rows - 1) / rows
		if length := min(r.H/float32(rows)-labelHeight, slenderness*r.W/float32(across)); length > best {
			columns, best = across, length
		}
	}
	rowHeight := r.H / float32((count+columns-1)/columns)
	for first := 0; first < count; first += columns {
		pool := r.CutTop(rowHeight)
		labels := pool.CutBottom(labelHeight)
		k.Pool(pool, 10, 46, float32(first))
		row := group.Exhibits[first:min(first+columns, count)]
		for n, exhibit := range row {
			sway := float32(first + n)
			how := render.Sitting{Beats: 0.37 * sway, Curl: 0.34 * scalar.Sin(2.4*sway+1), TurnRad: scalar.Tau / 4, Closer: 0.04}
			cell := pool.Part(n, len(row), 0).Inset(-gap, 0) // a shadow falls under the next koi
			how.Spare = 2 * gap / cell.W
			ctx.Garden.DrawPortrait(k.Canvas(cell), exhibit.Sitter, how)
			label := labels.Part(n, len(row), 4).Moved(0, -2)
			k.Text(label, exhibit.Label, k.Shrunk(exhibit.Label, label.W, 0.6, k.Lead().Centred()))
		}
		for _, x := range [...]float32{pool.X - gap, pool.Right()} { // but not on the paper
			k.Box(widget.Rect{X: x, Y: pool.Y, W: gap, H: pool.H}, 0, k.Paper, 1)
		}
	}
}
