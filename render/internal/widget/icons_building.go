package widget

// The icons of placing and arranging.
const (
	Redo   Icon = "M 15.5 4.5 L 20 9 L 15.5 13.5 M 20 9 L 9.5 9 A 9.5 14.25 5.25 90 270 M 9.5 19.5 L 15 19.5"
	Shrink Icon = "M 4 20 L 10 14 M 5 14 L 10 14 L 10 19 M 20 4 L 14 10 M 14 5 L 14 10 L 19 10"
	Grow   Icon = "M 10 14 L 4 20 M 4 14.5 L 4 20 L 9.5 20 M 14 10 L 20 4 M 14.5 4 L 20 4 L 20 9.5"
	Die    Icon = "M 7 4 L 17 4 Q 20 4 20 7 L 20 17 Q 20 20 17 20 L 7 20 Q 4 20 4 17 L 4 7 Q 4 4 7 4 " +
		"D 8.5 8.5 1.4 D 12 12 1.4 D 15.5 15.5 1.4"
	Duplicate Icon = "M 9 9 L 20 9 L 20 20 L 9 20 L 9 9 M 15 5.5 L 15 4 L 4 4 L 4 15 L 5.5 15"
)
