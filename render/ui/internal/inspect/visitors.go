package inspect

import (
	c "nishiki/components"
	"nishiki/render/ui/internal/shell"
)

// StudyVisitors is Study for koi that are not in the garden, such as the rivals at a show. They cannot be renamed.
func StudyVisitors(ctx *shell.Context, faces ...*c.Face) {
	visit := newStudy()
	for _, face := range faces {
		visit.specimens = append(visit.specimens, specimen{id: c.Nobody, face: face})
	}
	if len(faces) == 1 {
		ctx.Sheets.Push(&inspection{study: visit})
	} else if len(faces) > 1 {
		ctx.Sheets.Push(&comparison{study: visit})
	}
}

// visiting reports whether the specimen is known only by its face.
func (s *specimen) visiting() bool { return s.id == c.Nobody && s.face != nil }
