package store

import (
	"bytes"
	"fmt"

	"github.com/klauspost/compress/zstd"

	"skald/events"
)

// A message is lines of JSON. Only a command that would not fit so, such as the import of a long sheet, is compressed.
const (
	maxCommand = 512 << 20
	zstdMagic  = "\x28\xb5\x2f\xfd"
)

func pack(lines []byte) ([]byte, error) {
	if len(lines) <= maxMessage {
		return lines, nil
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression))
	if err != nil {
		return nil, err
	}
	packed := packer.EncodeAll(lines, nil)
	if len(packed) > maxMessage {
		return nil, ErrTooLarge
	}
	return packed, nil
}

func unpack(message []byte) ([]byte, error) {
	if !bytes.HasPrefix(message, []byte(zstdMagic)) {
		return message, nil
	}
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxCommand))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	lines, err := unpacker.DecodeAll(message, nil)
	if err != nil {
		return nil, fmt.Errorf("%w: a message cannot be unpacked: %w", events.ErrDamaged, err)
	}
	return lines, nil
}
