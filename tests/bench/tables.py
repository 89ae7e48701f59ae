#!/usr/bin/python3
"""Times the reading of a bank statement, beside Python's csv module.

Python is told the format, and is timed splitting alone and also converting the dates and numbers.
Loam finds out the encoding, separator, header and types.

meson test -C _build --benchmark tables
"""

import csv
import datetime
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

HEADER = ["Date", "Description", "Category", "Account", "Amount", "Balance"]
PAYEES = ["Corner Café", "Rent, monthly", "Salary", "Book shop", "Railway ticket 2nd class"]


def statement(count):
    draw = random.Random(1)
    for number in range(count):
        day = datetime.date(2015, 1, 1) + datetime.timedelta(number * 3650 // count)
        amounts = [f"{draw.uniform(-5000, 5000):.2f}" for _ in range(2)]
        kind = draw.choice(["Food", "Home", "Fun"])
        yield [str(day), draw.choice(PAYEES), kind, f"00{draw.randrange(9999)}", *amounts]


def write_csv(path, count):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(HEADER)
        csv.writer(file).writerows(statement(count))


def write_xlsx(path, count):
    def row(texts, numbers=()):
        cells = [f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts]
        cells += [f"<c><v>{number}</v></c>" for number in numbers]
        return f"<row>{''.join(cells)}</row>"

    def link(kind, target):
        return f'<R><Relationship Id="1" Type="x/{kind}" Target="{target}"/></R>'

    rows = "".join(row(cells[:4], cells[4:]) for cells in statement(count))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", link("officeDocument", "book.xml"))
        archive.writestr("_rels/book.xml.rels", link("worksheet", "sheet.xml"))
        archive.writestr("book.xml", '<workbook><sheet name="Data" id="1"/></workbook>')
        archive.writestr("sheet.xml", f"<sheetData>{row(HEADER)}{rows}</sheetData>")


def convert(rows):
    day = datetime.date.fromisoformat
    return [(day(a), b, c, d, float(e), float(f)) for a, b, c, d, e, f in rows]


def time_python(path, collect):
    def once():
        start = time.process_time()
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.reader(file)
            next(rows)
            collect(rows)
        return time.process_time() - start

    return min(once() for _ in range(3))


def time_loam(path, count):
    rows, seconds = subprocess.check_output([sys.argv[1], path]).split()
    assert int(rows) == count
    return float(seconds)


with tempfile.TemporaryDirectory() as folder:
    for count in (100_000, 1_000_000):
        path = Path(folder, "statement.csv")
        write_csv(path, count)
        loam = time_loam(path, count)
        split, typed = time_python(path, list), time_python(path, convert)
        print(
            f"CSV, {count:,} rows: {loam * 1000:.0f} ms; {loam / split:.2f} of Python's splitting,"
            f" {loam / typed:.2f} of its splitting and converting"
        )
    path = Path(folder, "statement.xlsx")
    write_xlsx(path, 100_000)
    print(f"xlsx, 100,000 rows: {time_loam(path, 100_000) * 1000:.0f} ms")
