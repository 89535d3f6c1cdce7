package daily

// A random is the SplitMix64 generator. It is written out here, so that no
// change to math/rand can alter a set.
type random struct{ state uint64 }

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// A span is a range of numbers, with both ends included.
type span struct{ least, most int }

func (s span) holds(n int) bool { return s.least <= n && n <= s.most }

func (r *random) within(s span) int { return s.least + r.below(s.most-s.least+1) }
