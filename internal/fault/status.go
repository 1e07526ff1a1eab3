package fault

import "net/http"

var statuses = map[Code]int{
	Usage:       http.StatusBadRequest,
	Stranger:    http.StatusUnauthorized,
	Forbidden:   http.StatusForbidden,
	UnknownName: http.StatusNotFound,
	Duplicate:   http.StatusConflict,
	Stale:       http.StatusConflict,
	TooLarge:    http.StatusRequestEntityTooLarge,
	Malformed:   http.StatusUnprocessableEntity,
	Impossible:  http.StatusUnprocessableEntity,
	Ambiguous:   http.StatusUnprocessableEntity,
	TooOften:    http.StatusTooManyRequests,
	Unavailable: http.StatusServiceUnavailable,
}

// Status returns the HTTP status that answers an error.
func Status(err error) int {
	if status, ok := statuses[CodeOf(err)]; ok {
		return status
	}
	return http.StatusInternalServerError
}
