package save

import (
	"bytes"
	"encoding/gob"

	c "nishiki/components"
)

// Saves of format 1 have no history, and their serials and dates cannot show that two have parted. Their koi can:
// an entity's ID is never used again, so if one ID is a different koi in each save, neither came from the other.

// compareWithFormatOne looks into each save of format 1 that seems to have led to the image. Each is read only once.
func (l *Loaded) compareWithFormatOne() {
	for _, files := range [...][]File{l.folder.backups, l.folder.conflicts} {
		for _, file := range files {
			if file.err != nil || file.format != 1 || !l.image.includes(&file.Manifest) {
				continue
			}
			if _, compared := l.image.FormatOne[file.lastRun().ID]; compared {
				continue
			}
			earlier, _ := readBeside(file.Path, l.image) // a damaged one has nothing to compare
			if earlier == nil {
				continue
			}
			if l.image.FormatOne == nil {
				l.image.FormatOne = map[string]bool{}
			}
			l.image.FormatOne[file.lastRun().ID] = !haveParted(earlier, l.image)
		}
	}
}

func haveParted(earlier, later *image) bool {
	if earlier.LastID > later.LastID {
		return true
	}
	seeds := koiSeeds(later, earlier)
	for id, seed := range koiSeeds(earlier, later) {
		if now, there := seeds[id]; there && now != seed {
			return true
		}
	}
	return false
}

// koiSeeds has the seed of each koi in an image, but for the pages that are the same in another.
func koiSeeds(im, other *image) map[c.ID]uint32 {
	seeds := map[c.ID]uint32{}
	for s, data := range im.columns {
		if s.bucket != "genes" || bytes.Equal(data, other.columns[s]) {
			continue
		}
		var column storedColumn[struct{ Seed uint32 }]
		if gob.NewDecoder(bytes.NewReader(data)).Decode(&column) != nil || len(column.IDs) != len(column.Values) {
			continue // opening the garden reports that
		}
		for i, id := range column.IDs {
			seeds[id] = column.Values[i].Seed
		}
	}
	return seeds
}

// continues reports whether an image came from an earlier one.
func (im *image) continues(earlier *image) bool {
	return im.Serial > earlier.Serial && im.includes(&earlier.Manifest) && (earlier.format > 1 || !haveParted(earlier, im))
}
