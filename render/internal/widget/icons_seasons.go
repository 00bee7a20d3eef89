package widget

import "nishiki/procgen/season"

var seasonIcons = [...]Icon{
	season.Spring: "A 12 6.9 3.7 130 410 A 16.85 10.9 3.7 202 482 A 15 16.6 3.7 274 554 A 9 16.6 3.7 -14 266 " +
		"A 7.15 10.9 3.7 58 338 D 12 12.4 1.3",
	season.Summer: "A 12 12 4 0 360 M 12 2.5 L 12 4.8 M 12 19.2 L 12 21.5 M 2.5 12 L 4.8 12 M 19.2 12 L 21.5 12 " +
		"M 5.3 5.3 L 6.9 6.9 M 17.1 17.1 L 18.7 18.7 M 18.7 5.3 L 17.1 6.9 M 5.3 18.7 L 6.9 17.1",
	season.Autumn: "M 12 2.5 Q 14.8 6.5 14 10.2 Q 16.8 7.2 21 7.2 Q 20 11.6 16 13.6 Q 18.3 15 19.2 17.6 Q 15 18.2 12 16 " +
		"Q 9 18.2 4.8 17.6 Q 5.7 15 8 13.6 Q 4 11.6 3 7.2 Q 7.2 7.2 10 10.2 Q 9.2 6.5 12 2.5 M 12 12.5 L 12 21.5",
	season.Winter: "M 12 2.5 L 12 21.5 M 3.8 7.25 L 20.2 16.75 M 3.8 16.75 L 20.2 7.25 M 9.5 4 L 12 6.5 L 14.5 4 " +
		"M 9.5 20 L 12 17.5 L 14.5 20 M 3.8 10.2 L 7.2 9.25 L 6.3 5.8 M 20.2 13.8 L 16.8 14.75 L 17.7 18.2 " +
		"M 3.8 13.8 L 7.2 14.75 L 6.3 18.2 M 20.2 10.2 L 16.8 9.25 L 17.7 5.8",
}

// SeasonIcon is a blossom, the sun, a maple's leaf or a snowflake.
func SeasonIcon(s season.Season) Icon { return seasonIcons[s] }
