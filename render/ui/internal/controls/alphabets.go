package controls

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// alphabet is one page of the keyboard on screen. Each row has keyColumns signs.
type alphabet struct {
	label  string // on the key that leads to it
	script *unicode.RangeTable
	rows   []string
}

const keyColumns = 12

var alphabets = [...]alphabet{
	{"abc", unicode.Latin, []string{"1234567890-_", "qwertyuiop()", "asdfghjkl':/", "zxcvbnm,.!?&"}},
	{"äéñ", nil, []string{"àáâãäåæçèéêë", "ìíîïñòóôõöøœ", `ùúûüýÿß¿¡«»\`, `@#+=*%~"[]$;`}},
	{"абв", unicode.Cyrillic, []string{"1234567890-ё", "йцукенгшщзхъ", "фывапролджэ.", "ячсмитьбю,!?"}},
	{"あア", unicode.Hiragana, []string{
		"あかさたなはまやらわぁゃ",
		"いきしちにひみゆりをぃゅ",
		"うくすつぬふむよるんぅょ",
		"えけせてねへめ、れーぇっ",
		"おこそとのほも。ろ゛゜ぉ",
	}},
}

// alphabetOf is the index of the alphabet in which a sentence is written. Other scripts than Latin win, as a sentence
// in those may hold a Latin name.
func alphabetOf(sentence string) (index int) {
	for n, a := range alphabets {
		if a.script != nil && strings.ContainsFunc(sentence, func(letter rune) bool { return unicode.Is(a.script, letter) }) {
			index = n
		}
	}
	return index
}

// shifted is the capital of a letter, or the katakana of a hiragana.
func shifted(letter rune) rune {
	if unicode.Is(unicode.Hiragana, letter) {
		return letter + 'ア' - 'あ'
	}
	return unicode.ToUpper(letter)
}

// kanaMarks are the combining forms of the two keys that change the kana before them.
var kanaMarks = map[rune]rune{'゛': '\u3099', '゜': '\u309a'}

// marked is a kana with a combining mark, such as が for か. It reports false if there is no such kana.
func marked(kana, mark rune) (joined rune, exists bool) {
	plain := []rune(norm.NFD.String(string(kana)))[0]
	letters := []rune(norm.NFC.String(string([]rune{plain, mark})))
	return letters[0], len(letters) == 1
}
