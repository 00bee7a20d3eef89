package paint

import (
	"hash/maphash"
	"image"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Fingerprint sums up some drawing. Drawing that gives another picture has another fingerprint.
type Fingerprint uint64

// trace is the state of Trace, which belongs to the render thread.
var trace struct {
	on    bool
	sum   Fingerprint
	muted []*ebiten.Image // the stand-in and its parts
}

var traceSeed = maphash.MakeSeed()

// Trace calls draw, and returns the fingerprint of what it drew. What it would draw on the stand-in, which may be nil,
// is only fingerprinted. An image that nothing is drawn on takes no memory.
func Trace(standIn *ebiten.Image, draw func()) Fingerprint {
	trace.on = true
	trace.sum = 0
	if standIn != nil {
		trace.muted = append(trace.muted, standIn)
	}
	draw()
	trace.on = false
	trace.muted = slices.Delete(trace.muted, 0, len(trace.muted))
	return trace.sum
}

// Part is a rectangle of an image. Unlike with SubImage, Trace and Backdrop know whose part it is.
func Part(whole *ebiten.Image, r image.Rectangle) *ebiten.Image {
	part := whole.SubImage(r).(*ebiten.Image)
	if isMuted(whole) && !isMuted(part) {
		trace.muted = append(trace.muted, part)
	}
	if isPending(whole) && !isPending(part) {
		pending.parts = append(pending.parts, part)
	}
	return part
}

// Direct is for drawing that does not go through this package. The description must determine what is drawn.
func Direct[T comparable](onto *ebiten.Image, vertices int, description T, draw func()) {
	if trace.on {
		trace.sum.addBounds(onto)
		trace.sum.add(maphash.Comparable(traceSeed, description))
	}
	if !isMuted(onto) {
		fillUnder(onto, nil)
		noteDamage(onto, nil)
		count(vertices)
		draw()
	}
}

func isMuted(onto *ebiten.Image) bool { return slices.Contains(trace.muted, onto) }

func (f *Fingerprint) add(value uint64) {
	const odd = 0x9e3779b97f4a7c15
	mixed := (uint64(*f) ^ value) * odd
	*f = Fingerprint(mixed^mixed>>32) + 1
}

// addFloats ignores differences too small to see, so that a value which eases toward 0 comes to rest.
func (f *Fingerprint) addFloats(values ...float32) {
	for _, value := range values {
		f.add(uint64(int64(value * 1024)))
	}
}

func (f *Fingerprint) addBounds(of *ebiten.Image) { f.add(maphash.Comparable(traceSeed, of.Bounds())) }

func (f *Fingerprint) addTriangles(onto *ebiten.Image, b *Batch, sources ...*ebiten.Image) {
	f.addBounds(onto)
	for _, source := range sources {
		f.add(maphash.Comparable(traceSeed, source))
	}
	for i := range b.Vertices {
		v := &b.Vertices[i]
		f.addFloats(v.DstX, v.DstY, v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA, v.Custom0, v.Custom1, v.Custom2, v.Custom3)
	}
	for _, index := range b.Indices {
		f.add(uint64(index))
	}
}

func (f *Fingerprint) addShader(s *Shader) {
	f.add(maphash.Comparable(traceSeed, s.program))
	f.add(maphash.Comparable(traceSeed, s.Blend))
	var sum Fingerprint // a map has no order
	for name, value := range s.Uniforms {
		one := Fingerprint(maphash.String(traceSeed, name))
		one.addUniform(reflect.ValueOf(value))
		sum += one
	}
	f.add(uint64(sum))
}

func (f *Fingerprint) addUniform(value reflect.Value) {
	switch kind := value.Kind(); {
	case value.CanFloat():
		f.addFloats(float32(value.Float()))
	case value.CanInt():
		f.add(uint64(value.Int()))
	case value.CanUint():
		f.add(value.Uint())
	case kind == reflect.Bool && value.Bool():
		f.add(1)
	case kind == reflect.Array || kind == reflect.Slice:
		for i := range value.Len() {
			f.addUniform(value.Index(i))
		}
	}
}
