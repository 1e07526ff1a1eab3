package fault

// Way is one way on from a refusal that is really a question: the same request again, with one more field.
type Way struct {
	Label        string
	Field, Value string
}

// Or adds a way on, which a page offers as a button.
func (e *Error) Or(way Way) *Error {
	e.Ways = append(e.Ways, way)
	return e
}
