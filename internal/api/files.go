package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"skald/internal/spool"
)

// withFileType is a body for a file too large for JSON: the value without its file, and at once the file's bytes.
const withFileType = "application/vnd.skald.with-file"

// carrier is an input or an output that holds such a file.
type carrier interface{ Carried() *spool.File }

// withFile is a body of that type.
type withFile struct{ io.Reader }

func typeOf(body io.Reader) string {
	if _, ok := body.(withFile); ok {
		return withFileType
	}
	return "application/json"
}

func readAnyBody(r *http.Request, in any) error {
	if value, ok := in.(carrier); ok && r.Header.Get("Content-Type") == withFileType {
		return unreadableBody(decodeWithFile(r.Body, value))
	}
	return readBody(r.Body, in)
}

func encodeWithFile(value carrier) (io.Reader, error) {
	file := *value.Carried()
	*value.Carried() = spool.File{}
	line, err := json.Marshal(value)
	*value.Carried() = file
	return withFile{io.MultiReader(bytes.NewReader(line), file.Reader())}, err
}

func decodeWithFile(body io.Reader, value carrier) error {
	decoder := json.NewDecoder(body)
	err := decoder.Decode(value)
	if err == nil {
		*value.Carried(), err = spool.Read(io.MultiReader(decoder.Buffered(), body))
	}
	if err != nil {
		return fmt.Errorf("read a file: %w", err)
	}
	return nil
}

func writeWithFile(w http.ResponseWriter, value carrier) error {
	body, err := encodeWithFile(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", withFileType)
	_, _ = io.Copy(w, body) // a client that has gone cannot be told
	return nil
}
