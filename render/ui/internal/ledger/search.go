package ledger

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/kinds"
)

// search finds the cards that have every word somewhere in their name, their tags or their description.
type search struct {
	words []string
	// missing holds, for each sort of card seen so far, the words that its description lacks. There are few sorts.
	missing map[descriptionKey][]string
}

// descriptionKey is all that a card's description depends on.
type descriptionKey struct {
	kind      c.CardKind
	tags      c.TagList
	varieties [2]string
	colors    [genome.LayerCount + 1]genome.Pigment
	traits    [7]bool
	rarity    variety.Rarity
	look      koilook.Effect
}

func newSearch(typed string) search {
	return search{strings.Fields(Fold(typed)), map[descriptionKey][]string{}}
}

func (s search) finds(e *Entry) bool {
	if len(s.words) == 0 {
		return true
	}
	f := e.Face
	looks := &f.Looks
	key := descriptionKey{
		kind: f.Kind, tags: e.Tags, varieties: kinds.Of(f.Kind).Varieties(f), colors: looks.Colors, rarity: f.Rarity,
		look: f.GeneLook(),
		traits: [...]bool{
			looks.Ginrin, looks.Scales != genome.FullScales, looks.Spotted,
			looks.Butterfly, looks.Metallic, looks.Striped, looks.Net != genome.NoNet,
		},
	}
	words, known := s.missing[key]
	if !known {
		words = lacking(nil, Fold(describe(f)+" "+string(e.Tags)), s.words)
		s.missing[key] = words
	}
	var room [4]string
	return len(words) == 0 || len(lacking(room[:0], Fold(f.Called()), words)) == 0
}

func describe(f *c.Face) string {
	words := []string{gametext.Title(f), f.Kind.Name(), f.Rarity.Label()}
	if kinds.Of(f.Kind).Koi {
		traits := gametext.Words("card.special.", append(f.GeneLook().Alleles(), f.Looks.Traits()...))
		words = slices.Concat(words, kinds.PigmentWords(f), traits, []string{f.Looks.Name()}) // keepers everywhere know "Kohaku"
	}
	return strings.Join(words, " ")
}

func lacking(missing []string, text string, words []string) []string {
	for _, word := range words {
		if !strings.Contains(text, word) {
			missing = append(missing, word)
		}
	}
	return missing
}

// Fold leaves out what a search should not mind: case, accents, the width of letters, and which kana a word is in.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return spelledOut.Replace(strings.Map(func(r rune) rune {
		if r >= 'ァ' && r <= 'ヶ' {
			return r - 'ァ' + 'ぁ'
		}
		if r >= 0x300 && r <= 0x36f { // accents; the marks of other scripts make other letters
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(text)))
}

// spelledOut has the letters that Unicode does not take apart.
var spelledOut = strings.NewReplacer("ß", "ss", "œ", "oe", "æ", "ae", "ø", "o", "ł", "l", "’", "'")
