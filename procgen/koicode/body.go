package koicode

import (
	"math"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"nishiki/procgen/genome"
)

// pack writes some fields and then a pedigree in at most maxBodySize bytes. It shortens the pedigree to fit.
func pack(pedigree Pedigree, fields func(*bitWriter)) []byte {
	for {
		var w bitWriter
		fields(&w)
		w.pedigree(&pedigree)
		if len(w.bytes) <= maxBodySize {
			return w.bytes
		}
		pedigree.shorten()
	}
}

// shorten removes a character from the longest name; a grandparent's name counts as twice as long. With no names left,
// it removes the first word of the longest variety. That happens only if the koi's own name uses the highest code
// points.
func (p *Pedigree) shorten() {
	var named, described *Ancestor
	longestName, longestVariety := 0, 0
	for i, ancestor := range p.ancestors() {
		if !ancestor.Known {
			continue
		}
		length := utf8.RuneCountInString(ancestor.Name)
		if i >= len(p.Parents) {
			length *= 2
		}
		if length > longestName {
			named, longestName = ancestor, length
		}
		if words := len(strings.Fields(ancestor.Variety)); words > longestVariety {
			described, longestVariety = ancestor, words
		}
	}
	if named != nil {
		named.Name = withoutLastCharacter(named.Name)
	} else {
		described.Variety = strings.Join(strings.Fields(described.Variety)[1:], " ")
	}
}

// withoutLastCharacter removes a letter along with its accents, and any space or joiner that led to it.
func withoutLastCharacter(name string) string {
	name = strings.TrimRightFunc(name, unicode.IsMark)
	_, size := utf8.DecodeLastRuneInString(name)
	return strings.TrimRightFunc(name[:len(name)-size], func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

func alleleBits(gene genome.Gene) int { return bits.Len(uint(gene.AlleleCount() - 1)) }

func (w *bitWriter) koi(koi *genome.Koi) {
	w.write(uint32(koi.Generator), 8)
	w.write(koi.Seed, 32)
	for _, set := range koi.Sets {
		for gene := range genome.GeneCount {
			w.write(uint32(set.Alleles[gene]), alleleBits(gene))
		}
		for quantity := range genome.QuantityCount {
			w.write(set.Doses[quantity], quantity.Genes())
		}
		if koi.Generator > genome.FirstGenerator {
			for _, merits := range set.Merits {
				w.write(uint32(merits), genome.QualityGenes)
			}
		}
	}
	w.compact = koi.Generator > genome.FirstGenerator
}

func (r *bitReader) koi() genome.Koi {
	koi := genome.Koi{Generator: r.known(genome.Generator), Seed: r.read(32)}
	for i := range koi.Sets {
		set := &koi.Sets[i]
		for gene := range genome.GeneCount {
			set.Alleles[gene] = genome.Allele(r.read(alleleBits(gene)))
		}
		for quantity := range genome.QuantityCount {
			set.Doses[quantity] = r.read(quantity.Genes())
		}
		if koi.Generator > genome.FirstGenerator {
			for quality := range set.Merits {
				set.Merits[quality] = uint8(r.read(genome.QualityGenes))
			}
		}
	}
	r.compact = koi.Generator > genome.FirstGenerator
	return koi
}

func (w *bitWriter) record(record *Record) {
	w.koi(&record.Koi)
	w.write(record.AgeS, 32)
	w.name(record.Name)
}

func (w *bitWriter) pedigree(pedigree *Pedigree) {
	var previous string
	for _, ancestor := range pedigree.ancestors() {
		if !ancestor.Known {
			w.write(0, 1)
			continue
		}
		w.write(1, 1)
		if !w.short(ancestor.Variety == previous) {
			w.variety(ancestor.Variety)
		}
		previous = ancestor.Variety
		w.name(ancestor.Name)
	}
}

func (r *bitReader) pedigree() (pedigree Pedigree) {
	var variety string
	for _, ancestor := range pedigree.ancestors() {
		if r.read(1) == 0 {
			continue
		}
		if !r.short() {
			variety = r.variety()
		}
		*ancestor = Ancestor{Known: true, Variety: variety, Name: r.name()}
	}
	return pedigree
}

// The short form of eggs. These are part of the format, whatever the tuning becomes.
const (
	usualMutation = 0.03
	shortAgeBits  = 6
)

func (w *bitWriter) clutch(eggs *Clutch) {
	w.koi(&eggs.Parents[0])
	w.koi(&eggs.Parents[1])
	w.write(uint32(eggs.Count), 8)
	w.write(uint32(eggs.Seed>>32), 32)
	w.write(uint32(eggs.Seed), 32)
	if w.short(eggs.Mutation == usualMutation && eggs.AgeS < 1<<shortAgeBits) {
		w.write(eggs.AgeS, shortAgeBits)
		return
	}
	w.write(math.Float32bits(eggs.Mutation), 32)
	w.write(eggs.AgeS, 32)
}

func (r *bitReader) clutch() *Clutch {
	eggs := &Clutch{Parents: [2]genome.Koi{r.koi(), r.koi()}, Count: int(r.read(8)), Seed: uint64(r.read(32))<<32 | uint64(r.read(32))}
	if r.short() {
		eggs.Mutation = usualMutation
		eggs.AgeS = r.read(shortAgeBits)
	} else {
		eggs.Mutation = r.float(0, 1)
		eggs.AgeS = r.read(32)
	}
	eggs.Pedigree = r.pedigree()
	return eggs
}
