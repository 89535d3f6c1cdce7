package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// From the WebAssembly binary format.
const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	opI32Const       = 0x41
	opEnd            = 0x0b
)

var errUnknownLayout = errors.New("the wasm is not laid out as expected")

// joinSegments gives a module the same initial memory in a single data segment.
// Go's linker cuts it into 100,000 segments to leave out runs of zeros. But zeros
// compress to almost nothing, while the segments' addresses still take 120 KB.
//
// A module with a DataCount section is returned unchanged, because its code may
// refer to segments by their numbers.
func joinSegments(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	out := bytes.Clone(in.Next(headerSize))
	for in.Len() > 0 {
		id, _ := in.ReadByte()
		if id == dataCountSection {
			return module, nil
		}
		section, err := readSized(in)
		if err == nil && id == dataSection {
			section, err = joinData(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func joinData(in *bytes.Buffer) ([]byte, error) {
	_, _ = binary.ReadUvarint(in) // how many segments follow
	var memory []byte
	for in.Len() > 0 {
		start := in.Next(2)
		address, err := binary.ReadUvarint(in)
		if err != nil || !bytes.Equal(start, []byte{0, opI32Const}) || !bytes.Equal(in.Next(1), []byte{opEnd}) {
			return nil, errUnknownLayout
		}
		content, err := readSized(in)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory), nil
}

func readSized(in *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(in)
	if err != nil || size > uint64(in.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return in.Next(int(size)), nil
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
