package devui

import (
	"fmt"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// memory is the tree of bytes by owner.
type memory struct {
	images, heap         profile.Owner
	effects              []effect
	weighed              *profile.Heap   // the reading that heap divides
	unfolded             map[string]bool // by path
	scroll, effectScroll widget.Scroll
}

type effect struct {
	name string
	cost int64
	on   bool
}

func newMemory() *memory {
	return &memory{unfolded: map[string]bool{"images": true, "heap": true}}
}

func (*memory) name() string { return "memory" }

func (m *memory) refresh(p *Panels, due bool) bool {
	if due {
		m.images = render.Images(p.window)
		m.effects = m.effects[:0]
		for _, e := range render.Effects() {
			_, name, _ := strings.Cut(string(e), ".")
			m.effects = append(m.effects, effect{strings.ReplaceAll(name, "_", " "), e.Cost(p.tuning, p.window).Held, e.On(p.tuning)})
		}
	}
	reading := p.game.Monitor.Heap(heapEvery)
	if reading == m.weighed {
		return false
	}
	heap, done := p.game.Heap(reading)
	if done {
		m.heap, m.weighed = heap, reading
	}
	return done
}

// branch is a line of the tree. Its bar lies between two shares of the width, under its owner's.
type branch struct {
	*profile.Owner
	path     string
	depth    int
	from, to float64
	color    assets.Color
}

func (m *memory) unfold(lines []branch, b branch) []branch {
	lines = append(lines, b)
	if !m.unfolded[b.path] {
		return lines
	}
	from := b.from
	for i := range b.Parts {
		part := &b.Parts[i]
		to := from + (b.to-b.from)*float64(part.Held)/float64(max(b.Held, 1))
		lines = m.unfold(lines, branch{part, b.path + "/" + part.Name, b.depth + 1, from, to, b.color})
		from = to
	}
	return lines
}

func size(bytes int64) string { return profile.Size(float64(bytes)) }

// owned is what the owners of a completed tree have between them.
func owned(tree *profile.Owner) int64 { return tree.Held - tree.Parts[len(tree.Parts)-1].Held }

func (m *memory) draw(p *Panels, r widget.Rect) {
	k := p.kit
	if len(m.images.Parts) > 0 && len(m.heap.Parts) > 0 {
		share := fmt.Sprintf("%.0f", 100*float64(owned(&m.heap))/float64(m.heap.Measured))
		note(k, &r, assets.Say("panels.accounted", size(m.images.Measured), size(owned(&m.images)), size(m.heap.Measured), share), k.Small())
	}
	if isNarrow(r) {
		m.drawEffects(k, r.CutBottom(r.H/4))
	} else {
		m.drawEffects(k, r.CutRight(264))
	}
	var lines []branch
	for n, root := range [...]*profile.Owner{&m.images, &m.heap} {
		color := [...]assets.Color{p.look.JobColor, p.look.FrameColor}[n]
		lines = m.unfold(lines, branch{root, root.Name, 0, 0, float64(root.Held) / float64(max(m.images.Held, m.heap.Held, 1)), color})
	}
	const nameWidth, numberWidth = 230, 74
	head := heading(k, &r)
	head.words(nameWidth, assets.Say("panels.owner"))
	head.number(numberWidth, assets.Say("panels.asked"))
	head.number(numberWidth, assets.Say("panels.held"))
	k.List("panels.memory", r, &m.scroll, len(lines), rowHeight, func(n int, r widget.Rect) {
		b, line := lines[n], newRow(k, r, n, false)
		indent := line.rest.CutLeft(18 * float32(b.depth+1))
		k.Name(b.path, r)
		if b.Parts != nil {
			drawFold(k, indent.CutRight(20), m.unfolded[b.path])
			if k.Clicked(b.path, r) {
				m.unfolded[b.path] = !m.unfolded[b.path]
			}
		}
		line.style.Bold = b.depth == 0
		if b.Name == profile.Unaccounted {
			line.style.Color = k.FaintInk
			b.color = k.FaintInk
		}
		k.TextOrTip(line.rest.CutLeft(nameWidth-18*float32(b.depth+1)), b.Name, line.style)
		line.number(numberWidth, size(b.Asked))
		line.number(numberWidth, size(b.Held))
		if b.Held > 0 && b.from < 1 {
			line.bar(b.from, b.to, b.color, 0.35)
			line.bar(b.from, b.from+(b.to-b.from)*float64(b.Asked)/float64(b.Held), b.color, 1)
		}
	})
}

func (m *memory) drawEffects(k *widget.Kit, r widget.Rect) {
	const nameWidth, numberWidth = 160, 70
	r.CutLeft(8)
	head := heading(k, &r)
	head.words(nameWidth, assets.Say("panels.effect"))
	head.number(numberWidth, assets.Say("panels.costs"))
	k.List("panels.effects", r, &m.effectScroll, len(m.effects), rowHeight, func(n int, r widget.Rect) {
		e, line := m.effects[n], newRow(k, r, n, false)
		if !e.on {
			e.name = assets.Say("panels.effect_off", e.name)
			line.style.Color = k.FaintInk
		}
		line.words(nameWidth, e.name)
		line.number(numberWidth, size(e.cost))
		if e.cost < 0 && k.Hot(r) {
			k.Tip(r, assets.Say("panels.effect_saves"))
		}
	})
}
