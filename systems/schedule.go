package systems

// own lists the game's systems in the order in which a tick runs them.
func own() []System {
	return []System{
		// What the player asked for comes first.
		applyCommands,
		keepCards,
		keepUnlocks,
		postRequests,
		advanceClock,

		// Results that rules read arrive on fixed ticks.
		deriveShore,
		foundGarden,

		// Lives go on.
		changeSky,
		growKoi,
		growSeedlings,
		countPonds,
		recountPonds,
		courtKoi,
		hatchEggs,
		runStream,
		keepAlbum,
		holdShows,
		welcomeVisitors,

		// Koi look around, decide, and move.
		gatherCrowd,
		feedKoi,
		steerKoi,
		swimKoi,
		carryKoi,

		// Mods' systems come here unless they say otherwise, and then their guests are seen to.
		hostGuests,

		// Whatever the tick has made gets an id of its own.
		keepUnique,

		// Results that only pictures use arrive when they are ready.
		paintGround,
		growSkins,
		buildFigures,
		describePlants,
		describeItems,
		growPlants,
		buildItems,
		buildGuests,

		// Koi and eggs that are new get the mods' genes, and the looks that those give.
		adoptNewcomers,
		applyLooks,

		// Last, the mixer and the render world catch up.
		soundGarden,
		showViews,
		takeSnapshot,
	}
}

// FilingSchedule is the few systems that a garden needs to receive cards and make folders while its time stands still.
// They can run on a world that lacks some of its cards, if it has those that are like the cards to be received.
func FilingSchedule() []System {
	return []System{applyCommands, keepCards, keepUnique, adoptNewcomers, takeSnapshot}
}
