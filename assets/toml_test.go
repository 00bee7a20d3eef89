package assets

import "testing"

func TestACharacterThatIsHardToSeeIsNamed(t *testing.T) {
	for line, cause := range map[string]string{
		"depth_m =\u00a02":                 "column 10 has the character no-break space (U+00A0); type a plain space",
		"\u00a0depth_m = 2":                "no-break space",
		"depth_m\u00a0= 2":                 "no-break space",
		"depth_m = 2\u202f":                "narrow no-break space",
		"\u3000":                           "ideographic space",
		"dep\u200bth_m = 2":                "zero width space",
		"depth_m = 2.\u200b5":              "zero width space",
		"ripples = tr\u00adue":             "soft hyphen",
		"\ufeffdepth_m = 2":                "byte order mark",
		"depth_m = \u22122":                "minus sign (U+2212); type a plain -",
		"depth_m \uff1d 2":                 "fullwidth equals sign",
		"sand_color = \u201c#c8b080\u201d": "curly quote \u201c",
		"sand_color = \"#c8b080\u201d":     "curly quote \u201d",
		"sand_color = \"#c8b080\u200e\"":   "left-to-right mark",
		"depth_m = 2\x1b":                  "control character (U+001B)",
		"depth_m = 2\rripples = true":      "carriage return",
		"depth_m = 1,5":                    "with a point",
		"depth_m =\xa02":                   "save the file as UTF-8",
		"sand_color = \"caf\xe9\"":         "save the file as UTF-8",
		"d\x00e\x00":                       "save the file as UTF-8",
	} {
		for _, ending := range []string{"", "\n", "\r\n"} {
			_, err := loadPond(t, map[string]string{"tuning/pond.toml": "# \u201cA\u00a0pond\u201d\n" + line + ending})
			wantError(t, err, "pond.toml:2: ", cause)
		}
	}
}

func TestAPhraseMayHoldAnyCharacter(t *testing.T) {
	const phrase = "\u00ab\u00a0Ko\u00ef\u200d\u00a0\u00bb"
	var got string
	err := scan("things.toml", "things", []byte(`koi = "`+phrase+`"`), func(s Setting) error {
		got = s.Value
		return nil
	})
	if got != phrase || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
