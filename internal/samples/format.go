package samples

// readInOneFormat reads count cells in each format. If none fits them all,
// misfit is the cell at which the best one failed. If two fit and differ, doubt
// is the first cell on which they do. Otherwise both are none.
func readInOneFormat[F any, T comparable](count int, formats []F, read func(i int, format F) (T, bool)) (values []T, misfit, doubt int) {
	for _, format := range formats {
		reading := make([]T, 0, count)
		for i := range count {
			value, ok := read(i, format)
			if !ok {
				break
			}
			reading = append(reading, value)
		}
		if len(reading) < count {
			misfit = max(misfit, len(reading))
			continue
		}
		for i := range values {
			if values[i] != reading[i] {
				return nil, none, i
			}
		}
		values = reading
	}
	if values == nil {
		return nil, misfit, none
	}
	return values, none, none
}

// formatThatFits finds a format in which all cells can be read, for a refusal to suggest.
func formatThatFits[F any, T comparable](count int, formats []F, read func(i int, format F) (T, bool)) (format F, fits bool) {
	for _, format = range formats {
		if _, misfit, _ := readInOneFormat(count, []F{format}, read); misfit == none {
			return format, true
		}
	}
	return format, false
}
