package pattern

// The size of a Mask.
const (
	MaskWidth  = 64
	MaskHeight = 32
)

// Mask says where a layer lies, laid out like a Field: a word for each row, with the nose at bit 0.
type Mask [MaskHeight]uint64

// Mask is the coarse picture of a layer by which a koi is judged.
func (p *Pattern) Mask(layer int) Mask { return p.masks[layer] }

func (l *lattice) mask() Mask {
	var mask Mask
	for i := range MaskWidth {
		for j, stain := range l.column(i) {
			mask[j] |= uint64(uint32(-stain)>>31) << i
		}
	}
	return mask
}
