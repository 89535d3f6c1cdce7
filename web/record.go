package web

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// In its file, a record has a hash and a name on each line.
const (
	recordName = ".lockkey-export"
	recordHead = "# Written by lockkey -export, which replaces only the files listed here.\n"
	keptHead   = "# Kept from the previous release, for pages that are still cached.\n"
)

// A record lists what exports have left in a folder, as hashes by file name. A
// later export replaces or removes only files that still have those hashes.
type record struct {
	current map[string]string // the last export
	kept    map[string]string // the assets that only the release before it needs
}

func (r record) files() map[string]string {
	files := map[string]string{}
	maps.Copy(files, r.kept)
	maps.Copy(files, r.current)
	return files
}

// followedBy returns the record after another export. Exporting the same release
// again replaces no assets, and so does not drop those of the previous one.
func (r record) followedBy(written map[string]string) record {
	replaced := maps.Clone(r.current)
	maps.DeleteFunc(replaced, func(name, _ string) bool {
		return written[name] != "" || !strings.HasPrefix(name, assetsFolder)
	})
	if len(replaced) == 0 {
		return record{written, r.kept}
	}
	return record{written, replaced}
}

func readRecord(root *os.Root) (record, error) {
	content, err := root.ReadFile(recordName)
	if errors.Is(err, fs.ErrNotExist) {
		return record{}, nil
	}
	if err != nil {
		return record{}, err
	}
	lists, ok := strings.CutPrefix(string(unixLines(content)), recordHead)
	if !ok {
		return record{}, inTheWay(recordName)
	}
	current, kept, _ := strings.Cut(lists, keptHead)
	return record{parseHashes(current), parseHashes(kept)}, nil
}

func parseHashes(list string) map[string]string {
	hashes := map[string]string{}
	for line := range strings.Lines(list) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		hashes[name] = sum
	}
	return hashes
}

func (r record) write(root *os.Root) error {
	var text bytes.Buffer
	list := func(head string, hashes map[string]string) {
		text.WriteString(head)
		for _, name := range slices.Sorted(maps.Keys(hashes)) {
			fmt.Fprintln(&text, hashes[name], name)
		}
	}
	list(recordHead, r.current)
	if len(r.kept) > 0 {
		list(keptHead, r.kept)
	}
	return writeAtomically(root, recordName, text.Bytes())
}
