package genome

// LayerCount is how many pigment layers may lie over the base.
const LayerCount = 3

// Traits is what a genome shows. Quantities run from 0 to 1, and 0.5 is an ordinary koi.
type Traits struct {
	Base   Pigment             // the skin under all markings
	Layers [LayerCount]Pigment // painted in order over the base; NoPigment where absent
	Motifs [LayerCount]Motif
	Tone   float32 // pale to deep pigments
	// Quality is each quality as Koi.QualityLevel gives it, from 0 for the poorest to 1.
	Quality [QualityCount]float32

	Scales   ScaleCover
	Net      Net
	Metallic bool
	Ginrin   bool // single scales glitter
	Spotted  bool // Sanke and Bekko spots, which also stripe the fins
	LongFins bool

	Build Build
	Fins  Fins

	Size     Stature
	Boldness float32 // shy to tame
	Energy   float32 // calm to lively
}

// Stature is how a koi grows.
type Stature struct {
	Share  float32 // from the shortest full length to the longest
	Farmed bool    // it grows as in Koi Farm, where koi start smaller and some stay so
}

// ScaleCover says where scales grow. All but FullScales are Doitsu.
type ScaleCover uint8

// The scale covers of the S and N genes.
const (
	FullScales   ScaleCover = iota
	MirrorScales            // large scales along the spine and scattered on the flanks
	LinearScales            // neat rows along the spine and the lateral line
	Leather                 // nearly none
)

// Net is the dark pigment that single scales carry. It never reaches the head.
type Net uint8

// The kinds of netting.
const (
	NoNet     Net = iota
	NetOnBase     // Asagi and Goshiki: a blue-black net on the base, with the markings clear
	NetOnRed      // Koromo: indigo scale edges inside the red only
	Pinecone      // Matsuba and Kujaku: dark scale centres across every colour
)

// Build shapes the back, belly and width curves of the body.
type Build struct {
	Back     float32 // flat to humped
	Belly    float32 // lean to deep
	Width    float32 // slim to stout
	Shoulder float32 // widest near the head to widest near the middle
	Head     float32 // pointed to blunt
	Wrist    float32 // thin to thick at the root of the tail
}

// Fins sizes the fins, before LongFins stretches them.
type Fins struct {
	Pectoral float32
	Dorsal   float32
	Tail     float32
	Fork     float32 // round to deeply forked tail
}
