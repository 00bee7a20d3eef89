package sample

import (
	"math"
	"slices"
	"strings"
	"testing"
)

const testHz = 8000

// tone is a sine wave of 440 Hz at half of full scale.
func tone(frame int) float64 { return 0.5 * math.Sin(2*math.Pi*440*float64(frame)/testHz) }

// wavForm is one way to store the tone, in stereo.
type wavForm struct {
	code, bits, slotBytes int
	validBits             int // if it is set, the header is WAVE_FORMAT_EXTENSIBLE
	store                 func(x float64) uint64
}

// integer stores a sample of some bits, moved up by shift.
func integer(bits, shift int) func(float64) uint64 {
	return func(x float64) uint64 { return uint64(int64(math.Round(math.Ldexp(x, bits-1))) << shift) }
}

func (w wavForm) file() []byte {
	code := w.code
	if w.validBits > 0 {
		code = extensible
	}
	var format []byte
	for _, word := range []int{code, 2, testHz, 0, 2 * w.slotBytes * testHz & 0xffff, 2 * w.slotBytes * testHz >> 16, 2 * w.slotBytes, w.bits} {
		format = little.AppendUint16(format, uint16(word))
	}
	if w.validBits > 0 {
		for _, word := range []int{22, w.validBits, 3, 0, w.code, 0, 0, 0x10, 0x80, 0xaa00, 0x3800, 0x719b} {
			format = little.AppendUint16(format, uint16(word))
		}
	}
	var data []byte
	for i := range 2 * 100 {
		slot := little.AppendUint64(nil, w.store(tone(i/2)))
		data = append(data, slot[:w.slotBytes]...)
	}
	chunk := func(name string, body []byte) []byte {
		return append(little.AppendUint32([]byte(name), uint32(len(body))), body...)
	}
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", format), chunk("data", data)))
}

var wavForms = map[string]wavForm{
	"8":                        {integers, 8, 1, 0, func(x float64) uint64 { return integer(8, 0)(x) + 128 }},
	"12 in 2":                  {integers, 12, 2, 0, integer(12, 4)},
	"16":                       {integers, 16, 2, 0, integer(16, 0)},
	"20 in 3":                  {integers, 20, 3, 0, integer(20, 4)},
	"64":                       {integers, 64, 8, 0, integer(64, 0)},
	"24 in the low 3 of 4":     {integers, 24, 4, 0, integer(24, 0)},
	"24 under a zero byte":     {integers, 24, 4, 0, func(x float64) uint64 { return integer(24, 0)(x) & 0xffffff }},
	"16 widened, low 3 of 4":   {integers, 24, 4, 0, integer(16, 8)},
	"24 in the high 3 of 4":    {integers, 24, 4, 0, integer(24, 8)},
	"16 in the low 2 of 4":     {integers, 16, 4, 0, integer(16, 0)},
	"extensible, 24 in 4":      {integers, 32, 4, 24, integer(24, 8)},
	"extensible, 24 low in 4":  {integers, 32, 4, 24, integer(24, 0)},
	"extensible, 24 said of 4": {integers, 24, 4, 24, integer(24, 8)},
	"extensible, 32 called 24": {integers, 32, 4, 24, integer(32, 0)},
	"extensible, 20 in 3":      {integers, 24, 3, 20, integer(20, 4)},
	"extensible, 20 in 4":      {integers, 32, 4, 20, integer(20, 12)},
	"extensible, 16 in 3":      {integers, 24, 3, 16, integer(16, 8)},
	"extensible, 32 in 8":      {integers, 64, 8, 32, integer(32, 32)},
	"extensible, float":        {floats, 32, 4, 32, func(x float64) uint64 { return uint64(math.Float32bits(float32(x))) }},
	"double":                   {floats, 64, 8, 0, math.Float64bits},
}

func TestEveryWAVFormGivesTheSameTone(t *testing.T) {
	files := map[string][]byte{}
	for name, form := range wavForms {
		files[name] = form.file()
	}
	unfinished := wavForms["16"].file()
	little.PutUint32(unfinished[4:], 36)
	little.PutUint32(unfinished[40:], 0)
	files["a header that was never finished"] = unfinished

	for name, file := range files {
		channels, hz, err := decode(file)
		if err != nil || hz != testHz || len(channels) != 2 || len(channels[1]) != 100 {
			t.Errorf("%s: %d channels at %d Hz, %v", name, len(channels), hz, err)
			continue
		}
		for i, x := range channels[1] {
			if math.Abs(float64(x)-tone(i)) > 0.004 {
				t.Errorf("%s: frame %d is %g, want %g", name, i, x, tone(i))
				break
			}
		}
	}
}

func TestAFormThatIsNotReadIsNamed(t *testing.T) {
	plain := wavForms["16"].file()
	for form, file := range map[string][]byte{
		"RF64":                       append([]byte("RF64"), plain[4:]...),
		"BW64":                       append([]byte("BW64"), plain[4:]...),
		"RIFX":                       append([]byte("RIFX"), plain[4:]...),
		"FLAC":                       []byte("fLaC"),
		"mu-law":                     wavForm{7, 8, 1, 0, integer(8, 0)}.file(),
		"A-law":                      wavForm{6, 8, 1, 8, integer(8, 0)}.file(),
		"IMA ADPCM":                  wavForm{0x11, 4, 1, 0, integer(8, 0)}.file(),
		"format 0x0161":              wavForm{0x161, 16, 2, 0, integer(8, 0)}.file(),
		"16-bit floats":              wavForm{floats, 16, 2, 0, integer(8, 0)}.file(),
		"24-bit samples in 4 bytes":  wavForm{integers, 24, 4, 0, wavForms["extensible, float"].store}.file(),
		"Ogg Opus":                   oggFile(firstPage("OpusHead")),
		"Ogg FLAC":                   oggFile(firstPage("\x7fFLAC")),
		"Ogg with an unknown codec":  oggFile(firstPage("koi")),
		"several sound tracks":       oggFile(append([]oggPage{firstPage("\x01vorbis")}, sinePages(t)...)...),
		"differ in rate or channels": oggFile(slices.Concat(sinePages(t), atHalfRate(sinePages(t)))...),
	} {
		_, _, err := decode(file)
		if err == nil || !strings.Contains(err.Error(), form) || !strings.Contains(err.Error(), "is not supported") {
			t.Errorf("%s gave %v", form, err)
		}
	}
}
