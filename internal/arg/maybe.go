// Package arg describes what a user can pass in: values that may be unset or
// not known yet, the numbers and words allowed, and the refusal of the rest.
package arg

type presence uint8

const (
	unset presence = iota
	unknown
	set
)

// Maybe is a value that is set, unset (the zero Maybe) or not known yet.
//
// An unknown value is neither set nor unset, since it may turn out to be
// either. A rule that asks IsSet or IsUnset therefore waits for it.
type Maybe[T any] struct {
	value    T
	presence presence
}

// Some is a value that is set.
func Some[T any](value T) Maybe[T] { return Maybe[T]{value: value, presence: set} }

// Unknown is a value that is not known yet.
func Unknown[T any]() Maybe[T] { return Maybe[T]{presence: unknown} }

// Get returns the value, and whether it is set.
func (m Maybe[T]) Get() (T, bool) { return m.value, m.IsSet() }

// Value returns the value, or its zero if it is not set. It is the way past validation.
func (m Maybe[T]) Value() T { return m.value }

// IsSet reports whether there is a known value.
func (m Maybe[T]) IsSet() bool { return m.presence == set }

// IsUnset reports whether there is certainly no value.
func (m Maybe[T]) IsUnset() bool { return m.presence == unset }

// IsUnknown reports whether it is too early to say.
func (m Maybe[T]) IsUnknown() bool { return m.presence == unknown }

// Or returns the value if it is set, else the fallback.
func (m Maybe[T]) Or(fallback T) T {
	if m.IsSet() {
		return m.value
	}
	return fallback
}

// Map converts a value that is set, and keeps any other as it is.
func Map[T, U any](m Maybe[T], convert func(T) U) Maybe[U] {
	if m.IsSet() {
		return Some(convert(m.value))
	}
	return Maybe[U]{presence: m.presence}
}

// All is the values of a list, once every one is known.
func All[T any](elements []Maybe[T]) Maybe[[]T] {
	values := make([]T, len(elements))
	for i, element := range elements {
		if !element.IsSet() {
			return Unknown[[]T]()
		}
		values[i] = element.value
	}
	return Some(values)
}
