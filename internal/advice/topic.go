package advice

// topic is all that is particular to one kind of finding. Only explain is required.
type topic struct {
	explain func(subject) explanation
	// lastResorts are tried if each idea fails or needs more CU.
	ideas, lastResorts func(subject) []idea
	// loadLimit takes the place of atMostDoubled.
	loadLimit func(subject) loadRule
}

// explanation is whole sentences, short enough for a message with the longest figures.
type explanation struct {
	problem string
	// purpose leads in to the best fix, if that fix does not clear the finding.
	purpose string
	// besides follows the best fix, and otherwise stands where there is none.
	besides, otherwise string
}
