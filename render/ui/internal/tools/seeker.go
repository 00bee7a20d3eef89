package tools

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/shell"
)

// seeker sends the cursor of a player with no mouse to the next koi or pond, or the one before.
type seeker struct {
	way       int  // 1 or -1, until the scene has been read
	last      c.ID // the koi that it went to last
	suggested c.ID // the last that it went to because the guide pointed at it
}

// seeksKoi and seeksPond report what Next and Previous go to with the tool in use.
func (t *Tools) seeksKoi() bool { return t.current.points() && !t.Dragging() }

func (t *Tools) seeksPond() bool {
	return t.CarriesKoi() || t.InUse() == input.FoodTool || t.Dragging() && !t.Carrying()
}

func (s *seeker) step(t *Tools) {
	if !t.In.Mouseless() || !t.Playing() || t.Popup.IsOpen() {
		return
	}
	if t.current.points() {
		t.Pointer.OfferCling()
	}
	if !t.seeksKoi() && !t.seeksPond() {
		return
	}
	way := 0
	if t.In.Take(input.Next) {
		way = 1
	} else if t.In.Take(input.Previous) {
		way = -1
	}
	if t.seeksKoi() {
		s.way = way
	} else if way != 0 {
		s.seekPond(t, way)
	}
}

// seekPond goes through the ponds that koi can live in. It moves the view if the pond is out of sight.
func (*seeker) seekPond(t *Tools, way int) {
	ponds := slices.DeleteFunc(slices.Clone(t.Ponds), func(pond shell.Pond) bool { return !pond.Habitable })
	if len(ponds) == 0 {
		return
	}
	here, _ := t.Garden.Shore().PondAt(t.Aim())
	next := ponds[following(slices.IndexFunc(ponds, func(pond shell.Pond) bool { return pond.Index == here }), way, len(ponds))]
	if point, _ := t.OnScreen(next.At); !t.Kit.Screen.Inset(t.Kit.Screen.W/6, t.Kit.Screen.H/4).Has(point) {
		t.Unfollow()
		t.Camera.Centre(next.At)
	}
	t.Pointer.GoToPlace(next.At)
	t.Sound("card_hover")
}

// following is the index after or before another, which may be -1, in a ring of some.
func following(at, way, count int) int {
	if at < 0 && way < 0 {
		at = 0
	}
	return (at + way + count) % count
}

func (s *seeker) read(t *Tools, scene *snapshot.Scene) {
	if s.way == 0 {
		return
	}
	way := s.way
	s.way = 0
	koi := s.inView(t, scene)
	switch {
	case len(koi) > 0:
	case t.Suitor() != c.Nobody:
		t.Refuse(assets.Say("controls.no_mate_in_view"))
		return
	default:
		t.Refuse(assets.Say("controls.no_koi_in_view"))
		return
	}
	from := cmp.Or(t.Pointer.Koi(), t.Panel.Koi(), s.last)
	s.last = koi[following(slices.Index(koi, from), way, len(koi))]
	if ringed := t.Suggested(); ringed != from && (ringed != s.suggested || t.Pointer.Koi() == c.Nobody) && slices.Contains(koi, ringed) {
		s.last, s.suggested = ringed, ringed
	}
	t.Pointer.ClingTo(s.last)
	t.Sound("card_hover")
	if t.Panel.Koi() != c.Nobody && t.HandInUse() {
		t.revealed = s.last
	} else {
		t.Pointer.ToGarden()
	}
}

// inView lists the koi that the tool could work on, pond by pond. Their order stays the same however they swim.
func (*seeker) inView(t *Tools, scene *snapshot.Scene) []c.ID {
	suitor := t.Suitor()
	ponds := map[c.ID]int{}
	koi := slices.DeleteFunc(t.Garden.KoiAround(nil, t.MiddlePx(), t.MiddlePx().Len()), func(id c.ID) bool {
		_, shows := t.KoiPixel(id)
		life := c.Lives.Get(scene.World, id)
		pose, _ := t.Garden.Pose(id)
		ponds[id], _ = t.Garden.Shore().PondAt(pose.Ground())
		return !shows || life == nil || suitor != c.Nobody && (id == suitor || !life.Adult)
	})
	slices.SortStableFunc(koi, func(a, b c.ID) int { return cmp.Compare(ponds[b], ponds[a]) }) // the stream comes last
	return koi
}
