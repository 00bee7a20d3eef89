package play

import "nishiki/internal/link"

// offerToTuner lets a tuner on the same folder reach this game.
func (r *reloader) offerToTuner(w *window) {
	picker := &eyedropper{renderer: w.renderer, loop: w.loop}
	withdraw, err := link.Offer(r.files.Dir(), link.Answers{
		Status:   func() link.Status { return r.status(w.Mute, picker) },
		Audition: r.audition,
		SetPicking: func(on bool) {
			picker.armed.Store(on)
			r.edited.Store(true) // a game at rest must wake to show it
		},
	})
	if err != nil {
		w.Warn("the tuner cannot reach this game: " + err.Error())
		return
	}
	w.ui.Eyedropper = picker
	r.stops = append(r.stops, withdraw, picker.stop)
}

// status answers the tuner. It runs on a goroutine of the HTTP server.
func (r *reloader) status(muted bool, picker *eyedropper) link.Status {
	return link.Status{
		Problems: r.allProblems(), Otherwise: r.overridden(), Muted: muted,
		Picking: picker.Armed(), Pick: picker.picked(), Status: r.mixer.Status(),
	}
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
