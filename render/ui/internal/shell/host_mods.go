package shell

// ModList is all that the Mods page shows.
type ModList struct {
	Mods []ListedMod
	// Offers were dropped on the window, and wait for the player's answer.
	Offers []ListedMod
	// Folder is where mods are installed. It is empty if none can be.
	Folder string
	// Outcome tells of the last change, and Failed says whether that went wrong.
	Outcome string
	Failed  bool
	// RestartDue is true if a change waits for the game to start again.
	RestartDue bool
}

// ListedMod is a line on the Mods page. Its texts are in the player's words.
type ListedMod struct {
	Path        string // empty for one that is compiled in
	Name, About string
	Details     string // its version and kind
	State       string
	Problem     string

	On       bool
	Waiting  bool   // its State is about what a restart will do
	Fixed    string // why it cannot be switched or removed, if so
	Removed  bool
	HasOlder bool
}

// ModChange is something that the player asks of the mod at a Path.
type ModChange struct {
	Do   ModVerb
	Path string
}

// ModVerb says what a ModChange does.
type ModVerb uint8

// The verbs. The first two need no Path.
const (
	RereadMods ModVerb = iota
	ShowModsFolder
	SwitchModOn
	SwitchModOff
	RemoveMod
	RevertMod
	AcceptMod
	DeclineMod
)

// Mods implements Host.
func (NoHost) Mods() ModList { return ModList{} }

// ChangeMods implements Host.
func (NoHost) ChangeMods(ModChange) {}

// Restart implements Host.
func (NoHost) Restart() {}
