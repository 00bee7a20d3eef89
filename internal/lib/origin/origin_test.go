package origin

import (
	"errors"
	"strings"
	"testing"
)

func registering() string { return Caller() }

func TestACallerIsNamedByItsPackageAndIsNeverTheGame(t *testing.T) {
	if got := registering(); got != module+"/internal/lib/origin" {
		t.Errorf("the caller is %q", got)
	}
}

func TestOnlyPackagesOfTheGamesModuleAreItsOwn(t *testing.T) {
	for path, own := range map[string]bool{module: true, module + "/render": true, module + "_test": false, module + "mods/x": false, "example.com/turtles": false} {
		if got := OwnerOf(path); (got == Game) != own {
			t.Errorf("%s is owned by %q", path, got)
		}
	}
}

func TestANameIsGivenOnceAndTheSecondOwnerIsBlamed(t *testing.T) {
	if !Claim("first", "toy", "ball") || Claim("second", "toy", "ball") || Claim("third", "toy", "Big Ball") ||
		!Claim("second", "game", "ball") {
		t.Error("the wrong claims were granted")
	}
	said := Mistakes().Error()
	if !strings.Contains(said, "the mod second: the mod first has a toy") || !strings.Contains(said, "the mod third:") || Mistakes() != nil {
		t.Errorf("the mistakes are %q", said)
	}
}

func TestAModsPanicBecomesAnErrorAndTheGamesDoesNot(t *testing.T) {
	fail := func() { panic(errors.New("planted")) }
	err := Guard("turtles", "its system", fail)
	if err == nil || !strings.Contains(err.Error(), "the mod turtles failed in its system: planted") {
		t.Errorf("got %v", err)
	}
	defer func() {
		if recover() == nil {
			t.Error("the game's own panic was swallowed")
		}
	}()
	_ = Guard(Game, "its system", fail)
}
