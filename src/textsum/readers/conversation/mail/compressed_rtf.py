"""The compression that Outlook applies to an RTF body ([MS-OXRTFCP])."""

from textsum.io.limits import check_size

_HEADER_BYTES, _WINDOW_BYTES, _MAX_EXPANSION = 16, 4096, 8
_DICTIONARY = (
    rb"{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript "
    rb"\fdecor MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0"
    b"\r\n"
    rb"\par \pard\plain\f0\fs20\b\i\u\tab\tx"
)


def decompress_rtf(data: bytes) -> bytes:
    """Return the RTF in `data`. Raises `IndexError` if it is truncated or damaged."""
    if data[8:12] == b"MELA":  # stored without compression
        return data[_HEADER_BYTES:]
    check_size(_MAX_EXPANSION * len(data))
    output, offset = bytearray(_DICTIONARY), _HEADER_BYTES
    while True:
        flags, offset = data[offset], offset + 1
        for bit in range(8):
            if not flags >> bit & 1:
                output.append(data[offset])
                offset += 1
                continue
            position, length = divmod(data[offset] << 8 | data[offset + 1], 16)
            offset += 2
            if not (distance := (len(output) - position) % _WINDOW_BYTES):
                return bytes(output[len(_DICTIONARY) :])
            for _ in range(length + 2):  # the copy may overlap its source
                output.append(output[-distance])
