package play

import "nishiki/internal/link"

// status answers the tuner, on a goroutine of the link's.
func (r *reloader) status(muted bool) link.Status {
	otherwise := map[string]string{}
	for _, setting := range r.inForce.Load().Changes(r.filed.Load()) {
		otherwise[setting.Key] = setting.Value
	}
	return link.Status{Problems: r.broken(), Otherwise: otherwise, Muted: muted, Status: r.mixer.Status()}
}

func (r *reloader) audition(a link.Audition) error {
	if a.Event == "" {
		r.mixer.StopAudition()
		return nil
	}
	if a.Edited {
		r.resound()
	}
	return r.mixer.Audition(a.Event, a.Values)
}
