package widget

// The icons of files and windows.
const (
	SmallWindow Icon = "M 3 5 L 21 5 L 21 19 L 3 19 L 3 5 M 12.5 12 L 18 12 L 18 16 L 12.5 16 L 12.5 12 F"
	Pin         Icon = "M 8.5 3.5 L 15.5 3.5 M 9.8 3.5 L 9.5 10 L 6.5 14 L 17.5 14 L 14.5 10 L 14.2 3.5 M 12 14 L 12 21"
	Clipboard   Icon = "M 8.5 5 L 5.5 5 L 5.5 21 L 18.5 21 L 18.5 5 L 15.5 5 M 8.5 3 L 15.5 3 L 15.5 7.5 L 8.5 7.5 L 8.5 3 " +
		"M 9 12.5 L 15 12.5 M 9 16.5 L 13 16.5"
	Page  Icon = "M 6 3 L 14 3 L 18.5 7.5 L 18.5 21 L 6 21 L 6 3 M 13.5 3.5 L 13.5 8 L 18 8"
	Drive Icon = "M 3 13 L 6 5.5 L 18 5.5 L 21 13 L 21 18.5 L 3 18.5 L 3 13 L 21 13 D 17.3 15.8 1"
)
