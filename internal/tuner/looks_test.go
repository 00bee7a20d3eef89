package tuner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALookWithTheSameNameIsReplacedOnlyAfterAYes(t *testing.T) {
	const old = "glow.sparks = 9 # mine\n"
	for file, typed := range map[string]string{
		"Red.toml": "red", "Blue.TOML": " Blue ", "Cafe\u0301.toml": "CAF\u00c9", "Straße.toml": "STRASSE",
		"100% rain.toml": "100% Rain", "a%2Fb.toml": "a/b", "Dusk.toml": "Ｄｕｓｋ\u200b",
	} {
		d := newDesk(t)
		file = "looks/" + file
		d.write(file, old)
		d.write(glowFile, "reach = 2")
		save := step{Do: "saveLook", Value: typed}
		save.Agreed = d.question(save)
		d.want(file, old)
		d.do(save)
		if looks := d.sync(request{}).Looks; len(looks) != 2 || !looks[1].Worn {
			t.Errorf("%s: %+v", typed, looks)
		}
		d.do(undo)
		d.want(file, old)
	}
}

func TestABrokenLookIsNotReplacedUnasked(t *testing.T) {
	d := newDesk(t)
	d.write("looks/Red.toml", "half")
	d.write("looks/other.toml.txt", "")
	d.question(step{Do: "saveLook", Value: "red"})
	d.want("looks/Red.toml", "half")
}

func TestALookIsNeverNamedAsADevice(t *testing.T) {
	if file := lookFile("Nul"); file != "looks/%4Eul.toml" || lookName(file) != "Nul" {
		t.Errorf("the file is %s", file)
	}
}

func TestALookReplacesUnsavedChangesOnlyAfterAYes(t *testing.T) {
	d := newDesk(t)
	d.write("looks/Red.toml", "glow.sparks = 9\nglow.strength = 2\n")
	d.write(glowFile, "reach = 2\n")
	wear := step{Do: "wearLook", File: "looks/Red.toml"}
	wear.Agreed = d.question(wear)

	d.write(glowFile, "reach = 4\n") // while the question is open
	wear.Agreed = d.question(wear)
	d.want(glowFile, "reach = 4\n")
	d.do(wear)
	d.want(glowFile, "reach = 3\nsparks = 9\n# How bright.\nstrength = 2\n")

	d.do(step{Do: "wearLook"}, undo) // the changes are a saved look, so nothing is at stake
	d.write(glowFile, strings.Replace(d.read(glowFile), "strength = 2", "strength = 0", 1))
	d.try(undo)
	d.want(glowFile, "reach = 4\n# How bright.\nstrength = 0\n")
}

func TestUndoPassesOverTheSavingOfANewLook(t *testing.T) {
	d := newDesk(t)
	d.write(glowFile, "reach = 1\n")
	d.do(set("reach", "2"), step{Do: "saveLook", Value: "Red"}, undo)
	d.want(glowFile, "reach = 1\n")
	if look := d.read("looks/Red.toml"); !strings.Contains(look, "glow.reach = 2") {
		t.Errorf("the look is %q", look)
	}
}

func TestUndoDoesNotMixADeletedLookIntoANewOne(t *testing.T) {
	d := newDesk(t)
	d.write("looks/Red.toml", "glow.sparks = 9\n")
	d.write("looks/Red.sounds/click.toml", click)
	remove := step{Do: "deleteLook", File: "looks/Red.toml"}
	remove.Agreed = d.question(remove)
	d.do(remove, step{Do: "saveLook", Value: "Red"})
	if o := d.try(undo); !strings.Contains(o.Refused, "is kept") {
		t.Errorf("undo said %q", o.Refused)
	}
	d.want("looks/Red.sounds/click.toml", "")
}

func TestUndoDoesNotDeleteALookThatWasEditedByHand(t *testing.T) {
	d := newDesk(t)
	d.do(step{Do: "saveLook", Value: "Red"})
	edited := d.read("looks/Red.toml") + "glow.sparks = 9\n"
	d.write("looks/Red.toml", edited)
	d.try(undo)
	d.want("looks/Red.toml", edited)

	remove := step{Do: "deleteLook", File: "looks/Red.toml"}
	remove.Agreed = d.question(remove)
	d.do(remove)
	d.want("looks/Red.toml", "")
	d.do(undo)
	d.want("looks/Red.toml", edited)
}

func TestALookHasTheSoundsToo(t *testing.T) {
	const gongFile = "sounds/gong.toml"
	d := newDesk(t)
	d.write(clickFile, click)
	d.write(gongFile, bell)
	own := step{Do: "wearLook"}
	d.question(own)
	d.do(step{Do: "saveLook", Value: "Red"}, own)
	d.want(clickFile, originalSounds()[clickFile])
	d.want(gongFile, "")

	d.do(step{Do: "wearLook", File: "looks/Red.toml"})
	d.want(clickFile, click)
	d.want(gongFile, bell)

	d.write(clickFile, originalSounds()[clickFile])
	save := step{Do: "saveLook", Value: "Red"}
	save.Agreed = d.question(save) // only a sound differs
	d.do(save)
	d.want("looks/Red.sounds/click.toml", "")

	remove := step{Do: "deleteLook", File: "looks/Red.toml"}
	remove.Agreed = d.question(remove)
	d.do(remove)
	if left, _ := os.ReadDir(filepath.Join(d.dir, looksDir)); len(left) > 0 {
		t.Errorf("%v are left", left)
	}
	d.do(undo, undo)
	d.want("looks/Red.sounds/click.toml", click)
	d.want("looks/Red.sounds/gong.toml", bell)
}

func TestALookWithABrokenSoundChangesNothing(t *testing.T) {
	d := newDesk(t)
	d.write("looks/Red.toml", "glow.sparks = 9\n")
	d.write("looks/Red.sounds/click.toml", edited("0.1", "99"))
	if o := d.try(step{Do: "wearLook", File: "looks/Red.toml"}); !strings.Contains(o.Refused, "from 0 to 8") {
		t.Errorf("%+v", o)
	}
	d.want(glowFile, "")
	d.want(clickFile, "")
}
