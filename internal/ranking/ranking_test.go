package ranking

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEachTieBreakSeesOnlyThoseWhoAreStillLevel(t *testing.T) {
	length := func(word string, _ []string) int { return len(word) }
	aboveInAlphabet := func(word string, level []string) (count int) {
		for _, other := range level {
			if word[0] < other[0] {
				count++
			}
		}
		return count
	}
	got := Rank([]string{"a", "zz", "by", "bx", "ccc"}, []TieBreak[string]{length, aboveInAlphabet})
	want := []Place[string]{
		{"ccc", 1, []int{3, 0}, 0}, {"by", 2, []int{2, 1}, -1}, {"bx", 2, []int{2, 1}, 1}, {"zz", 4, []int{2, 0}, 0}, {"a", 5, []int{1, 0}, -1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
