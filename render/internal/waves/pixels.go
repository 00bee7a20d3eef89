package waves

import "nishiki/internal/lib/scalar"

// These are the values that Pixels encodes as one half; waves.kage decodes them. The encoding x/(half+|x|) is precise
// for small ripples and still has room for a splash.
const (
	halfSlope     = 0.09
	halfHeightM   = 0.02
	halfCurvature = 1
)

func soft(x, half float32) byte { return byte(int32(128.5 + 127*x/(half+scalar.Abs(x)))) }

// Pixels gives the surface the share t of the way through the last step. In surface, R and G are the slopes to the
// east and south, B the height and A the wet mark. If asked for, lenses has the three second derivatives.
func (f *Field) Pixels(t float32, withLenses bool) (surface, lenses []byte) {
	blend := f.spare
	for cell, before := range f.before {
		blend[cell] = scalar.Mix(before, f.now[cell], t)
	}
	if f.pix == nil {
		f.pix = make([]byte, 4*Side*Side)
	}
	if !withLenses {
		f.lenses = nil
	} else if f.lenses == nil {
		f.lenses = make([]byte, 4*Side*Side)
	}
	slope, curve := 1/(2*f.CellM), 1/(f.CellM*f.CellM)
	for row := 1; row < Side-1; row++ {
		north := blend[(row-1)*Side:][:Side]
		here := blend[row*Side:][:Side]
		south := blend[(row+1)*Side:][:Side]
		for c := 1; c < Side-1; c++ {
			cell := row*Side + c
			texel := f.pix[4*cell:][:4]
			if here[c] == 0 { // dry land
				texel[0] = 128
				texel[1] = 128
				texel[2] = 128
				texel[3] = 128
				continue
			}
			texel[0] = soft((here[c+1]-here[c-1])*slope, halfSlope)
			texel[1] = soft((south[c]-north[c])*slope, halfSlope)
			texel[2] = soft(here[c], halfHeightM)
			texel[3] = soft(f.wet[cell], halfHeightM)
			if withLenses {
				lens := f.lenses[4*cell:][:3]
				lens[0] = soft((here[c-1]+here[c+1]-2*here[c])*curve, halfCurvature)
				lens[1] = soft((north[c]+south[c]-2*here[c])*curve, halfCurvature)
				lens[2] = soft((north[c-1]+south[c+1]-north[c+1]-south[c-1])*curve/4, halfCurvature)
			}
		}
	}
	return f.pix, f.lenses
}
