package koicode

import (
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"nishiki/procgen/genome"
)

// pack writes a valid record in at most maxBodySize bytes, at the expense of its pedigree.
func pack(record Record) []byte {
	for {
		var w bitWriter
		w.record(&record)
		if len(w.bytes) <= maxBodySize {
			return w.bytes
		}
		record.Pedigree.shorten()
	}
}

// shorten takes a character from the longest name, counting a grandparent's double. With no names left it takes
// the first word from the longest variety, which only a name of the very highest code points can bring about.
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

func (w *bitWriter) record(record *Record) {
	w.write(uint32(record.Koi.Generator), 8)
	w.write(record.Koi.Seed, 32)
	for _, set := range record.Koi.Sets {
		for gene := range genome.GeneCount {
			w.write(uint32(set.Alleles[gene]), alleleBits(gene))
		}
		for quantity := range genome.QuantityCount {
			w.write(set.Doses[quantity], quantity.Genes())
		}
	}
	w.write(record.AgeS, 32)
	w.name(record.Name)
	for _, ancestor := range record.Pedigree.ancestors() {
		if !ancestor.Known {
			w.write(0, 1)
			continue
		}
		w.write(1, 1)
		w.variety(ancestor.Variety)
		w.name(ancestor.Name)
	}
}

func unpack(body []byte) (Record, error) {
	r := bitReader{bytes: body}
	var record Record
	if record.Koi.Generator = uint8(r.read(8)); record.Koi.Generator > genome.Generator {
		return Record{}, ErrNewer
	}
	record.Koi.Seed = r.read(32)
	for i := range record.Koi.Sets {
		set := &record.Koi.Sets[i]
		for gene := range genome.GeneCount {
			set.Alleles[gene] = genome.Allele(r.read(alleleBits(gene)))
		}
		for quantity := range genome.QuantityCount {
			set.Doses[quantity] = r.read(quantity.Genes())
		}
	}
	record.AgeS = r.read(32)
	record.Name = r.name()
	for _, ancestor := range record.Pedigree.ancestors() {
		if r.read(1) == 1 {
			*ancestor = Ancestor{Known: true, Variety: r.variety(), Name: r.name()}
		}
	}
	if !r.finished() {
		return Record{}, fmt.Errorf("%w: its fields are out of range", ErrDamaged)
	}
	if err := record.validate(); err != nil {
		return Record{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return record, nil
}
