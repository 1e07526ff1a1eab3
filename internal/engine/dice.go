package engine

// dice remembers what a command has rolled, so that deciding it again does not roll afresh.
type dice struct {
	roll  func(sides int) int
	faces map[int][]int // by the number of sides
}

// again returns a roller that gives the faces so far, and then new ones.
func (d *dice) again() func(sides int) int {
	used := map[int]int{}
	return func(sides int) int {
		if used[sides] == len(d.faces[sides]) {
			d.faces[sides] = append(d.faces[sides], d.roll(sides))
		}
		used[sides]++
		return d.faces[sides][used[sides]-1]
	}
}
