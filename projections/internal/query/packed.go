package query

import (
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// The options are constant, and so cannot be refused.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
		return decoder
	})
)

// Pack compresses what goes in a BLOB column, and adds a checksum.
func Pack(data []byte) []byte { return packer().EncodeAll(data, nil) }

// Unpack undoes [Pack].
func Unpack(packed []byte) ([]byte, error) {
	data, err := unpacker().DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return data, nil
}
