package input

import "github.com/hajimehoshi/ebiten/v2"

// Context is a set of situations in which an action can be used. Two actions may have the same key if their contexts
// have nothing in common.
type Context uint16

// The situations.
const (
	InGarden   Context = 1 << iota // no sheet is open
	InHand                         // no sheet is open, and a card of the hand is pointed at or chosen
	InStorage                      // the sheet of all the cards
	InStudy                        // the sheets that inspect and compare
	InForecast                     // the sheet of a likely brood
	InSheet                        // any other sheet
	InQuestion                     // a small panel waits for an answer
	InText                         // a text field has the keyboard
	InBrood                        // the sheet of a brood

	// Everywhere is the garden and every sheet.
	Everywhere = outdoors | sheets

	outdoors = InGarden | InHand
	sheets   = InStorage | InStudy | InForecast | InSheet | InBrood
	cards    = InHand | InStorage
)

// binding is one row of the table.
type binding struct {
	action   Action
	context  Context
	settable bool    // its first key comes from keys.toml, or from the player's settings
	chosen   bool    // it is a mod's, and its key comes from the player's settings
	yields   bool    // it gets its key only after all other actions, mods' too, have theirs
	keys     []chord // the first one is shown in captions, unless the action is settable
	pad      PadButton
	gesture  string // the phrase that names its gesture, for an action of the pointer
}

// bindings is the one table of what each key and each button of a gamepad does.
// Of two settable actions that ask for one key, the first gets it. The player can swap the buttons: see PadJob.
var bindings = []binding{
	settable(HandTool, outdoors),
	settable(FoodTool, outdoors),
	settable(NetTool, outdoors),
	settable(ArrangeTool, outdoors),
	settable(DigTool, outdoors),
	settable(FillTool, outdoors),
	settable(Smaller, outdoors, ctrlAt(ebiten.KeyArrowDown)).on(LeftBumper),
	settable(Larger, outdoors, ctrlAt(ebiten.KeyArrowUp)).on(RightBumper),
	settable(Pause, Everywhere),
	settable(Fullscreen, Everywhere, alt(ebiten.KeyEnter)),

	settable(PanForward, outdoors, place(ebiten.KeyArrowUp)),
	settable(PanBack, outdoors, place(ebiten.KeyArrowDown)),
	settable(PanLeft, outdoors, place(ebiten.KeyArrowLeft)),
	settable(PanRight, outdoors, place(ebiten.KeyArrowRight)),
	settable(TurnLeft, outdoors),
	settable(TurnRight, outdoors),
	settable(Tilt, outdoors),
	settable(ZoomIn, outdoors, place(ebiten.KeyNumpadAdd)).on(RightTrigger),
	settable(ZoomOut, outdoors, place(ebiten.KeyNumpadSubtract)).on(LeftTrigger),
	settable(ViewAll, outdoors).on(RightClick),

	settable(OpenStorage, Everywhere),
	settable(OpenBook, Everywhere),
	settable(PhotoMode, outdoors),
	settable(OpenHelp, Everywhere, label(ebiten.KeySlash)),
	settable(Pair, outdoors|InForecast|InStorage),
	settable(FollowOrFavour, outdoors|cards),
	settable(StowOrCompare, outdoors|cards),
	settable(Inspect, outdoors|cards),
	settable(Rename, outdoors|InStorage|InStudy),
	settable(ReleaseOrDiscard, outdoors|cards, place(ebiten.KeyBackspace)), // a MacBook's "delete" is Backspace

	fixed(Cancel, Everywhere|InQuestion, place(ebiten.KeyEscape)).on(PadB),
	fixed(Confirm, Everywhere|InQuestion, place(ebiten.KeyEnter), place(ebiten.KeyNumpadEnter)).on(PadA),
	fixed(OpenMenu, Everywhere, place(ebiten.KeyF10)).on(PadMenu),
	fixed(Undo, outdoors|InStorage|InBrood, ctrl(ebiten.KeyZ)),
	fixed(Paste, Everywhere, ctrl(ebiten.KeyV)),
	fixed(ImportFiles, Everywhere, ctrl(ebiten.KeyO)),
	fixed(DeveloperPanels, Everywhere|InQuestion, place(ebiten.KeyF3)),

	fixed(Up, sheets|InQuestion, place(ebiten.KeyArrowUp)).on(PadUp | stickUp),
	fixed(Down, sheets|InQuestion, place(ebiten.KeyArrowDown)).on(PadDown | stickDown),
	fixed(Left, sheets|InQuestion, place(ebiten.KeyArrowLeft)).on(PadLeft | stickLeft),
	fixed(Right, sheets|InQuestion, place(ebiten.KeyArrowRight)).on(PadRight | stickRight),
	fixed(PageUp, sheets, place(ebiten.KeyPageUp)).on(LeftTrigger),
	fixed(PageDown, sheets, place(ebiten.KeyPageDown)).on(RightTrigger),
	fixed(NextWidget, Everywhere|InQuestion|InText, place(ebiten.KeyF6)),
	fixed(NextAnswer, InQuestion|InText, place(ebiten.KeyTab)).on(PadView),

	fixed(Grab, outdoors, ctrlAt(ebiten.KeyEnter)).on(PadX),
	yielding(ToCards, outdoors, place(ebiten.KeyDigit0)).on(PadDown),
	fixed(Previous, Everywhere, ctrlAt(ebiten.KeyArrowLeft)).on(LeftBumper),
	fixed(Next, Everywhere, ctrlAt(ebiten.KeyArrowRight)).on(RightBumper),
	fixed(FreeCursor, sheets, ctrlAt(ebiten.KeyEnter)).on(LeftClick),
	fixed(Extend, Everywhere).on(PadX),
	fixed(ToolWheel, outdoors).on(PadY),
	fixed(ScreenWheel, Everywhere).on(PadView),
	fixed(MoveCursor, outdoors).on(LeftStick),

	fixed(TakeCard, cards, label(ebiten.KeyH)),
	fixed(TakeCutting, outdoors|cards, ctrl(ebiten.KeyX)),
	fixed(FileCard, cards, label(ebiten.KeyM)),
	fixed(ShareCard, cards, label(ebiten.KeyX)),
	fixed(ReleaseCard, cards, label(ebiten.KeyR)),
	fixed(RestoreCard, cards, label(ebiten.KeyU)),

	fixed(FirstCard, InStorage, place(ebiten.KeyHome)),
	fixed(LastCard, InStorage, place(ebiten.KeyEnd)),
	fixed(ChooseAll, InStorage, ctrl(ebiten.KeyA)),
	fixed(ChooseNone, InStorage, ctrl(ebiten.KeyD)),
	fixed(Search, InStorage|InSheet, ctrl(ebiten.KeyF)).on(PadY),
	fixed(Filter, InStorage, label(ebiten.KeyG)),
	fixed(Sort, InStorage, label(ebiten.KeyS)),
	fixed(ReverseOrder, InStorage, label(ebiten.KeyD)),
	fixed(LargerCards, InStorage, label(ebiten.KeyEqual), place(ebiten.KeyNumpadAdd)),
	fixed(SmallerCards, InStorage, label(ebiten.KeyMinus), place(ebiten.KeyNumpadSubtract)),
	fixed(NewFolder, InStorage, label(ebiten.KeyN)),
	fixed(EmptyBin, InStorage, label(ebiten.KeyE)),
	fixed(AsTable, InStorage, label(ebiten.KeyA)),
	fixed(TagCard, InStorage, label(ebiten.KeyT)),
	fixed(CardToPond, InStorage, label(ebiten.KeyW)),

	fixed(SpinLeft, InStudy, place(ebiten.KeyQ)),
	fixed(SpinRight, InStudy, place(ebiten.KeyE)),
	fixed(Closer, InStudy, label(ebiten.KeyEqual), place(ebiten.KeyNumpadAdd)),
	fixed(Further, InStudy, label(ebiten.KeyMinus), place(ebiten.KeyNumpadSubtract)),
	fixed(ResetView, InStudy, place(ebiten.KeyHome)),
	fixed(FlipCard, InStudy, label(ebiten.KeyT)).on(PadY),
	fixed(UpClose, InStudy, label(ebiten.KeyZ)).on(PadX),
	fixed(InspectPrevious, InStudy, place(ebiten.KeyA)).on(LeftTrigger),
	fixed(InspectNext, InStudy, place(ebiten.KeyD)).on(RightTrigger),

	yielding(Redo, outdoors, ctrl(ebiten.KeyY)),
	yielding(CopyThing, InGarden, ctrl(ebiten.KeyC)),
	yielding(ShrinkThing, InGarden, place(ebiten.KeyZ)),
	yielding(GrowThing, InGarden, place(ebiten.KeyX)),
	yielding(RollThing, InGarden, label(ebiten.KeyR)),
	yielding(NextColor, InGarden, label(ebiten.KeyH)),

	yielding(BrushTool, outdoors, place(ebiten.KeyDigit7)),
	yielding(OpenBrood, outdoors|InBrood, label(ebiten.KeyN)),
	yielding(OpenRoster, Everywhere, label(ebiten.KeyL)),
	yielding(OpenJournal, Everywhere, label(ebiten.KeyJ)),
	yielding(OpenCatalogue, Everywhere, label(ebiten.KeyK)),
	yielding(OpenShows, Everywhere, label(ebiten.KeyV)),
	yielding(AmbientMode, outdoors, place(ebiten.KeyF9)),
	fixed(SkipJudging, InSheet, place(ebiten.KeyEnd)).on(PadY),
	yielding(Faster, outdoors|InSheet, label(ebiten.KeyPeriod)),
	yielding(Slower, outdoors|InSheet, label(ebiten.KeyComma)),
	yielding(SaveTrace, Everywhere, place(ebiten.KeyF4)),
	yielding(SaveProfiles, Everywhere, place(ebiten.KeyF5)),
	fixed(ChooseNursery, InForecast, label(ebiten.KeyM)).on(PadY),
	fixed(ReleaseFry, InBrood, label(ebiten.KeyR), place(ebiten.KeyDelete), place(ebiten.KeyBackspace)).on(PadX),
	fixed(CardFry, InBrood, label(ebiten.KeyC)).on(PadY),
	fixed(MoveFry, InBrood, label(ebiten.KeyM)),
	fixed(MoveFryElsewhere, InBrood, label(ebiten.KeyP)),
	fixed(InspectFry, InBrood, label(ebiten.KeyI)),
	fixed(NextFryRemark, InBrood, label(ebiten.KeyW)),
	fixed(ReleaseRest, InBrood, label(ebiten.KeyX)),

	fixed(AcceptText, InText, place(ebiten.KeyEnter), place(ebiten.KeyNumpadEnter)).on(PadMenu),
	fixed(CancelText, InText, place(ebiten.KeyEscape)).on(PadB),
	fixed(SelectAllText, InText, ctrl(ebiten.KeyA)),
	fixed(CutText, InText, ctrl(ebiten.KeyX)),
	fixed(CopyText, InText, ctrl(ebiten.KeyC)),
	fixed(PasteText, InText, ctrl(ebiten.KeyV)),
	fixed(LeaveSearch, InText, place(ebiten.KeyTab)),
	fixed(KeepButton, InText).on(Cross | stickButtons),
	fixed(TypeLetter, InText).on(PadA),
	fixed(EraseText, InText).on(PadX),
	fixed(TypeSpace, InText).on(PadY),
	fixed(CaretLeft, InText).on(LeftBumper),
	fixed(CaretRight, InText).on(RightBumper),
	fixed(ShiftLetters, InText).on(LeftTrigger),
	fixed(NextAlphabet, InText).on(RightTrigger),

	gesture(Carry, "help.mouse.drag"),
	gesture(DragToHand, "help.mouse.drag_down"),
	gesture(PlaceCard, "help.mouse.drag_card"),
	gesture(PutBack, "help.mouse.right"),
	gesture(Watch, "help.mouse.double"),
	gesture(Startle, "help.mouse.water"),
	gesture(ChooseKoi, "help.mouse.click"),
	gesture(Orbit, "help.mouse.right_drag").on(RightStick),
	gesture(Scroll, "help.mouse.wheel"),
	gesture(ScrollHand, "deck.key.wheel"),
}

func settable(action Action, context Context, otherKeys ...chord) binding {
	return binding{action: action, context: context, settable: true, keys: otherKeys}
}

func fixed(action Action, context Context, keys ...chord) binding {
	return binding{action: action, context: context, keys: keys}
}

// yielding is fixed, for a key that a mod may already use.
func yielding(action Action, context Context, keys ...chord) binding {
	return binding{action: action, context: context, yields: true, keys: keys}
}

func gesture(action Action, phrase string) binding {
	return binding{action: action, context: InGarden, gesture: phrase}
}

// on gives a row its buttons of the gamepad.
func (b binding) on(buttons PadButton) binding {
	b.pad = buttons
	return b
}

// chord is a key with the modifiers that it needs. Shift makes no difference.
type chord struct {
	Key
	ctrl, alt bool
}

// place is the key that lies where this one does on an American keyboard.
func place(key ebiten.Key) chord { return chord{Key: Key{place: key}} }

// label is the key that is printed like this one is on an American keyboard, wherever it lies.
func label(key ebiten.Key) chord { return chord{Key: Key{place: key, byLabel: true}} }

func ctrl(key ebiten.Key) chord { return chord{Key: Key{place: key, byLabel: true}, ctrl: true} }
func alt(key ebiten.Key) chord  { return chord{Key: Key{place: key}, alt: true} }

// ctrlAt is ctrl for a key that has no letter.
func ctrlAt(key ebiten.Key) chord { return chord{Key: Key{place: key}, ctrl: true} }
