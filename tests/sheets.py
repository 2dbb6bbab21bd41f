"""Spreadsheets and archives for tests."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

DESIGNERS = """\
My Marsh Set (v3),,,,,,,
,,,,,,,
#,Effect,Card Name,🔷,⚔️,❤️,🛡️,Notes
1,Guard. On Play: Summon a Reedling.,Marsh Warden,4,2,5,-,too strong?
2,-,Reedling,1,1,1,-,
,,,,,,,
3,Gaurd,Typo Toad,2,2,2,-,
4,-,Eel Spear,2,3,-,2,
5,End of Turn: Heal your hero for 1.,Bog Lamp,2,-,-,-,
,,Total,11,,,,
"""


def workbook(tabs, prepare=lambda book: None):
    book, buffer = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    prepare(book)
    book.save(buffer)
    return buffer.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
