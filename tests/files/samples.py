"""Files of each kind, made from nothing but the standard library."""

import io
import random
import struct
import zipfile
import zlib

STATEMENT = "Date,Payee,Amount\n2026-01-13,Rent,-800.00\n2026-01-14,Café,-4.50\n"
NEWER_STATEMENT = STATEMENT + "2026-02-01,Salary,2400.00\n"
AMBIGUOUS = "Date,Amount\n01/02/2026,3\n03/04/2026,4\n"

TOTAL = """
Class { #name : 'Total', #superclass : 'AgentWidget', #instVars : [ 'file' ] }
Total >> file: aFile [ file := aFile ]
Total >> renderOn: ui [ ui hero: (file rows sum: [ :row | row at: 'Amount' ]) ]
"""


def png(width, height, noisy=False):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    noise = random.Random(1)
    rows = [noise.randbytes(3 * width) if noisy else b"\x35\x84\xe4" * width for _ in range(height)]
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 1))
        + chunk(b"IEND", b"")
    )


def size_of(picture):
    """The width and height of a PNG or a baseline JPEG."""
    if picture.startswith(b"\x89PNG"):
        return struct.unpack(">II", picture[16:24])
    return struct.unpack_from(">HH", picture, picture.index(b"\xff\xc0") + 5)[::-1]


def pdf(*pages):
    """Each page is a line of text, or nothing."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for text in pages:
        stream = f"BT /F 24 Tf 60 760 Td ({text}) Tj ET"
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F 3 0 R >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    out, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(out):010} 00000 n \n"
        out += f"{number} 0 obj\n{body}\nendobj\n"
    count = len(objects) + 1
    end = f"trailer\n<< /Size {count} /Root 1 0 R >>\nstartxref\n{len(out)}\n%%EOF\n"
    return f"{out}xref\n0 {count}\n{table}{end}".encode()


def workbook(**sheets):
    """Each sheet is rows of texts and numbers."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    out, names, links = io.BytesIO(), "", ""
    with zipfile.ZipFile(out, "w") as archive:
        for number, (name, rows) in enumerate(sheets.items(), 1):
            path = f"worksheets/sheet{number}.xml"
            names += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
            links += f'<Relationship Id="r{number}" Type="{office}/worksheet" Target="{path}"/>'
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            archive.writestr(f"xl/{path}", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
        archive.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="{office}"><sheets>{names}</sheets></workbook>'
        )
        book = f'<Relationship Id="r" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{book}</Relationships>")
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
    return out.getvalue()
