package widget

// Icon is a line drawing on a grid of 24, as letters followed by numbers:
//
//	M x y              starts a line
//	L x y              continues it straight
//	Q cx cy x y        continues it in a curve
//	A x y r from to    starts a line with an arc, in degrees clockwise from the right
//	D x y r            is a dot
//	F                  fills the line drawn last
type Icon string

// The icons.
const (
	Hand Icon = "M 8 14 L 8 5.6 Q 8 4.1 9.4 4.1 Q 10.8 4.1 10.8 5.6 L 10.8 11 M 10.8 5.6 L 10.8 4 Q 10.8 2.5 12.2 2.5 Q 13.6 2.5 13.6 4 L 13.6 11 " +
		"M 13.6 5.4 Q 13.6 3.9 15 3.9 Q 16.4 3.9 16.4 5.4 L 16.4 11.5 M 16.4 8 Q 16.4 6.5 17.8 6.5 Q 19.2 6.5 19.2 8 L 19.2 15 " +
		"Q 19.2 21.5 13 21.5 Q 9.6 21.5 7.6 18.6 L 4.1 13.6 Q 3.3 12.3 4.4 11.6 Q 5.5 11 6.4 12.1 L 8 14"
	Food Icon = "D 8.5 6 1.6 D 14.5 4.2 1.6 D 12.2 10.4 1.6 D 18 9.6 1.6 D 6 11.8 1.6 " +
		"M 3 18 Q 5.25 15.4 7.5 18 Q 9.75 20.6 12 18 Q 14.25 15.4 16.5 18 Q 18.75 20.6 21 18"
	Net Icon = "M 7 7 Q 7 4 14.5 4 Q 22 4 22 7 Q 22 10 14.5 10 Q 7 10 7 7 L 1.5 5.2 M 7.2 7.8 Q 8.5 21 14.5 21 Q 20.5 21 21.8 7.8 " +
		"M 9.6 9.6 L 18.2 19 M 15.8 10 L 20.2 14.8 M 19.4 9.6 L 10.8 19 M 13.2 10 L 8.8 14.8"

	Undo   Icon = "M 8.5 4.5 L 4 9 L 8.5 13.5 M 4 9 L 14.5 9 A 14.5 14.25 5.25 -90 90 L 9 19.5"
	Pause  Icon = "M 7.5 5.5 L 9.5 5.5 L 9.5 18.5 L 7.5 18.5 L 7.5 5.5 F M 14.5 5.5 L 16.5 5.5 L 16.5 18.5 L 14.5 18.5 L 14.5 5.5 F"
	Play   Icon = "M 8 5.5 L 18.5 12 L 8 18.5 L 8 5.5 F"
	Expand Icon = "M 4.5 9.5 L 4.5 4.5 L 9.5 4.5 M 14.5 4.5 L 19.5 4.5 L 19.5 9.5 M 19.5 14.5 L 19.5 19.5 L 14.5 19.5 M 9.5 19.5 L 4.5 19.5 L 4.5 14.5"
	Help   Icon = "A 12 8.4 4.2 185 405 Q 12 13.2 12 15.2 D 12 19.4 1.25"

	TurnLeft  Icon = "A 12 12.5 7.5 -150 160 M 4.6 4.2 L 5 9.2 L 10 8.8"
	TurnRight Icon = "A 12 12.5 7.5 20 330 M 19.4 4.2 L 19 9.2 L 14 8.8"
	Tilt      Icon = "M 12 12.5 L 21 16.5 L 12 20.5 L 3 16.5 L 12 12.5 M 12 2.5 L 12 9 M 9 6.2 L 12 9.2 L 15 6.2"
	Plus      Icon = "M 12 5.5 L 12 18.5 M 5.5 12 L 18.5 12"
	Minus     Icon = "M 5.5 12 L 18.5 12"
	Home      Icon = "M 3 12 Q 8.5 9.5 12 4 Q 15.5 9.5 21 12 M 6 11 L 6 19.5 L 18 19.5 L 18 11 M 12 19.5 L 12 15"

	Heart  Icon = "M 12 20 Q 3.5 14.5 3.5 9.3 Q 3.7 4.8 8 4.8 Q 10.8 4.9 12 7.8 Q 13.2 4.9 16 4.8 Q 20.3 4.8 20.5 9.3 Q 20.5 14.5 12 20"
	Eye    Icon = "M 2.5 12 Q 12 0.5 21.5 12 Q 12 23.5 2.5 12 D 12 12 2.9"
	Stream Icon = "M 3 8.5 Q 5.25 5.9 7.5 8.5 Q 9.75 11.1 12 8.5 Q 14.25 5.9 16.5 8.5 Q 18.75 11.1 21 8.5 " +
		"M 3 15.5 Q 5.25 12.9 7.5 15.5 Q 9.75 18.1 12 15.5 Q 14.25 12.9 16.5 15.5 Q 18.75 18.1 21 15.5"
	Brush   Icon = "M 4.5 19.5 L 5.5 15 L 16 4.5 L 19.5 8 L 9 18.5 L 4.5 19.5 M 13.5 7 L 17 10.5"
	Close   Icon = "M 6.5 6.5 L 17.5 17.5 M 17.5 6.5 L 6.5 17.5"
	Tick    Icon = "M 5 12.5 L 10 17.5 L 19 7"
	Barred  Icon = "A 12 12 8 0 360 M 6.4 17.6 L 17.6 6.4"
	Back    Icon = "M 14.5 6 L 8.5 12 L 14.5 18"
	Forward Icon = "M 9.5 6 L 15.5 12 L 9.5 18"

	Diamond      Icon = "M 12 3.5 L 19 12 L 12 20.5 L 5 12 L 12 3.5"
	SolidDiamond      = Diamond + " F"
)
