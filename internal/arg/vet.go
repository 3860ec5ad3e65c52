package arg

import (
	"cmp"
	"slices"
)

const (
	// maxTrials bounds the work for one refusal, since a trial reads the whole input again.
	maxTrials      = 16
	maxSuggestions = 4
)

// Trial makes a change to the user's input and returns what is then refused.
// It returns false if the input has no place for the change.
type Trial func(Change) (Refusals, bool)

// Vet keeps only the suggestions that lead to no other refusal. Where one
// does, it follows that refusal's own, so 8.3 CU gets 6 or 9 by way of 8.
func (refusals Refusals) Vet(try Trial) Refusals {
	vetted := slices.Clone(refusals)
	for i, refusal := range refusals {
		vetted[i].Changes = refusal.acceptedChanges(try, slices.Delete(slices.Clone(refusals), i, i+1))
	}
	return vetted
}

// acceptedChanges returns those with the fewest edits. A change need not mend the other refusals.
func (r Refusal) acceptedChanges(try Trial, others Refusals) []Change {
	var tried, accepted []Change
	for queue := slices.Clone(r.Changes); len(queue) > 0 && len(tried) < maxTrials; queue = queue[1:] {
		change := queue[0]
		if slices.ContainsFunc(tried, change.equals) {
			continue
		}
		tried = append(tried, change)
		after, ok := try(change)
		if !ok {
			continue
		}
		if after = slices.DeleteFunc(after, others.contains); len(after) == 0 {
			accepted = append(accepted, change)
			continue
		}
		for _, next := range after[0].Changes {
			queue = append(queue, change.then(next))
		}
	}
	slices.SortStableFunc(accepted, func(a, b Change) int { return cmp.Compare(len(a), len(b)) })
	shortest := 0
	for shortest < min(len(accepted), maxSuggestions) && len(accepted[shortest]) == len(accepted[0]) {
		shortest++
	}
	return accepted[:shortest]
}

func (refusals Refusals) contains(other Refusal) bool {
	return slices.ContainsFunc(refusals, func(r Refusal) bool { return r.Argument == other.Argument && r.Reason == other.Reason })
}

// equals ignores the order of the edits.
func (c Change) equals(other Change) bool {
	return len(c) == len(other) && !slices.ContainsFunc(c, func(edit Edit) bool { return !slices.Contains(other, edit) })
}
