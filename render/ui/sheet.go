package ui

import (
	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// sheet is a screen that lies over the garden, and has the player's input until it is closed.
type sheet interface {
	// frame is its heading and the size of what lies under that. In a small window it gets less,
	// though never less than 820 by 490 points.
	frame() (title string, w, h float32)
	draw(i *Interface, r widget.Rect)
}

// wideSheet is a sheet that chooses its own place, and has controls beside its title.
type wideSheet interface {
	place(i *Interface) widget.Rect
	drawHead(i *Interface, r widget.Rect)
}

// sheets shows one sheet at a time.
type sheets struct {
	open  sheet
	last  sheet   // stays while it fades out
	under []sheet // to come back to
}

func (s *sheets) show(i *Interface, one sheet) {
	i.interrupt()
	i.panel.finishName(i)
	i.popup.close()
	i.sound("open")
	s.open, s.last, s.under = one, one, nil
	i.kit.In.Left = Button{} // in a slow frame, the click that opened it would close it too
}

// push shows a sheet that closes back to the one that is open.
func (s *sheets) push(i *Interface, one sheet) {
	under := s.under
	if s.open != nil {
		under = append(under, s.open)
	}
	s.show(i, one)
	s.under = under
}

func (s *sheets) toggle(i *Interface, one sheet) {
	if s.open == one {
		s.close(i)
	} else {
		s.show(i, one)
	}
}

func (s *sheets) close(i *Interface) {
	i.sound("close")
	if s.open = nil; len(s.under) > 0 {
		s.open, s.under = s.under[len(s.under)-1], s.under[:len(s.under)-1]
		s.last = s.open
	}
}

func (s *sheets) draw(i *Interface) {
	const pad, head = 26, 44
	k := i.kit
	k.Faded("sheet", s.open != nil, func(shown float32) {
		k.Box(k.Screen, 0, k.Ink.Scale(0.5), k.ScrimOpacity)
		k.Cover(k.Screen)
		title, w, h := s.last.frame()
		w, h = min(w, k.Screen.W-80), min(h, k.Screen.H-110)
		r := widget.Around(k.Screen.Middle(), w+2*pad, h+head+2*pad-6)
		wide, isWide := s.last.(wideSheet)
		if isWide {
			r = wide.place(i)
		}
		r = r.Moved(0, 16*(1-shown))
		k.Panel(r, k.Corner+4)
		if !k.Hot(r) && k.Clicked("scrim", k.Screen) {
			s.close(i)
		}
		if r = r.Inset(pad, pad-3); isWide {
			r = r.Inset(-10, -11)
		}
		top := r.CutTop(head)
		top.CutBottom(head - 32)
		if k.Button(top.CutRight(32).Moved(6, 0), widget.Button{ID: "sheet", Icon: widget.Close, Tip: assets.Say("garden.close"), Key: "Esc", Plain: true, Quiet: true}) {
			s.close(i)
		}
		i.drawSeal(top.CutLeft(28).Middle(), 28)
		top.CutLeft(12)
		if k.Text(top.CutLeft(min(k.Width(title, k.Title())+16, top.W)), title, k.Title()); isWide {
			wide.drawHead(i, top)
		}
		s.last.draw(i, r)
	})
}
