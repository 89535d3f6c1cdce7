package state

import (
	"hash/crc32"
	"strconv"
	"strings"

	"example.com/lockkey/solver/diagnose"
)

// originEntry keeps the origin of the latest report in the tab's storage, so that a reload cannot
// put a result beside code that was never checked. It holds the report's code, the hash and whether that is certain.
const originEntry = "lockkey.origin"

// An origin tells which code a report belongs to.
type origin struct {
	hash    string // of the code that was checked, or else of what the box held when the report came
	certain bool   // that very code was checked
}

func hash(code string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(strings.TrimSpace(code)))), 36)
}

// Stale reports whether the code in the box has changed since the result on show.
func (c *Check) Stale() bool {
	return (c.diagnosis != nil || c.Run != nil) && c.origin.hash != hash(c.Code.Text())
}

// FromElsewhere reports whether the result on show may be about other code than the box holds.
func (c *Check) FromElsewhere() bool {
	return c.diagnosis != nil && !c.origin.certain && !c.Code.Empty()
}

// ResultLanguage returns the language of the code that the result on show is about, as far as that is known.
func (c *Check) ResultLanguage() diagnose.Language {
	if c.origin.certain {
		return c.Code.Language()
	}
	return c.Kit
}

func (c *Check) saveOrigin() {
	_ = c.tab.Set(originEntry, c.report.Code()+" "+c.origin.hash+" "+strconv.FormatBool(c.origin.certain))
}

// originOf returns what is known of a report that a link carries.
func (c *Check) originOf(report diagnose.Report) origin {
	saved, _ := c.tab.Get(originEntry)
	if fields := strings.Fields(saved); len(fields) == 3 && fields[0] == report.Code() {
		return origin{fields[1], fields[2] == "true"}
	}
	return origin{hash: hash(c.Code.Text())}
}
