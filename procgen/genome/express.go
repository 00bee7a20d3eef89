package genome

// Which of Traits.Layers each marking takes.
const (
	// UnderLayer is the back stripe or, on a koi with bands or waves, the ground colour over the black base.
	UnderLayer = iota
	PatchLayer
	SpotLayer
)

// Traits returns what the koi shows.
func (k Koi) Traits() Traits {
	traits := k.traits()
	for q := range QualityCount {
		traits.Quality[q] = float32(k.QualityLevel(q)) / MaxLevel
	}
	return traits
}

func (g *Genome) traits() Traits {
	traits := Traits{
		Base:     dyes[g.Shown(Ground)],
		Tone:     g.share(Tone, 0),
		Scales:   g.scaleCover(),
		Net:      Net(g.Shown(Netting)),
		Metallic: g.Shown(Lustre) == Present,
		Ginrin:   g.Shown(Ginrin) == Present,
		Spotted:  g.Shown(Spots) == Present,
		LongFins: g.Shown(LongFin) == Present,
		Fins:     Fins{g.share(Pectoral, 0), g.share(Dorsal, 0), g.share(Tail, 0), g.share(Fork, 0)},
		Energy:   g.share(Energy, 0),
	}
	g.shape(&traits)
	g.paint(&traits)
	return traits
}

// shape sets the quantities that a named gene also affects.
func (g *Genome) shape(traits *Traits) {
	slim, large, tame := 0, 0, 0
	if traits.LongFins {
		slim = 40
	}
	if traits.Base == Brown {
		large, tame = 50, 80
	}
	farmed := g.Shown(Growth) == Present
	if farmed {
		large = 0
	}
	if g.Shown(Nude) == Present {
		large -= 20
	}
	traits.Build = Build{
		Back: g.share(Back, 0), Belly: g.share(Belly, -slim), Width: g.share(Width, -slim),
		Shoulder: g.share(Shoulder, 0), Head: g.share(Head, 0), Wrist: g.share(Wrist, 0),
	}
	traits.Size = Stature{g.share(Size, large), farmed}
	traits.Boldness = g.share(Boldness, tame)
}

func (g *Genome) paint(traits *Traits) {
	switch {
	case g.Banded():
		traits.Base, traits.Layers[UnderLayer] = Black, traits.Base
	case g.Shown(Design) != Absent:
		traits.Layers[UnderLayer] = dyes[g.Shown(Accent)]
	}
	if g.Shown(Patches) != Absent {
		traits.Layers[PatchLayer] = dyes[g.Shown(Hue)]
	}
	traits.Motifs = [LayerCount]Motif{g.Motif(UnderLayer), g.Motif(PatchLayer)}
	if traits.Spotted {
		traits.Layers[SpotLayer] = Black
	}
}

// Banded reports whether black bands or waves cut through the ground colour and the patches.
func (g *Genome) Banded() bool { return g.Shown(Sumi) != Absent && dyes[g.Shown(Ground)] != Black }

func (g *Genome) scaleCover() ScaleCover {
	mirror, nude := g.Shown(Scales) == Present, g.Shown(Nude) == Present
	switch {
	case mirror && nude:
		return Leather
	case mirror:
		return MirrorScales
	case nude:
		return LinearScales
	default:
		return FullScales
	}
}

func (g *Genome) share(q Quantity, shift int) float32 {
	return float32(min(max(g.Level(q)+shift, 0), MaxLevel)) / MaxLevel
}
