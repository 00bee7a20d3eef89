package widget

import (
	"testing"

	"nishiki/assets"
)

func TestTheChineseFontIsLoadedOnlyWhenNeededAndThenComesFirst(t *testing.T) {
	k := newDesk(t, "").kit
	k.Width("Kohaku 紅白 Кохаку", k.Body())
	if k.font.chinese != nil {
		t.Error("Japanese has loaded the Chinese font")
	}
	if k.Width("简体", k.Body()) == 0 || k.font.chinese == nil || len(k.font.asked) > 0 {
		t.Errorf("Chinese asks the computer for %v", k.font.asked)
	}
	const shared = "骨直" // both fonts have them, in different forms
	if isChinese(shared) {
		t.Error("in English, Japanese words are set in the Chinese font")
	}
	english, _ := assets.Files{}.Catalogue(assets.English)
	defer english.Activate()
	assets.Catalogue{"language": "zh-Hans"}.Activate()
	if !isChinese(shared) {
		t.Error("in Chinese, characters have their Japanese forms")
	}
}
