package diagnose

import "slices"

// A Group sums up failures of one kind.
type Group struct {
	Kind     Kind
	Count    int
	Smallest Failure
	Traits   []Trait // what all Count of them share
}

// groups sorts failures by their kind, in the order of each kind's first failure.
func groups(r Report, failures []Failure) []Group {
	var all []Group
	for i := range failures {
		kind := failures[i].Kind
		if slices.ContainsFunc(all, func(g Group) bool { return g.Kind == kind }) {
			continue
		}
		members := slices.DeleteFunc(slices.Clone(failures), func(f Failure) bool { return f.Kind != kind })
		// Code that is wrong everywhere also gives a few stray answers of the
		// other kind, and what those share is a coincidence.
		if (kind == WrongTrue || kind == WrongFalse) && isSmallMinority(len(members), len(failures)) {
			all = append(all, Group{kind, len(members), members[0], nil})
		} else {
			all = append(all, describe(r, members)...)
		}
	}
	return all
}

// describe makes one group of failures of the same kind. Locks without grooves
// often fail for a reason of their own, so they get a second group if they hide
// what the others share.
func describe(r Report, members []Failure) []Group {
	kind := members[0].Kind
	whole := Group{kind, len(members), members[0], sharedTraits(r, kind, members)}
	with, without := splitByGrooves(members)
	traits := sharedTraits(r, kind, with)
	if len(without) == 0 || len(traits) == 0 || slices.Equal(traits, whole.Traits) {
		return []Group{whole}
	}
	return []Group{{kind, len(with), with[0], traits}, {kind, len(without), without[0], []Trait{{Kind: NoGrooves}}}}
}

func splitByGrooves(failures []Failure) (with, without []Failure) {
	with = make([]Failure, 0, len(failures)) // A failure is a kilobyte, too much to copy at each growth.
	for i := range failures {
		if failures[i].Puzzle.Lock.Grooves() > 0 {
			with = append(with, failures[i])
		} else {
			without = append(without, failures[i])
		}
	}
	return with, without
}
