"""Groups messages into threads: by References and In-Reply-To, then by subject."""

from collections import Counter
from collections.abc import Iterable

from textsum.readers.conversation.mail.message import Message, strip_reply_prefixes

NO_SUBJECT = "(no subject)"

type Node = int | str
"""A message's index, or a Message-ID."""


def group_threads(messages: Iterable[Message]) -> dict[str, list[Message]]:
    """Return each thread under a unique name. Threads and their messages are in date order."""
    messages = _sort_by_date(_drop_duplicates(messages))
    parents: dict[Node, Node] = {}
    index_by_subject: dict[str, int] = {}
    seen_ids: set[str | None] = set()
    for index, message in enumerate(messages):
        subject = strip_reply_prefixes(message.subject)
        links: list[Node] = [*filter(None, [message.message_id, *message.references])]
        # List archives remove `Re:`.
        is_reply = subject != message.subject or bool(message.references)
        is_orphan_reply = is_reply and seen_ids.isdisjoint(message.references)
        if is_orphan_reply and subject.casefold() in index_by_subject:
            links.append(index_by_subject[subject.casefold()])
        for link in links:
            parents[_find_root(parents, index)] = _find_root(parents, link)
        index_by_subject[subject.casefold()] = index
        seen_ids.add(message.message_id)
    threads: dict[Node, list[Message]] = {}
    for index, message in enumerate(messages):
        threads.setdefault(_find_root(parents, index), []).append(message)
    return _name_threads(threads.values())


def _drop_duplicates(messages: Iterable[Message]) -> list[Message]:
    """An export holds a message once for each label or list that it was delivered to."""
    unique_messages = {
        (message.message_id or index, message.body): message
        for index, message in enumerate(messages)
    }
    return list(unique_messages.values())


def _sort_by_date(messages: list[Message]) -> list[Message]:
    """A message without a date stays after the one before it."""
    timestamp = 0.0
    timestamps = [timestamp := message.timestamp or timestamp for message in messages]
    return [messages[index] for index in sorted(range(len(messages)), key=timestamps.__getitem__)]


def _find_root(parents: dict[Node, Node], node: Node) -> Node:
    """Union-find with path halving."""
    while (parent := parents.get(node, node)) != node:
        parents[node] = node = parents.get(parent, parent)
    return node


def _name_threads(threads: Iterable[list[Message]]) -> dict[str, list[Message]]:
    named_threads: dict[str, list[Message]] = {}
    subject_counts: Counter[str] = Counter()
    for thread in threads:
        name = subject = strip_reply_prefixes(thread[0].subject) or NO_SUBJECT
        while name in named_threads:
            subject_counts[subject] += 1
            name = f"{subject} ({subject_counts[subject] + 1})"
        named_threads[name] = thread
    return named_threads
