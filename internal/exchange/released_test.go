package exchange

import (
	"testing"

	c "nishiki/components"
	"nishiki/procgen/variety"
)

// The code, the ids and the variety are as the first release gave them.
func TestReleasedEggsHoldTheSameFryAndKeepTheirCode(t *testing.T) {
	const code = "EGG-0407J0BTMYKS008A0C0FR33G694NFSC6B50D9C4WRSA7TR0GM0R0ZVS0S6T9AZG8EMDEVJPHWA010SR1WE444R01141G1ZZ400DYZT4PKZ6W" +
		"M1C917H8P9H0220303ZW63P0XZM9949NGCBCZ2VFNGE90G00000000000K9Z00000000001S1GCY1TYK451KTQDT8043ZE6F4"
	eggs, err := Parse(code)
	if err != nil || Code(eggs) != code {
		t.Fatalf("it came back as %s, with %v", Code(eggs), err)
	}
	fry := eggs.Brood.Fry()
	for i, want := range []string{"fcb08479d5d1ec53", "e6ce6e68c489da6c", "576a3edd51571b63", "22510849a09d70a9"} {
		koi := c.Thing{Kind: c.KoiCard, Genes: fry[i]}
		if got := koi.Fingerprint().String(); got != want || variety.Of(fry[i]).Name() != "Sanke" {
			t.Errorf("fry %d is %s, a %s", i, got, variety.Of(fry[i]).Name())
		}
	}
}

func TestReleasedPlantsAndItemsKeepTheirCodesAndIDs(t *testing.T) {
	for code, id := range map[string]string{
		"PLANT-0400J0800000EFW0000B28SBGG": "84c8cd3dab4ee3df",
		"PLANT-0400J1FEDCM02FX0000AZNK1VW": "1a23ceb727f2fe97",
		"PLANT-0400J1G00000MFTCSK6KFZEBJW": "079cbde06c7e0059",
		"PLANT-0400J0R000066FW0000F6SYJHW": "9831fad9f22fa863",
		"ITEM-0400J0G00000AFW0000EREV99M":  "057025d133a71353",
		"ITEM-0400J0R007H40FWCSK6HTA6444":  "0516fb5a226c1890",
	} {
		thing, err := Parse(code)
		if err != nil || Code(thing) != code || thing.Fingerprint().String() != id {
			t.Errorf("%s came back as %s with the id %s, and %v", code, Code(thing), thing.Fingerprint(), err)
		}
	}
}
