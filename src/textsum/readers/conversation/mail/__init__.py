"""Mail: MIME messages, mbox files, Outlook items and threads pasted as plain text."""
