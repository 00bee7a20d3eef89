package koicode

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
)

// vocabulary is every word that the name of a variety can have. Codes store places in it, so only add at the end.
var vocabulary = strings.Fields(`
	Doitsu Ginrin Butterfly
	Kohaku Tancho Sanke Showa Shiro Hi Ki Aka Utsuri Bekko Asagi Shusui Yamabuki Platinum Orenji Ogon
	Kin Gin Matsuba Chagoi Karasu Goshiki Koromo Kujaku Kumonryu Benigoi
	Metallic Netted Wavy Spotted Striped Crowned Flanked Plain on
	White Red Orange Yellow Black Brown Slate Indigo Blue Purple Green Pink
	Teal Moss Plum Bordeaux Umber Dappled Ridged Barred Webbed
`)

const (
	wordBits      = 7
	wordCountBits = 3
)

func checkVariety(variety string) error {
	words := strings.Fields(variety)
	unknown := func(word string) bool { return !slices.Contains(vocabulary, word) }
	if len(words) >= 1<<wordCountBits || slices.ContainsFunc(words, unknown) {
		return assets.Refusal("refusals.code.ancestor_variety", fmt.Sprintf("%q", variety))
	}
	return nil
}

func (w *bitWriter) variety(variety string) {
	words := strings.Fields(variety)
	w.write(uint32(len(words)), wordCountBits)
	for _, word := range words {
		w.write(uint32(slices.Index(vocabulary, word)), wordBits)
	}
}

func (r *bitReader) variety() string {
	words := make([]string, r.read(wordCountBits))
	for i := range words {
		words[i] = vocabulary[r.readBelow(len(vocabulary), wordBits)]
	}
	return strings.Join(words, " ")
}
