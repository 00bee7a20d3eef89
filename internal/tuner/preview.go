package tuner

import (
	"fmt"

	"nishiki/assets"
	"nishiki/audio"
)

const longestPreviewS = 60

// previewRequest asks for a sound as it is saved.
type previewRequest struct {
	File     string `json:"file"`
	Original bool   `json:"original"` // the game's own version, to compare with
	audio.Take
}

// preview mixes a WAV file with the game's own mixer, and with the folder's tuning of it.
func (t *tuner) preview(r previewRequest) ([]byte, error) {
	if !isSoundFile(r.File) {
		return nil, fmt.Errorf("%q is not the file of a sound event", r.File)
	}
	if r.Seconds <= 0 || r.Seconds > longestPreviewS {
		return nil, fmt.Errorf("a preview can last up to %d seconds, not %g", longestPreviewS, r.Seconds)
	}
	tuning, _ := new(assets.Overrides).Read(t.files) // the page shows what is wrong with a tuning file
	files := t.files
	if r.Original {
		files = assets.Files{}
	}
	return audio.Preview(files, r.File, tuning, r.Take)
}
