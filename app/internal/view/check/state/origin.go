package state

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/solver/diagnose"
)

// originEntry keeps the origin of the latest report in the tab's storage, so that a reload cannot
// put a result beside code that was never checked. It holds the hash, whether that is certain,
// and the codes of the last two reports, since the address may still have the one before.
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

// LostItsRun reports whether the code in the box failed a check, whose watch and fix a reload has taken away.
func (c *Check) LostItsRun() bool {
	_, failed := c.Smallest()
	return failed && c.Run == nil && c.origin.certain && !c.Stale()
}

// ResultLanguage returns the language of the code that the result on show is about, as far as that is known.
func (c *Check) ResultLanguage() diagnose.Language {
	if c.origin.certain || c.NeedsProgram() || !c.Code.Empty() && language.Of(c.Code.Language()).IsCompiled {
		return c.Code.Language()
	}
	return c.Kit
}

func (c *Check) saveOrigin() {
	fields := []string{c.origin.hash, strconv.FormatBool(c.origin.certain), c.report.Code()}
	if from, reports := c.savedOrigin(); from == c.origin {
		fields = append(fields, reports[0])
	}
	_ = c.tab.Set(originEntry, strings.Join(fields, " "))
}

func (c *Check) savedOrigin() (from origin, reports []string) {
	saved, _ := c.tab.Get(originEntry)
	if fields := strings.Fields(saved); len(fields) >= 3 {
		return origin{fields[0], fields[1] == "true"}, fields[2:]
	}
	return origin{}, nil
}

// originOf returns what is known of a report that a link carries.
func (c *Check) originOf(report diagnose.Report) origin {
	if from, reports := c.savedOrigin(); slices.Contains(reports, report.Code()) {
		return from
	}
	return origin{hash: hash(c.Code.Text())}
}
