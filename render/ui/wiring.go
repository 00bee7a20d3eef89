package ui

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/ui/internal/ambient"
	"nishiki/render/ui/internal/away"
	"nishiki/render/ui/internal/book"
	"nishiki/render/ui/internal/brood"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/catalogue"
	"nishiki/render/ui/internal/chooser"
	"nishiki/render/ui/internal/controls"
	"nishiki/render/ui/internal/inspect"
	"nishiki/render/ui/internal/journal"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/menu"
	"nishiki/render/ui/internal/modui"
	"nishiki/render/ui/internal/roster"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/shows"
	"nishiki/render/ui/internal/tools"
)

// wire makes the parts of the interface, and joins them to the shell.
func wire(s *shell.Shell, files assets.Files) *Interface {
	ctx := &s.Context
	ctx.GuardRecords()
	gardenTools := tools.New(ctx)
	deck := cards.New(ctx, gardenTools)
	panel := inspect.NewPanel(ctx, gardenTools, deck)
	stock := &ledger.Stock{Cards: &deck.Ledger}
	challenges := book.New(ctx, stock)
	ladder := shows.New(ctx, stock)
	broods := brood.New(ctx, brood.Links{
		Stock: stock, Inspect: func(id c.ID) { inspect.Study(ctx, id) }, Forecast: panel.Forecast, Asking: challenges.Asking,
	})
	species := catalogue.New(ctx, catalogue.Links{Place: gardenTools.BeginPlacing, OpenChallenge: challenges.OpenAt, OpenShow: ladder.OpenAt})
	welcome := &menu.Welcome{Context: ctx}
	guide := book.NewGuide(ctx, gardenTools, deck, challenges, welcome.Showing)
	help := menu.HelpScreen()
	mainMenu := menu.New(help.Sheet, files)
	welcome.Menu = mainMenu
	gardenTools.Panel = panel
	gardenTools.Cards = deck
	gardenTools.Suggested = guide.RingedKoi
	deck.Study = func(ids ...c.ID) { inspect.Study(ctx, ids...) }
	deck.Browse = func(ids []c.ID, at int) { inspect.Browse(ctx, ids, at) }
	deck.Cross = panel.Cross
	ctx.Reveal = deck.GoTo
	i := &Interface{Host: s.Host, shell: s, tools: gardenTools, guide: guide, menu: mainMenu, first: &menu.FirstGarden{Context: ctx}}
	eyedropper := &eyedropperLayer{Interface: i, deck: deck}

	// The controls and the screens. In each bar, the buttons stand in this order. A new screen is one more line here.
	ctx.Bars.Add(gardenTools.Controls()...)
	ctx.Bars.Add(mainMenu.SeasonControl(ctx))
	ctx.Bars.Add(ctx.GameControls()...)
	ctx.AddScreen(help)
	ctx.Bars.Add(gardenTools.PhotoControl())
	ctx.Bars.Add(ambient.Control(ctx))
	ctx.AddScreen(mainMenu.Screen(ctx))
	ctx.AddScreen(deck.StorageScreen())
	ctx.AddScreen(chooser.ImportScreen())
	ctx.Bars.Add(deck.PasteControl())
	ctx.AddScreen(roster.Screen(deck, gardenTools))
	ctx.AddScreen(species.Screen())
	ctx.AddScreen(challenges.Screen())
	ctx.Bars.LeadToPage(c.VisitorsScreen, challenges, challenges.TurnToVisitors)
	ctx.AddScreen(broods.Screen())
	ctx.AddScreen(journal.Screen())
	ctx.AddScreen(ladder.Screen())

	// The layers, from the bottom up. They are drawn in this order. Input and Esc go the other way.
	s.Stack(
		mainMenu.Layer(ctx),
		challenges.Layer(),
		ladder.Layer(),
		shell.Layer{Read: stock.Read},
		species.Layer(),
		away.Layer(ctx, welcome.Showing),
		tools.PreviewLayer(ctx),
		gardenTools.GardenLayer(),
		guide.RingLayer(),
		panel.RingLayer(),
		brood.CountdownLayer(ctx),
		deck.LandingLayer(),
		gardenTools.LabelLayer(),
		ctx.Bars.Layer(),
		panel.Layer(),
		gardenTools.OptionsLayer(),
		guide.PanelLayer(),
		ctx.Sheets.Layer(),
		modui.Layer(ctx, welcome.Showing),
		deck.HandLayer(),
		ctx.Notices.SignLayer(),
		gardenTools.SignLayer(),
		ctx.SpeedSignLayer(),
		i.first.Layer(),
		controls.InvitationLayer(ctx),
		ctx.Notices.ToastLayer(),
		gardenTools.DragLayer(),
		deck.DragLayer(),
		ctx.Popup.Layer(),
		ambient.Layer(ctx),
		controls.WheelLayer(ctx),
		controls.KeyboardLayer(ctx),
		controls.StripLayer(ctx),
		welcome.Layer(),
		shell.Layer{Draw: i.drawOverlay, WithoutGarden: true},
		eyedropper.layer(),
	)
	return i
}

func (i *Interface) drawOverlay() {
	if i.Overlay != nil {
		i.Overlay(i.shell.Kit)
	}
}
