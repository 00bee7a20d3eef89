package season

import "time"

// OnDate is the time of year on a day of the real calendar. In the north, spring has fully come on 1 March.
func OnDate(month time.Month, day int, southern bool) Year {
	months := int(month-time.March) + 12
	if southern {
		months += 6
	}
	return Year((float32(months%12) + float32(day-1)/31) / 3)
}
