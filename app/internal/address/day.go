package address

import "time"

// A Day is a date, counted so that 1 January 2000 is day 1. Zero is no date.
type Day int

var dayZero = time.Date(1999, time.December, 31, 0, 0, 0, 0, time.UTC)

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that a calendar shows at t, in t's own time zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Day((midnight.Unix() - dayZero.Unix()) / secondsPerDay)
}

// ParseDay reads YYYY-MM-DD. It returns zero for anything else, and for a date before 2000.
func ParseDay(text string) Day {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0
	}
	return max(DayOf(t), 0)
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return dayZero.AddDate(0, 0, int(d)) }

// String returns the date as YYYY-MM-DD, and "" for zero.
func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}
