package samples

import (
	"iter"
	"slices"
)

// formatted is a column whose cells have one format F, which is yet to be found.
type formatted[F any, T comparable] struct {
	parse func(text string, format F) (T, bool)
	cells iter.Seq[cell]
}

// readInOne tries one or two formats side by side, so that it need keep no cell. pass must call read on each cell in turn.
// It is called again if it was given values in a format that a later cell ruled out.
//
// If no format fits all cells, misfit is where the last one failed. If two fit and differ, doubt is the first cell on which they do.
func (f formatted[F, T]) readInOne(formats []F, pass func(read func(cell) T)) (misfit, doubt *cell) {
	isStale := false
	pass(func(c cell) (value T) {
		for i := len(formats) - 1; i >= 0; i-- {
			parsed, ok := f.parse(c.text, formats[i])
			if !ok {
				isStale = isStale || i == 0 && doubt != nil
				if formats = slices.Concat(formats[:i], formats[i+1:]); len(formats) == 0 {
					misfit = &cell{c.place, c.text}
				}
				continue
			}
			if i < len(formats)-1 && parsed != value && doubt == nil {
				doubt = &cell{c.place, c.text}
			}
			value = parsed
		}
		return value
	})
	switch {
	case misfit != nil:
		return misfit, nil
	case isStale:
		return f.readInOne(formats, pass)
	case len(formats) == 1:
		return nil, nil
	default:
		return nil, doubt
	}
}

// firstThatFits finds a format in which all cells can be read, for a refusal to suggest.
func (f formatted[F, T]) firstThatFits(formats ...F) (format F, fits bool) {
	for _, format = range formats {
		for c := range f.cells {
			if _, fits = f.parse(c.text, format); !fits {
				break
			}
		}
		if fits {
			break
		}
	}
	return format, fits
}
