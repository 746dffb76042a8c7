"""The first bytes of the containers that several formats share."""

ZIP_SIGNATURE = b"PK\3\4"
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
