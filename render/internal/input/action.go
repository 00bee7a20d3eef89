package input

// Action is something that the player can ask for with a key, a button or a gesture. The table in bindings.go says with which.
type Action string

// The actions whose key the player can choose. Each is named after its line in assets/tuning/keys.toml.
const (
	HandTool    Action = "hand"
	FoodTool    Action = "food"
	NetTool     Action = "net"
	ArrangeTool Action = "arrange"
	DigTool     Action = "dig"
	FillTool    Action = "fill"
	Smaller     Action = "smaller" // also turns a plant or an item anticlockwise
	Larger      Action = "larger"  // also turns it clockwise
	Pause       Action = "pause"
	Fullscreen  Action = "fullscreen"

	PanForward Action = "forward"
	PanBack    Action = "back"
	PanLeft    Action = "left"
	PanRight   Action = "right"
	TurnLeft   Action = "turn_left"
	TurnRight  Action = "turn_right"
	Tilt       Action = "tilt"
	ZoomIn     Action = "zoom_in"
	ZoomOut    Action = "zoom_out"
	ViewAll    Action = "home"

	OpenStorage      Action = "storage"
	OpenBook         Action = "book"
	PhotoMode        Action = "photo"
	OpenHelp         Action = "help"
	Pair             Action = "pair"
	FollowOrFavour   Action = "follow" // follows a koi, or marks a card
	StowOrCompare    Action = "card"   // makes a card of a koi, or compares cards
	Inspect          Action = "inspect"
	Rename           Action = "rename"
	ReleaseOrDiscard Action = "release" // releases a koi, or moves a card to the bin
)

// Actions of the whole game.
const (
	Cancel          Action = "cancel"
	Confirm         Action = "confirm"
	OpenMenu        Action = "menu"
	Undo            Action = "undo"
	Paste           Action = "paste"
	DeveloperPanels Action = "developer_panels"
	SaveTrace       Action = "save_trace"
	SaveProfiles    Action = "save_profiles"
	BrushTool       Action = "brush"
	OpenShows       Action = "shows"
	OpenCatalogue   Action = "catalogue"
	SkipJudging     Action = "skip_judging"
	OpenRoster      Action = "roster"
	ImportFiles     Action = "import_files"
	AmbientMode     Action = "ambient_mode"
)

// Actions that move the focus, or the choice in a list.
const (
	Up         Action = "go_up"
	Down       Action = "go_down"
	Left       Action = "go_left"
	Right      Action = "go_right"
	PageUp     Action = "page_up"
	PageDown   Action = "page_down"
	NextWidget Action = "next_widget" // with Shift, the one before
	NextAnswer Action = "next_answer" // the same, in a question
)

// Actions of a player who has no mouse.
const (
	Grab        Action = "grab"   // picks up what the cursor is on, and holds it with no button down
	Extend      Action = "extend" // does on a gamepad what Shift does
	Previous    Action = "previous"
	Next        Action = "next" // koi, pond or page
	ToCards     Action = "to_cards"
	FreeCursor  Action = "free_cursor"
	ToolWheel   Action = "tool_wheel"
	ScreenWheel Action = "screen_wheel"
	MoveCursor  Action = "move_cursor"
)

// Actions on the card under the cursor, or on the chosen cards.
const (
	TakeCutting Action = "take_cutting"
	TakeCard    Action = "take_card"
	FileCard    Action = "file_card"
	ShareCard   Action = "share_card"
	ReleaseCard Action = "release_card"
	RestoreCard Action = "restore_card"
)

// Actions in storage.
const (
	FirstCard    Action = "first_card"
	LastCard     Action = "last_card"
	ChooseAll    Action = "choose_all"
	ChooseNone   Action = "choose_none"
	Search       Action = "search"
	Filter       Action = "filter"
	Sort         Action = "sort"
	ReverseOrder Action = "reverse_order"
	LargerCards  Action = "larger_cards"
	SmallerCards Action = "smaller_cards"
	NewFolder    Action = "new_folder"
	EmptyBin     Action = "empty_bin"
	AsTable      Action = "as_table"
	TagCard      Action = "tag_card"
	CardToPond   Action = "card_to_pond"
)

// Actions in the sheets that inspect and compare.
const (
	SpinLeft  Action = "spin_left"
	SpinRight Action = "spin_right"
	Closer    Action = "closer"
	Further   Action = "further"
	ResetView Action = "reset_view"
	FlipCard  Action = "flip_card"
	UpClose   Action = "up_close"

	InspectPrevious Action = "inspect_previous"
	InspectNext     Action = "inspect_next"
)

// Actions of placing and arranging.
const (
	Redo        Action = "redo"
	ShrinkThing Action = "shrink_thing"
	GrowThing   Action = "grow_thing"
	RollThing   Action = "roll_thing"
	NextColor   Action = "next_color"
	CopyThing   Action = "copy_thing"
)

// Actions of broods, the journal and time.
const (
	OpenBrood        Action = "brood"
	OpenJournal      Action = "open_journal"
	Faster           Action = "faster"
	Slower           Action = "slower"
	ChooseNursery    Action = "choose_nursery"
	ReleaseFry       Action = "release_fry"
	CardFry          Action = "card_fry"
	MoveFry          Action = "move_fry"
	MoveFryElsewhere Action = "move_fry_elsewhere"
	InspectFry       Action = "inspect_fry"
	NextFryRemark    Action = "next_fry_remark"
	ReleaseRest      Action = "release_rest"
)

// Actions while text is typed.
const (
	AcceptText    Action = "accept_text"
	CancelText    Action = "cancel_text"
	SelectAllText Action = "select_all_text"
	CutText       Action = "cut_text"
	CopyText      Action = "copy_text"
	PasteText     Action = "paste_text"
	LeaveSearch   Action = "leave_search"
	KeepButton    Action = "keep_button" // gives up choosing a button of the gamepad

	// These work the keyboard on screen.
	TypeLetter   Action = "type_letter"
	EraseText    Action = "erase_text"
	TypeSpace    Action = "type_space"
	CaretLeft    Action = "caret_left"
	CaretRight   Action = "caret_right"
	ShiftLetters Action = "shift_letters"
	NextAlphabet Action = "next_alphabet"
)

// Actions of the pointer. Code reads the pointer itself; these give the gestures their captions.
const (
	Carry      Action = "carry"
	DragToHand Action = "drag_to_hand"
	PlaceCard  Action = "place_card"
	PutBack    Action = "put_back"
	Watch      Action = "watch"
	Startle    Action = "startle"
	ChooseKoi  Action = "choose_koi"
	Orbit      Action = "orbit"
	Scroll     Action = "scroll"
	ScrollHand Action = "scroll_hand"
)

// Setting is the key of the tunable that holds an action's key, if the player can choose that.
func (a Action) Setting() string { return settingPrefix + string(a) }
