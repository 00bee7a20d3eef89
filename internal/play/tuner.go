package play

import "nishiki/internal/link"

// status answers the tuner. It runs on a goroutine of the HTTP server.
func (r *reloader) status(muted bool) link.Status {
	otherwise := map[string]string{}
	for _, setting := range r.active.Load().Changes(r.fromFiles.Load()) {
		otherwise[setting.Key] = setting.Value
	}
	return link.Status{Problems: r.allProblems(), Otherwise: otherwise, Muted: muted, Status: r.mixer.Status()}
}

func (r *reloader) audition(a link.Audition) error {
	if a.Event == "" {
		r.mixer.StopAudition()
		return nil
	}
	if a.Edited {
		r.reloadSounds()
	}
	return r.mixer.Audition(a.Event, a.Values)
}
