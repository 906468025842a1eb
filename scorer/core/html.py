"""A document as HTML in ASCII, which shows rightly by itself or inside any page."""

from scorer.core.checks import visible
from scorer.core.document import (
    Alert,
    Block,
    Cell,
    Document,
    Heading,
    Notes,
    Paragraph,
    Table,
    Title,
    Words,
    after_lead,
    text_of,
    title_text,
)


def to_html(document: Document, with_tones: bool = False) -> str:
    """`with_tones` gives each cell its tone as a class."""
    return "".join(f"{html}\n" for block in document if (html := _block(block, with_tones)))


def _block(block: Block, with_tones: bool = False) -> str:
    match block:
        case Title():
            return _element("h2", title_text(block))
        case Heading(text):
            return _element("h3", text)
        case Paragraph(text, lead):
            start = _element("strong", lead) + after_lead(block) if lead else ""
            return f"<p>{start}{escaped(text)}</p>"
        case Alert(title, message):
            return f"<blockquote>{_block(Paragraph(message, f'Critical warning: {title}.'))}</blockquote>"
        case Notes(lines):
            return f"<ul>{''.join(_element('li', f'Note: {line}') for line in lines)}</ul>" if lines else ""
        case Table(header, rows):
            head = "".join(_element("th", name) for name in header)
            body = ("".join(_cell(cell, with_tones) for cell in row) for row in rows)
            return (
                "<table>\n" + "".join(f"<tr>{row}</tr>\n" for row in (head, *body)) + "</table>"
                if rows
                else ""
            )


def _cell(cell: Cell, with_tone: bool) -> str:
    tone = f' class="{cell.tone}"' if with_tone and isinstance(cell, Words) and cell.tone else ""
    return f"<td{tone}>{escaped(text_of(cell))}</td>"


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{escaped(text)}</{tag}>"


def escaped(text: str) -> str:
    """The module `html` would bring its table of entities into the browser's download."""
    return "".join(
        sign if sign.isascii() and sign not in "&<>" else f"&#{ord(sign)};" for sign in visible(text)
    )
