package koifarm

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// SaveExtension ends the name of each file that the game writes.
const SaveExtension = ".sav"

// TutorialFile lies beside the saves of early versions, and holds no fish.
const TutorialFile = "tutorial" + SaveExtension

var slotName = regexp.MustCompile(`(?i)(?:^|[/\\])session([23])\b[^/\\]*$`)

// LaterSlot is "2" or "3" for the file or the browser's key of one of those slots. For any other name it is empty.
func LaterSlot(name string) string {
	if match := slotName.FindStringSubmatch(name); match != nil {
		return match[1]
	}
	return ""
}

// SaveFolders lists the folders on this computer that hold saves: the one of macOS, and those in Steam's libraries.
func SaveFolders() []string {
	home, _ := os.UserHomeDir() // with none, nothing is found there
	return saveFoldersIn(home, os.Getenv("ProgramFiles(x86)"))
}

func saveFoldersIn(home, programFiles string) (folders []string) {
	support := filepath.Join(home, "Library", "Application Support")
	candidates := []string{filepath.Join(support, "koifarm", "save")}
	for _, steam := range []string{
		filepath.Join(programFiles, "Steam"),
		filepath.Join(home, ".steam", "steam"),
		filepath.Join(home, ".local", "share", "Steam"),
		filepath.Join(home, ".var", "app", "com.valvesoftware.Steam", ".local", "share", "Steam"),
		filepath.Join(home, "snap", "steam", "common", ".local", "share", "Steam"),
	} {
		for _, library := range steamLibraries(steam) {
			candidates = append(candidates, saveFoldersOfLibrary(library)...)
		}
	}
	for _, candidate := range candidates {
		folder, err := filepath.EvalSymlinks(candidate) // Steam's usual places are links to each other
		if err == nil && filepath.IsAbs(folder) && hasSave(folder) && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

var libraryPath = regexp.MustCompile(`"path"\s+"([^"]+)"`)

// steamLibraries is Steam's own folder, and those that it lists on other disks.
func steamLibraries(steam string) []string {
	libraries := []string{steam}
	list, _ := os.ReadFile(filepath.Join(steam, "steamapps", "libraryfolders.vdf")) // without it there are no others
	for _, match := range libraryPath.FindAllStringSubmatch(string(list), -1) {
		libraries = append(libraries, strings.ReplaceAll(match[1], `\\`, `\`))
	}
	return libraries
}

func saveFoldersOfLibrary(library string) (folders []string) {
	common := filepath.Join(library, "steamapps", "common")
	games, _ := os.ReadDir(common) // most of the places that are tried do not exist
	for _, game := range games {
		if strings.Contains(strings.ToLower(game.Name()), "koi") {
			folders = append(folders, filepath.Join(common, game.Name(), "save"))
		}
	}
	return folders
}

func hasSave(folder string) bool {
	files, _ := os.ReadDir(folder) // one that cannot be read is of no use
	return slices.ContainsFunc(files, func(file os.DirEntry) bool {
		return strings.HasPrefix(file.Name(), "session") && strings.HasSuffix(file.Name(), SaveExtension)
	})
}
