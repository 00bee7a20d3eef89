package picture

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/names"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// PostcardSize is in pixels.
var PostcardSize = image.Pt(1920, 1200)

// A postcard is a scene and a strip of paper, on a dark mat. These are in points. The importer knows the layout by its
// mat, its paper and its stamp, so internal/exchange/postcard.go must follow any change.
const (
	postcardPerPt = 2
	matWidth      = 14
	paperWidth    = 324
	stampSize     = 30
	// codeRoom is the most that the QR code and its quiet zone take. It is just under a sixth of the picture.
	codeRoom, quietModules = 308, 4
)

// DrawPostcard fills an image of PostcardSize with a thing from some garden and its QR code, whose dark modules are
// opaque. It reports whether the art was finished. If not, the worker is making it: draw again later.
// Call it outside Draw, after the renderer's Draw or BeginPortraits.
func DrawPostcard(ctx *shell.Context, onto *ebiten.Image, face *c.Face, garden, note string, qr *image.Alpha) (finished bool) {
	k := ctx.Kit
	draw := func() {
		r := widget.Rect{W: float32(PostcardSize.X) / postcardPerPt, H: float32(PostcardSize.Y) / postcardPerPt}
		k.Box(r, 0, k.PoolDeep.Scale(0.62), 1)
		r = r.Inset(matWidth, matWidth)
		paper := r.CutRight(paperWidth)
		r.CutRight(matWidth)
		if !k.Lettered(face.Name+garden+note) || !ctx.Painter.DrawScene(face, r, k.Corner) {
			return
		}
		k.Outline(r.Inset(6, 6), k.Corner-5, 1, k.PaleGold, 0.6)
		r = r.Inset(26, 20)
		if note != "" {
			drawNote(k, &r, note)
		}
		drawCaption(ctx, r, face, garden)
		drawPaper(k, paper, face, qr)
		finished = true
	}
	k.Blocked(true, func() { k.Aside(onto, postcardPerPt, draw) })
	if finished {
		ctx.Painter.Forget(face)
	}
	return finished
}

// drawNote cuts a line off the bottom of the scene, for words on a slip of paper.
func drawNote(k *widget.Kit, scene *widget.Rect, note string) {
	const height, pad = 30, 14
	line := scene.CutBottom(height)
	scene.CutBottom(widget.GapSmall)
	style := k.Shrunk(note, line.W-2*pad, 0.5, k.Heading().Centred())
	slip := line.CutRight(k.Width(note, style) + 2*pad)
	k.Box(slip, widget.Round, k.Paper, 1)
	k.Outline(slip, widget.Round, 1.5, k.Gold, 1)
	k.Text(slip, note, style)
}

// drawCaption writes in the two corners of the scene that a koi leaves free.
func drawCaption(ctx *shell.Context, r widget.Rect, face *c.Face, garden string) {
	const titleWidth, footWidth, rosetteHeight, iconRoom = 370, 290, 76, 26
	k, kind := ctx.Kit, kinds.Of(face.Kind)
	title := widget.Rect{X: r.X, Y: r.Y, W: titleWidth, H: r.H}
	name := k.Shrunk(face.Called(), titleWidth, 0.45, k.Title().Sized(46))
	subtitle, _ := kind.Plate(face)
	if kind.Koi {
		subtitle = gametext.Title(face)
	}
	size, _ := kind.Size(face)
	facts := []string{kind.Banner(face, face.Rarity.Label())}
	if size != face.Called() {
		facts = append(facts, size)
	}
	onWater := kind.Ground(face) == kinds.OpenWater
	overArt(k, title, onWater, func(column *widget.Column, plain, accent assets.Color) {
		column.Text(face.Called(), name.In(plain))
		column.Line(subtitle, k.Title().Sized(21).In(accent))
		column.Line(strings.Join(facts, " · "), k.Lead().Strong().In(plain))
	})

	foot := r.CutRight(footWidth)
	ribbons := face.Ribbons.All()
	words := func(column *widget.Column, plain, accent assets.Color) {
		if len(ribbons) > 0 {
			column.Line(ribbons[0].String(), k.Title().Sized(17).In(accent).Flush())
		}
		if garden != "" {
			style := k.Shrunk(garden, column.W-iconRoom, 0.6, k.Heading().In(plain))
			row := column.Row(k.Heading().Line(), 0)
			row.CutLeft(iconRoom)
			row.TextRight(garden, style)
			k.Icon(widget.Home, row.CutRight(iconRoom).Middle(), 17, plain)
		}
	}
	height := k.Measure(foot.W, func(column *widget.Column) { words(column, k.Ink, k.Ink) })
	overArt(k, foot.CutBottom(height), onWater, words)
	foot.CutBottom(widget.GapTight)
	row := foot.CutBottom(rosetteHeight)
	koi.DrawRosettes(ctx, row.CutRight(koi.RosettesWidth(row.H, min(len(ribbons), 4))), ribbons)
}

// overArt sets words in ink on a landscape. On water they are light, with a soft dark edge.
func overArt(k *widget.Kit, r widget.Rect, onWater bool, fill func(column *widget.Column, plain, accent assets.Color)) {
	const faint = 0.075
	if !onWater {
		fill(k.Column(r), k.Ink, k.Seal.Mix(k.Ink, 0.35))
		return
	}
	shade := k.Ink.Scale(0.4)
	k.Alpha = faint
	for y := float32(-1); y <= 2; y++ {
		for x := float32(-1.5); x <= 1.5; x++ {
			fill(k.Column(r.Moved(x, y)), shade, shade)
		}
	}
	k.Alpha = 1
	fill(k.Column(r), k.Paper, k.PaleGold)
}

// drawPaper has the game's name, a koi's appraisal or the facts of any other thing, and the QR code.
func drawPaper(k *widget.Kit, r widget.Rect, face *c.Face, qr *image.Alpha) {
	const pad, headHeight = 22, 54
	k.Box(r, k.Corner, k.Paper, 1)
	foot := k.Column(r.CutBottom(36).Inset(widget.Gap, 0))
	advice := assets.Say("trade.postcard")
	k.Text(foot.CutTop(16), advice, k.Shrunk(advice, foot.W, 0.5, k.Tag().Centred()))
	k.Text(foot.CutTop(14), face.Print.String(), k.Fine().Sized(8.5).Centred())
	drawCode(k, &r, qr)

	r = r.Inset(pad, 0)
	head := k.Row(r.CutTop(headHeight).Moved(0, 2), widget.Gap+widget.GapHair)
	k.Stamp(head.Left(stampSize).Middle(), stampSize)
	head.Text(assets.Say("trade.game"), k.Title())
	head.Fill(assets.Say("trade.tagline"), k.Small().Flush())
	if kinds.Of(face.Kind).Koi {
		remarks := proudest(appraisal.Of(face.Genes).Remarks)
		k.Middle(r, func(column *widget.Column) { drawAppraisal(k, column, face, remarks) })
	} else {
		k.Middle(r, func(column *widget.Column) { drawFacts(k, column, face) })
	}
}

func drawAppraisal(k *widget.Kit, column *widget.Column, face *c.Face, remarks []appraisal.Remark) {
	const partHeight, signSize = 19, 14
	koi.DrawScore(k, column, face.Score, face.Promise, partHeight)
	column.Rule(widget.Padding)
	for _, remark := range remarks {
		row := column.Row(k.Body().Line(), widget.Gap)
		koi.DrawSign(k, row.Left(signSize).Centred(signSize, signSize), remark.Praise)
		row.Fill(names.Capital(remark.Text), k.Body())
	}
}

// drawFacts does not show the card itself, because a QR reader can take its dark frame for the corner of a code.
func drawFacts(k *widget.Kit, column *widget.Column, face *c.Face) {
	const labelWidth = 86
	kind := kinds.Of(face.Kind)
	rarity := column.CutTop(widget.RowHeight)
	k.Text(rarity.CutLeft(labelWidth+widget.Gap), assets.Say("study.rarity"), k.Small())
	koi.DrawRarity(k, rarity, face.Rarity)
	for _, fact := range kind.Facts(face) {
		column.Rule(1)
		row := column.Row(widget.RowHeight, widget.Gap)
		label := assets.Say("study." + fact.Key)
		k.Text(row.Left(labelWidth), label, k.Shrunk(label, labelWidth, 0.7, k.Small()))
		k.Text(row.Rect, fact.Value, k.Shrunk(fact.Value, row.W, 0.6, k.Lead()))
	}
}

// proudest is the first few remarks, which begin with the praise. It ends at the first fault.
func proudest(remarks []appraisal.Remark) []appraisal.Remark {
	const most = 3
	if fault := slices.IndexFunc(remarks, func(r appraisal.Remark) bool { return !r.Praise }); fault >= 0 {
		remarks = remarks[:fault+1]
	}
	return remarks[:min(len(remarks), most)]
}

// drawCode cuts the code and its quiet zone off the bottom of the paper. Each module gets as many whole pixels as fit.
func drawCode(k *widget.Kit, paper *widget.Rect, qr *image.Alpha) {
	const largestModulePx = 13
	side := qr.Rect.Dx()
	modulePx := min(codeRoom*postcardPerPt/(side+2*quietModules), largestModulePx)
	size := float32(side*modulePx) / postcardPerPt
	r := paper.CutBottom(size + float32(2*quietModules*modulePx)/postcardPerPt)
	corner := k.Pixels(r.Centred(size, size)).Min
	modules := ebiten.NewImageFromImage(qr)
	defer modules.Deallocate()
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(modulePx), float64(modulePx))
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	options.ColorScale.ScaleWithColor(k.Ink.Scale(0.6))
	k.Canvas(r).DrawImage(modules, &options)
}
