package sample

import "math"

// resample filters with a windowed sinc, so that a high rate does not alias and a low one does not ring.
func resample(in []float32, hz int) []float32 {
	if hz == Hz {
		return in
	}
	const lobes, phases = 16, 1024
	cutoff := 0.95 * min(1, Hz/float64(hz))
	reach := int(math.Ceil(lobes / cutoff))
	kernels := make([][]float32, phases)
	for phase := range kernels {
		for tap := range 2 * reach {
			x := float64(tap-reach+1) - (float64(phase)+0.5)/phases // never 0
			turn := math.Pi * x / float64(reach)
			blackman := 0.42 + 0.5*math.Cos(turn) + 0.08*math.Cos(2*turn)
			kernels[phase] = append(kernels[phase], float32(math.Sin(math.Pi*x*cutoff)/(math.Pi*x)*blackman))
		}
	}
	// Wrapping round keeps a seamless loop seamless. The ends of other samples are faded as they play.
	padded := make([]float32, len(in)+2*reach)
	for i := range padded {
		padded[i] = in[((i-reach+1)%len(in)+len(in))%len(in)]
	}
	out := make([]float32, max(1, int64(len(in))*Hz/int64(hz)))
	for i := range out {
		at := int64(i) * int64(hz)
		kernel := kernels[at%Hz*phases/Hz]
		var sum float32
		for tap, x := range padded[at/Hz:][:len(kernel)] {
			sum += x * kernel[tap]
		}
		out[i] = sum
	}
	return out
}
