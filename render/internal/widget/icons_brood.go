package widget

// The icons of broods, the journal and time.
const (
	Eggs        Icon = "A 12 7.3 4.1 0 360 A 7 16 4.1 0 360 A 17 16 4.1 0 360 D 12.9 6.8 1.1 D 7.9 15.5 1.1 D 17.9 15.5 1.1"
	Notebook    Icon = "M 6.5 3.5 L 19.5 3.5 L 19.5 20.5 L 6.5 20.5 L 6.5 3.5 M 4 8 L 8.5 8 M 4 12 L 8.5 12 M 4 16 L 8.5 16 M 12 8 L 16 8"
	FastForward Icon = "M 4 6.5 L 11 12 L 4 17.5 L 4 6.5 F M 13.5 6.5 L 20.5 12 L 13.5 17.5 L 13.5 6.5 F"
	Sparkle     Icon = "M 12 3 Q 13 11 21 12 Q 13 13 12 21 Q 11 13 3 12 Q 11 11 12 3 F"
	Crown       Icon = "M 4.5 18 L 3.5 7.5 L 8.5 12 L 12 5 L 15.5 12 L 20.5 7.5 L 19.5 18 L 4.5 18 F"
	Droplet     Icon = "M 12 3 Q 18.5 11 18.5 14.5 Q 18 21 12 21 Q 6 21 5.5 14.5 Q 5.5 11 12 3 F"

	SolidHeart = Heart + " F"
)
