"""From a fragment of any format to blocks with their speakers."""

from textsum.corpus.config import PipelineConfig
from textsum.corpus.fragments import Fragment
from textsum.document import Block, Role
from textsum.language.speakers import find_turns
from textsum.readers.text.parsing import parse_text
from textsum.segmentation.block_table import BlockTable

_ONLY_CODE_ROLE = bytes(code * (code == Role.CODE) for code in range(256))


def extract_blocks(fragment: Fragment, config: PipelineConfig, is_single_input: bool) -> BlockTable:
    body = fragment.get_body()
    if isinstance(body, str):
        blocks = parse_text(
            body,
            fragment.language,
            config.unit,
            prefers_lines=config.prefers_lines and is_single_input,
            layout=fragment.layout,
            first_line=fragment.first_line,
        )
    else:
        blocks = BlockTable.from_blocks(body, keeps_code=config.keeps_code)
    if config.unit == "line":
        roles = (
            blocks.roles if config.grouping.group_by else blocks.roles.translate(_ONLY_CODE_ROLE)
        )
        return blocks._replace(roles=roles, unit="line", starts_paragraph=bytes(len(roles)))
    has_speakers = any(block.speaker for block in blocks.attributes.values())
    if fragment.may_have_speakers and not has_speakers and blocks.unit != "record":
        _assign_speakers(blocks)
    return blocks


def _assign_speakers(blocks: BlockTable) -> None:
    """If the body is a conversation, move each turn's label from its text to its attributes."""
    texts, indices = blocks.texts, range(len(blocks.texts))
    body_indices = [i for i in indices if not blocks.roles[i]] if any(blocks.roles) else indices
    turns = find_turns(texts if body_indices is indices else [texts[i] for i in body_indices])
    for body_index, (speaker, label_length) in turns.items():
        index = body_indices[body_index]
        label, text = texts[index][:label_length], texts[index][label_length:]
        if not text:
            label, text, blocks.roles[index] = "", label, Role.BOILERPLATE
        texts[index] = text
        blocks.attributes[index] = Block(text, speaker=speaker, label=label)
