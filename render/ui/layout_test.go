package ui

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
)

// openPanel opens the panel of a courting koi with all its ancestors.
func (tb *table) openPanel() {
	id := tb.stock(tb.shore.MainPond, true)
	ancestor := koicode.Ancestor{Known: true, Name: "Yamabuki", Variety: "Ginrin Butterfly Kohaku"}
	c.Identities.Edit(tb.scene.World, id).Pedigree = &koicode.Pedigree{
		Parents: [2]koicode.Ancestor{ancestor, ancestor}, Grandparents: [4]koicode.Ancestor{ancestor, ancestor, ancestor, ancestor},
	}
	c.Passers.Set(tb.scene.World, id, c.Passer{})
	tb.mouse(tb.shore.MainPond, up, click)
	tb.cursor = mgl32.Vec2{-1, -1}
}

func (tb *table) openStorage() {
	c.Libraries.Get(tb.scene.World, c.Garden).Folders = []c.Folder{{ID: c.Bin + 1, Parent: c.Storage, Name: "Best"}}
	tb.deal(c.Bin, "Kohaku", "Hana", 1)
	tb.keys(ebiten.KeyTab)
	tb.pushID(fmt.Sprint("place ", ledger.Scope{Folder: c.Bin}))
}

func (tb *table) study(count int) {
	tb.ui.Study(tb.deal(c.Storage, "Kohaku", "Hana", count)...)
}

// screens opens each screen in a way that works in every language.
var screens = map[string]func(*table){
	"gardens":         func(tb *table) { tb.pushID("menu") },
	"backups":         func(tb *table) { tb.pushID("menu", "backupsa") },
	"deleted gardens": func(tb *table) { tb.pushID("menu", "gardens.deleted") },
	"languages":       func(tb *table) { tb.pushID("menu", "language.title") },
	"main view": func(tb *table) {
		tb.namePonds()
		tb.deal(c.Hand, "Ginrin Showa", "Kuro", 3)
		tb.mouse(tb.shore.MainPond, up)
	},
	"seasons":   func(tb *table) { tb.pushID(c.SeasonScreen) },
	"visitors":  (*table).openVisitors,
	"time away": (*table).comeBack,
	"graphics":  func(tb *table) { tb.pushID("menu", "menu.page.graphics") },
	"memory":    func(tb *table) { tb.pushID("menu", "menu.page.memory") },
	"sound":     func(tb *table) { tb.pushID("menu", "menu.page.sound") },
	"comfort":   func(tb *table) { tb.pushID("menu", "menu.page.comfort") },
	"keys":      func(tb *table) { tb.pushID("menu", "menu.page.keys", "menu.keys.smaller") },
	"buttons":   func(tb *table) { tb.pushID("menu", "menu.page.gamepad") },
	"mods":      func(tb *table) { tb.openMods() },
	"no mods":   func(tb *table) { tb.pushID("menu", "mod_page.title") },
	"help":      func(tb *table) { tb.pushID("help") },
	"panel":     (*table).openPanel,
	"plant panel": func(tb *table) {
		tb.openPlantPanel(plant.Showing(plant.Azalea, 1, "sky blue", "large-flowered", "variegated"))
	},
	"crossing": func(tb *table) {
		tb.openPlantPanel(plant.Plant{Species: plant.Azalea, Seed: 2, Size: 1})
		tb.pushID("panel.cross")
	},
	"renaming": func(tb *table) {
		tb.openPanel()
		tb.keys(ebiten.KeyF2)
	},
	"new garden": func(tb *table) { tb.pushID("menu", "gardens.new", "layouts.marsh") },
	"name question": func(tb *table) {
		tb.pushID("menu", "gardens.new", "layouts.begin")
		tb.play(Input{Typed: "second"})
	},
	"delete question":  func(tb *table) { tb.pushID("menu", "deleteb") },
	"unsaved question": func(tb *table) { tb.ui.AskAboutUnsaved("the disk is full", func(Remedy) {}) },
	"storage":          (*table).openStorage,
	"bin question":     func(tb *table) { tb.openStorage(); tb.pushID("storage.empty") },
	"sort question":    func(tb *table) { tb.openStorage(); tb.pushID("storage.sort") },
	"filter question": func(tb *table) {
		tb.openStorage()
		tb.pushID("storage.filter", "garden.topic.pigment", "offer card.pigment.red")
	},
	"folder question": func(tb *table) {
		tb.openStorage()
		tb.pushID(fmt.Sprint("place ", ledger.Scope{Folder: c.Bin + 1}), "storage.edit")
	},
	"net":       func(tb *table) { tb.pushID("net", "garden.topic.pigment", "filter.is_not", "offer card.pigment.red") },
	"spade":     func(tb *table) { tb.keys(ebiten.KeyDigit5) },
	"brush":     func(tb *table) { tb.keys(ebiten.KeyDigit7) },
	"arrange":   func(tb *table) { tb.pushID("arrange") },
	"selection": func(tb *table) { tb.selectFence(); tb.cursor = mgl32.Vec2{-1, -1} },
	"placing":   func(tb *table) { tb.takeUp(c.PlantCard, uint8(plant.Iris)) },
	"drawing":   func(tb *table) { tb.takeUp(c.ItemCard, uint8(item.Bridge)) },
	"photo":     func(tb *table) { tb.pushID("photo") },
	"guide":     func(tb *table) { c.Guides.Set(tb.scene.World, c.Garden, c.Guide{}) },
	"book":      func(tb *table) { tb.deal(c.Storage, "Showa", "Kuro", 2); tb.pushID("book") },
	"album":     func(tb *table) { tb.pushID("book", "book.album") },
	"request":   (*table).openRequests,
	"week":      func(tb *table) { tb.deal(c.Storage, "Kohaku", "Hana", 6); tb.pushID("book", "book.week") },
	"inspect":   func(tb *table) { tb.study(1) },
	"compare":   func(tb *table) { tb.study(2) },

	"catalogue":      func(tb *table) { tb.pushID("catalogue") },
	"locked species": func(tb *table) { tb.pushID("catalogue", "catalogue.shelf paths") },
	"garden files":   func(tb *table) { tb.pushID("menu", "gardens.open_file") },
	"choosing files": func(tb *table) { tb.openChooser(); tb.pushID("files.entry 1") },

	"mod's screen": (*table).openModScreen,
	"mod's rows":   func(tb *table) { tb.openPanel(); tb.answer(everyRow(tb.koi[0])) },
	"wild guest":   (*table).openWildPanel,
	"many mods":    func(tb *table) { tb.offerMany(30) },
	"mods' keys":   func(tb *table) { tb.offerMany(4); tb.pushID("menu", "menu.page.keys") },

	"ribbons":       func(tb *table) { tb.ui.Browse(tb.dealChampions(2), 0) },
	"promise":       func(tb *table) { tb.ui.Browse(tb.dealChampions(2), 1) },
	"genes":         func(tb *table) { tb.study(1); tb.pushID("chapter genes") },
	"family":        func(tb *table) { tb.ui.Browse(tb.dealChampions(2), 1); tb.pushID("chapter family") },
	"looks":         func(tb *table) { tb.study(1); tb.pushID("chapter about") },
	"compare genes": func(tb *table) { tb.study(2); tb.pushID("chapter genes") },
	"compare brood": func(tb *table) { tb.study(2); tb.pushID("chapter brood"); tb.hands(up); tb.pool.Wait() },
	"compare four":  func(tb *table) { tb.ui.Study(tb.dealChampions(4)...) },
	"compare looks": func(tb *table) { tb.study(2); tb.pushID("chapter about") },

	"shows":        (*table).openShows,
	"show entered": func(tb *table) { tb.enterShow(false) },
	"show judging": func(tb *table) { tb.watchShow() },
	"show verdict": func(tb *table) { tb.finishShow(); tb.pushID("hall.class") },
	"show final":   func(tb *table) { tb.finishShow(); tb.pushID("hall.final") },
	"show prizes":  (*table).openNational,
	"forecast": func(tb *table) {
		var pair [2]koi.Profile
		for n := range pair {
			pair[n].Watch(tb.stock(tb.shore.MainPond, true))
			pair[n].Read(&tb.scene)
		}
		tb.ui.tools.Panel.Forecast(pair[0], pair[1])
		tb.hands(up)
		tb.pool.Wait()
	},
}

func inside(r, outer widget.Rect) bool {
	const slack = 1
	return r.X >= outer.X-slack && r.Right() <= outer.Right()+slack && r.Y >= outer.Y-slack && r.Bottom() <= outer.Bottom()+slack
}

// checkLayout looks at the texts and controls that are in sight.
func checkLayout(t *testing.T, marks []widget.Mark, screen widget.Rect) {
	var seen []widget.Mark
	var paper widget.Rect
	ids := map[string]bool{}
	for n, mark := range marks {
		if mark.Kind == widget.PaperMark {
			paper = mark.Rect
		}
		if mark.Kind == widget.ControlMark && ids[mark.Text] {
			t.Errorf("two controls have the id %q", mark.Text)
		}
		ids[mark.Text] = ids[mark.Text] || mark.Kind == widget.ControlMark
		shown := mark.Intersect(mark.Clip)
		if mark.Kind != widget.TextMark && mark.Kind != widget.ControlMark || shown.H == 0 || coveredBy(marks, n, widget.PaperMark) != nil {
			continue
		}
		scrolls := mark.Clip != screen
		if mark.Cut || shown.W < mark.W-1 || !scrolls && shown.H < mark.H-1 || shown.Overlaps(paper) && !inside(shown, paper) {
			t.Errorf("%q at %v is cut, or leaves its panel at %v", mark.Text, mark.Rect, paper)
		}
		mark.Rect = shown
		for _, other := range seen {
			isItsLabel := other.Kind == widget.ControlMark && mark.Kind == widget.TextMark && inside(mark.Rect, other.Rect)
			if other.Overlaps(mark.Inset(0.5, 0.5)) && !isItsLabel {
				t.Errorf("%q at %v overlaps %q at %v", mark.Text, mark.Rect, other.Text, other.Rect)
			}
		}
		seen = append(seen, mark)
	}
	if len(seen) < 5 {
		t.Errorf("only %d things are in sight", len(seen))
	}
}
