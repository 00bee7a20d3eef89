package save

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// longestHistory is how many runs a save remembers.
const longestHistory = 200

// Run is one opening of a garden that saved something. Two computers never have the same one, so a save's runs tell
// whether it came from another save, or whether the two have parted.
type Run struct {
	ID      string    `json:"id"`
	Serial  int64     `json:"serial"` // of its last save that led here
	SavedAt time.Time `json:"saved_at"`
}

func newRunID() string { return fmt.Sprintf("%08x", rand.Uint32()) }

const formatOnePrefix = "format1-"

// formatOneRun stands for all that led to a save of format 1, which kept no history.
func formatOneRun(m *Manifest) Run {
	return Run{fmt.Sprintf("%s%08x", formatOnePrefix, m.Checksum), m.Serial, m.SavedAt}
}

func (r Run) isFormatOne() bool { return strings.HasPrefix(r.ID, formatOnePrefix) }

func (m *Manifest) lastRun() Run { return m.History[len(m.History)-1] }

// version names exactly this save.
func (m *Manifest) version() string { return fmt.Sprint(m.lastRun().ID, "/", m.Serial) }

// advance makes the manifest that of a run's next save.
func (m *Manifest) advance(runID string, serial int64, at time.Time) {
	m.Serial, m.SavedAt = serial, at.UTC().Truncate(time.Second)
	earlier := slices.DeleteFunc(slices.Clone(m.History), func(r Run) bool { return r.ID == runID })
	m.History = earlier[max(0, len(earlier)+1-longestHistory):]
	m.History = append(m.History, Run{runID, m.Serial, m.SavedAt})
}

// includes reports whether another save is this one, or one from which this one came.
func (m *Manifest) includes(other *Manifest) bool {
	if len(m.History) == 0 { // a garden that was never saved
		return false
	}
	theirs := other.lastRun()
	for _, run := range m.History {
		if run.ID == theirs.ID {
			return theirs.Serial <= run.Serial
		}
	}
	if ledHere, compared := m.FormatOne[theirs.ID]; compared {
		return ledHere
	}
	// Before the history begins, serials and dates are all there is to go by.
	first := m.History[0]
	unrecorded := len(m.History) == longestHistory || first.isFormatOne() && theirs.isFormatOne()
	return unrecorded && theirs.Serial < first.Serial && !theirs.SavedAt.After(first.SavedAt)
}

// isRelatedTo reports whether two saves are of one garden.
func (m *Manifest) isRelatedTo(other *Manifest) bool {
	if m.History[0].isFormatOne() && other.History[0].isFormatOne() && m.Name == other.Name {
		return true
	}
	return slices.ContainsFunc(m.History, func(mine Run) bool {
		return slices.ContainsFunc(other.History, func(theirs Run) bool { return mine.ID == theirs.ID })
	})
}
