package tuner

import (
	"slices"
	"strings"

	"nishiki/internal/settings/tomlfile"
)

// hunk replaces the lines from..to of a text. With from == to it inserts.
type hunk struct {
	from, to int
	lines    []string
}

// merge is a three-way merge: it applies the changes from base to mine onto theirs. It fails if both changed the same
// lines. A line that mine did not change keeps its exact bytes from theirs.
func merge(base, mine, theirs string) (string, bool) {
	baseLines, lines := splitLines(base), splitLines(theirs)
	theirHunks := diff(baseLines, lines)
	for _, h := range slices.Backward(diff(baseLines, splitLines(mine))) {
		if slices.ContainsFunc(theirHunks, h.equals) {
			continue
		}
		if slices.ContainsFunc(theirHunks, h.overlaps) {
			return "", false
		}
		shift := shiftAt(h.from, theirHunks)
		lines = slices.Replace(lines, h.from+shift, h.to+shift, h.lines...)
	}
	var text strings.Builder
	for i, line := range lines {
		text.WriteString(line)
		if i < len(lines)-1 && !strings.HasSuffix(line, "\n") {
			text.WriteString(tomlfile.Newline(theirs))
		}
	}
	return text.String(), true
}

func (h hunk) overlaps(other hunk) bool { return h.from < other.to && other.from < h.to }

func (h hunk) equals(other hunk) bool {
	return h.from == other.from && h.to == other.to && slices.Equal(contents(h.lines), contents(other.lines))
}

// shiftAt is how far the hunks above a line move it.
func shiftAt(line int, hunks []hunk) (shift int) {
	for _, h := range hunks {
		if h.to <= line {
			shift += len(h.lines) - (h.to - h.from)
		}
	}
	return shift
}

func splitLines(text string) []string { return slices.Collect(strings.Lines(text)) }

// contents are lines as the page shows them, without their endings.
func contents(lines []string) []string {
	shown := make([]string, len(lines))
	for i, line := range lines {
		shown[i] = strings.TrimSuffix(asShown(line), "\n")
	}
	return shown
}

// diff lists the hunks that make one text of another. A run of lines that keeps its length is a hunk for each line.
func diff(before, after []string) (hunks []hunk) {
	from, afterFrom := 0, 0
	end := [2]int{len(before), len(after)}
	for _, pair := range append(commonLines(contents(before), contents(after)), end) {
		added := after[afterFrom:pair[1]]
		if len(added) == pair[0]-from {
			for i := range added {
				hunks = append(hunks, hunk{from + i, from + i + 1, added[i : i+1]})
			}
		} else {
			hunks = append(hunks, hunk{from, pair[0], added})
		}
		from, afterFrom = pair[0]+1, pair[1]+1
	}
	return hunks
}

// commonLines pairs the indexes of as many equal lines as it can, in order.
func commonLines(a, b []string) (pairs [][2]int) {
	head := 0
	for head < min(len(a), len(b)) && a[head] == b[head] {
		pairs = append(pairs, [2]int{head, head})
		head++
	}
	tail := 0
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for _, pair := range longestCommon(a[head:len(a)-tail], b[head:len(b)-tail]) {
		pairs = append(pairs, [2]int{head + pair[0], head + pair[1]})
	}
	for back := tail; back > 0; back-- {
		pairs = append(pairs, [2]int{len(a) - back, len(b) - back})
	}
	return pairs
}

// longestCommon is a longest common subsequence. Texts too long for its table count as wholly different.
func longestCommon(a, b []string) (pairs [][2]int) {
	const maxCells = 1 << 22
	width := len(b) + 1
	if (len(a)+1)*width > maxCells {
		return nil
	}
	lengths := make([]int32, (len(a)+1)*width) // of the subsequence of a[i:] and b[j:], at i*width+j
	for i := range slices.Backward(a) {
		for j := range slices.Backward(b) {
			cell := i*width + j
			if a[i] == b[j] {
				lengths[cell] = lengths[cell+width+1] + 1
			} else {
				lengths[cell] = max(lengths[cell+width], lengths[cell+1])
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		cell := i*width + j
		switch {
		case a[i] == b[j]:
			pairs = append(pairs, [2]int{i, j})
			i, j = i+1, j+1
		case lengths[cell+width] >= lengths[cell+1]:
			i++
		default:
			j++
		}
	}
	return pairs
}
