package qrscan

import "image"

const (
	blockPx = 8
	// reachBlocks is how far around a block its threshold is taken from.
	reachBlocks = 2
	// leastContrast is the range of grey below which a block is plain, and says nothing of the threshold.
	leastContrast = 20
)

// plane is a picture with its uneven light taken out. A value is positive where it is darker than its surroundings.
type plane struct {
	width, height int
	darkness      []int8
	*budget
}

func newPlane(grey *image.Gray, b *budget) *plane {
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	p := &plane{width, height, make([]int8, width*height), b}
	blocks := measureBlocks(grey)
	for row := range blocks.rows {
		for column := range blocks.columns {
			threshold, ok := blocks.threshold(column, row)
			if !ok {
				continue
			}
			left, right := column*blockPx, min((column+1)*blockPx, width)
			for y := row * blockPx; y < min((row+1)*blockPx, height); y++ {
				into := p.darkness[y*width+left:]
				for x, value := range grey.Pix[y*grey.Stride+left : y*grey.Stride+right] {
					into[x] = int8((threshold - int(value)) >> 1)
				}
			}
		}
	}
	return p
}

// blocks holds the darkest and lightest grey of each small square of a picture.
type blocks struct {
	columns, rows     int
	darkest, lightest []uint8
}

func measureBlocks(grey *image.Gray) blocks {
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	b := blocks{columns: (width + blockPx - 1) / blockPx, rows: (height + blockPx - 1) / blockPx}
	for row := range b.rows {
		for column := range b.columns {
			darkest, lightest := 255, 0
			// Blocks overlap by a pixel, or an edge that lies just between two would be in neither.
			left, right := column*blockPx, min((column+1)*blockPx+1, width)
			for y := row * blockPx; y < min((row+1)*blockPx+1, height); y++ {
				for _, value := range grey.Pix[y*grey.Stride+left : y*grey.Stride+right] {
					darkest = min(darkest, int(value))
					lightest = max(lightest, int(value))
				}
			}
			b.darkest = append(b.darkest, uint8(darkest))
			b.lightest = append(b.lightest, uint8(lightest))
		}
	}
	return b
}

// threshold is the middle grey of the edges near a block. The sharpest edges count most. Without any, ok is false.
func (b blocks) threshold(column, row int) (grey int, ok bool) {
	sum, weights := 0, 0
	for y := max(row-reachBlocks, 0); y <= min(row+reachBlocks, b.rows-1); y++ {
		for x := max(column-reachBlocks, 0); x <= min(column+reachBlocks, b.columns-1); x++ {
			darkest := int(b.darkest[y*b.columns+x])
			lightest := int(b.lightest[y*b.columns+x])
			weight := max(lightest-darkest-leastContrast, 0)
			sum += weight * (darkest + lightest)
			weights += weight
		}
	}
	if weights == 0 {
		return 0, false
	}
	return sum / weights / 2, true
}

// sample is the darkness at a point, blended from four pixels. Beyond the picture it is 0.
func (p *plane) sample(at point) float64 {
	p.samples--
	if !(at[0] >= 0 && at[1] >= 0 && at[0] <= float64(p.width) && at[1] <= float64(p.height)) { // also for NaN
		return 0
	}
	x, y := at[0]-0.5, at[1]-0.5
	column, row := min(int(x), p.width-2), min(int(y), p.height-2)
	across, down := x-float64(column), y-float64(row)
	above := p.darkness[row*p.width+column:]
	below := p.darkness[(row+1)*p.width+column:]
	top := float64(above[0])*(1-across) + float64(above[1])*across
	bottom := float64(below[0])*(1-across) + float64(below[1])*across
	return top*(1-down) + bottom*down
}

func halved(grey *image.Gray) *image.Gray {
	half := image.NewGray(image.Rectangle{Max: grey.Rect.Size().Div(2)})
	for y := range half.Rect.Dy() {
		above := grey.Pix[2*y*grey.Stride:]
		below := grey.Pix[(2*y+1)*grey.Stride:]
		into := half.Pix[y*half.Stride:][:half.Rect.Dx()]
		for x := range into {
			into[x] = uint8((int(above[2*x]) + int(above[2*x+1]) + int(below[2*x]) + int(below[2*x+1]) + 2) / 4)
		}
	}
	return half
}
