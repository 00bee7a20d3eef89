//go:build !windows && !darwin

package alert

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"nishiki/render/fonts"
)

// The layout, in points.
const (
	width, margin       = 560, 28
	titleSize, textSize = 21, 15
	lineHeight          = 23
	buttonHeight        = 36
	mostLines           = 16
)

// paint draws a message in black on white, and returns the place of its button. It reads no tuning, which may be what failed.
func paint(m Message, scale float64) (picture *image.Gray, button image.Rectangle, err error) {
	px := func(points int) int { return int(float64(points) * scale) }
	title, err := newLettering(titleSize * scale)
	if err != nil {
		return nil, button, err
	}
	body, err := newLettering(textSize * scale)
	if err != nil {
		return nil, button, err
	}
	lines := body.wrap(m.Text, px(width-2*margin))
	if len(lines) > mostLines { // the end says where the log is
		lines = append(append(lines[:mostLines/2], "…"), lines[len(lines)-mostLines/2+1:]...)
	}
	textTop := margin + titleSize + lineHeight/2
	buttonTop := textTop + len(lines)*lineHeight + margin
	picture = image.NewGray(image.Rect(0, 0, px(width)&^3, px(buttonTop+buttonHeight+margin))) // X11 pads rows to four bytes
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	title.draw(picture, m.Title, px(margin), px(margin+titleSize), image.Black)
	for n, line := range lines {
		body.draw(picture, line, px(margin), px(textTop+(n+1)*lineHeight), image.Black)
	}
	button = image.Rect(px(width-3*margin)-body.width(m.Close), px(buttonTop), px(width-margin), px(buttonTop+buttonHeight))
	draw.Draw(picture, button, image.Black, image.Point{}, draw.Src)
	body.draw(picture, m.Close, button.Min.X+px(margin), px(buttonTop+(buttonHeight+textSize)/2-2), image.White)
	return picture, button, nil
}

// lettering takes each letter from the first of its faces that has it.
type lettering []font.Face

func newLettering(sizePx float64) (faces lettering, err error) {
	const pixelsAsPoints = 72
	for _, file := range []fonts.Font{fonts.Main, fonts.Chinese} {
		parsed, err := opentype.Parse(file.Data)
		if err != nil {
			return nil, err
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: sizePx, DPI: pixelsAsPoints})
		if err != nil {
			return nil, err
		}
		faces = append(faces, face)
	}
	return faces, nil
}

func (l lettering) faceFor(letter rune) (face font.Face, advance fixed.Int26_6) {
	for _, face = range l {
		var has bool
		advance, has = face.GlyphAdvance(letter)
		if has {
			break
		}
	}
	return face, advance
}

func (l lettering) width(text string) int {
	var total fixed.Int26_6
	for _, letter := range text {
		_, advance := l.faceFor(letter)
		total += advance
	}
	return total.Ceil()
}

func (l lettering) draw(onto draw.Image, text string, x, baseline int, ink image.Image) {
	pen := font.Drawer{Dst: onto, Src: ink, Dot: fixed.P(x, baseline)}
	for _, letter := range text {
		pen.Face, _ = l.faceFor(letter)
		pen.DrawString(string(letter))
	}
}

// wrap breaks lines at spaces. A line without any, such as a path or Japanese, breaks where it is full.
func (l lettering) wrap(text string, widthPx int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for _, letter := range paragraph {
			if unicode.IsControl(letter) {
				letter = ' '
			}
			if l.width(line+string(letter)) > widthPx {
				end := len(line)
				if space := strings.LastIndexByte(line, ' '); space > 0 {
					end = space + 1
				}
				lines = append(lines, line[:end])
				line = line[end:]
			}
			line += string(letter)
		}
		lines = append(lines, line)
	}
	return lines
}
