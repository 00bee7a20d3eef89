package widget

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

const (
	stampsWidth, stampsHeight = 1024, 256
	// restampFrames is the least frames between two clearings of the atlas.
	restampFrames = 30
)

// stamps is an atlas of lines of text and of icons, in white. With it a whole line is one quad, and not two for
// each letter. What does not fit is drawn directly.
type stamps struct {
	image  *ebiten.Image
	places map[stampKey]*stamp

	next      image.Point // in the row that is being filled
	rowHeight int

	frames  int // since it was cleared
	used    int // stamps in this frame
	refused bool
}

type stampKey struct {
	line    string
	icon    Icon
	sizePx  float64
	weight  weight
	chinese bool
}

type stamp struct {
	image.Rectangle
	frame int // in which it was last used
}

// beginFrame clears the atlas if the last frame lacked room that unused stamps were taking.
func (s *stamps) beginFrame() {
	if s.refused && s.used < len(s.places) && s.frames >= restampFrames {
		s.image.Clear()
		clear(s.places)
		*s = stamps{image: s.image, places: s.places}
	}
	s.frames++
	s.used = 0
	s.refused = false
}

// find returns a stamp, or nil if there is no room for it. If it is fresh, the caller must draw it.
func (s *stamps) find(key stampKey, size image.Point) (found *stamp, fresh bool) {
	found = s.places[key]
	fresh = found == nil
	if fresh {
		place, fits := s.takeRoom(size)
		if !fits {
			return nil, false
		}
		found = &stamp{Rectangle: place, frame: -1}
		s.places[key] = found
	}
	if found.frame != s.frames {
		found.frame = s.frames
		s.used++
	}
	return found, fresh
}

func (s *stamps) takeRoom(size image.Point) (place image.Rectangle, fits bool) {
	if size.X > stampsWidth || size.Y > stampsHeight/2 {
		return place, false
	}
	corner, rowHeight := s.next, s.rowHeight
	if corner.X+size.X > stampsWidth {
		corner, rowHeight = image.Pt(0, corner.Y+rowHeight), 0
	}
	if corner.Y+size.Y > stampsHeight {
		s.refused = true
		return place, false
	}
	if s.image == nil {
		s.image = paint.NewTarget(paint.Atlas("lines and icons"), stampsWidth, stampsHeight)
		s.places = map[stampKey]*stamp{}
	}
	s.next = corner.Add(image.Pt(size.X, 0))
	s.rowHeight = max(rowHeight, size.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}, true
}

// letter draws text or an icon that fills some pixels. With the zero key, it is not kept in the atlas.
func (k *Kit) letter(key stampKey, pixels image.Rectangle, color assets.Color, draw letterer) {
	var tint ebiten.ColorScale
	tint.Scale(scalar.Clamp(color[0], 0, 1), scalar.Clamp(color[1], 0, 1), scalar.Clamp(color[2], 0, 1), 1)
	tint.ScaleAlpha(k.Alpha)
	var from *stamp
	var fresh bool
	if k.layered && key != (stampKey{}) {
		from, fresh = k.stamps.find(key, pixels.Size())
	}
	if from == nil {
		k.flush()
		draw(k.onto, image.Point{}, tint)
		return
	}
	if fresh {
		draw(paint.Part(k.stamps.image, from.Rectangle), from.Min.Sub(pixels.Min), ebiten.ColorScale{})
	}
	q := &k.queue
	first := uint32(len(q.lettering.Vertices))
	for _, corner := range [...]image.Point{{}, {X: pixels.Dx()}, pixels.Size(), {Y: pixels.Dy()}} {
		dst, src := pixels.Min.Add(corner), from.Min.Add(corner)
		q.lettering.Vertices = append(q.lettering.Vertices, ebiten.Vertex{
			DstX: float32(dst.X), DstY: float32(dst.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
			ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
		})
	}
	q.lettering.Quad(first, first+1, first+2, first+3)
	q.lettered = append(q.lettered, pixels)
	if !q.open || len(q.lettered) >= mostLettered {
		k.flush()
	}
}

// letterer draws text or an icon, moved by an offset and in a tint.
type letterer func(onto *ebiten.Image, offset image.Point, tint ebiten.ColorScale)
