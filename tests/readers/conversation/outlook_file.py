"""Writes a minimal Outlook message, by [MS-CFB] and [MS-OXMSG]."""

import struct
from datetime import UTC, datetime

SECTOR_BYTES, MINI_SECTOR_BYTES = 512, 64
FREE, END_OF_CHAIN, FAT_SECTOR = -1, -2, -3
STORAGE, STREAM, ROOT = 1, 2, 5
SUBMIT_TIME = datetime(2027, 1, 4, 9, tzinfo=UTC) - datetime(1601, 1, 1, tzinfo=UTC)


def build_outlook_file(properties):
    """Return a message with one attachment. `properties` maps a tag in hex to a str or bytes."""
    streams = {
        f"__substg1.0_{tag}": value.encode("utf-16-le") if isinstance(value, str) else value
        for tag, value in properties.items()
    }
    ticks = int(SUBMIT_TIME.total_seconds()) * 10**7
    integers = [(0x40, 0x0039, ticks), (3, 0x3FFD, 1252), (3, 0x3FDE, 65001)]
    table = b"".join(struct.pack("<HH4xQ", *entry) for entry in integers)
    streams["__properties_version1.0"] = bytes(32) + table
    mini_stream, mini_fat, entries = b"", [], []
    for index, (name, data) in enumerate(streams.items(), 1):
        start = append_chain(mini_fat, data, MINI_SECTOR_BYTES)
        entries.append(pack_entry(name, STREAM, start, len(data), sibling=index + 1))
        mini_stream += pad(data, MINI_SECTOR_BYTES)
    entries.append(pack_entry("__attach_version1.0_#00000000", STORAGE, 0, 0))
    fat = [FAT_SECTOR, END_OF_CHAIN]
    root = pack_entry("Root Entry", ROOT, append_chain(fat, mini_stream), len(mini_stream), child=1)
    directory = b"".join([root, *entries])
    directory_start = append_chain(fat, directory)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10i", 62, 3, 0xFFFE, 9, 6, 0, 1, directory_start, 0, 4096, 1, 1, END_OF_CHAIN, 0, 0
    )
    tables = (struct.pack(f"<{len(table)}i", *table) for table in (fat, mini_fat))
    sectors = [data.ljust(SECTOR_BYTES, b"\xff") for data in (header, *tables)]
    return b"".join([*sectors, pad(mini_stream), pad(directory)])


def pad(data, sector_bytes=SECTOR_BYTES):
    return data + bytes(-len(data) % sector_bytes)


def append_chain(table, data, sector_bytes=SECTOR_BYTES):
    """Allocate consecutive sectors for `data` in `table`, and return the index of the first."""
    start = len(table)
    table += [*range(start + 1, start + len(pad(data, sector_bytes)) // sector_bytes), END_OF_CHAIN]
    return start


def pack_entry(name, kind, start, size, sibling=FREE, child=FREE):
    encoded_name = f"{name}\0".encode("utf-16-le")
    fields = (encoded_name, len(encoded_name), kind, 1, FREE, sibling, child, start, size)
    return struct.pack("<64sHBB3i36xiQ", *fields)
