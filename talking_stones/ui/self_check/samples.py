"""One word list in each kind of file that has a library of its own to read it."""

import io
import zipfile

WORDS = ("fusée", "château", "éléphant", "fenêtre", "île", "araignée")


def word_lists() -> dict[str, bytes]:
    paragraphs = "".join(f"<w:p><w:r><w:t>{word}</w:t></w:r></w:p>" for word in WORDS)
    word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{word}"><w:body>{paragraphs}</w:body></w:document>'
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in WORDS)
    spreadsheet = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f'<table:table table:name="Mots">{rows}</table:table>',
    }
    return {
        "mots.txt": "\r\n".join(WORDS).encode("cp1252"),
        "mots.md": "".join(f"- **{word}**\n" for word in WORDS).encode(),
        "mots.docx": _zipped({"word/document.xml": document}),
        "mots.ods": _zipped(spreadsheet),
    }


def _zipped(parts: dict[str, str]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()
