"""File cards: adding, reading, replacing and keeping them."""

import os
import unittest

from file_case import FileCase
from samples import AMBIGUOUS, NEWER_STATEMENT, STATEMENT, TOTAL, png, workbook

AMOUNTS = "file rows collect: [ :row | row at: 'Amount' ]"
FIRST_DATE = "(file rows first at: 'Date')"


class Adding(FileCase):
    def test_a_table_has_typed_rows(self):
        card = self.add("bank.csv", STATEMENT + "2026-01-15,,7\n")
        self.assertEqual([(c["kind"], c["title"]) for c in self.cards()], [("file", "bank.csv")])
        self.assertEqual(self.send(card, "file columns"), "#('Date' 'Payee' 'Amount')")
        self.assertEqual(self.send(card, AMOUNTS), "#(-800.0 -4.5 7)")
        self.assertEqual(self.send(card, f"{FIRST_DATE} = '2026-01-13' asDate"), "true")
        self.assertEqual(self.send(card, "file rows last at: 'Payee'"), "nil")
        self.assertIn('"2026-01-14" | "Café" | "-4.50"', self.show(card))

    def test_times_keep_their_offset(self):
        card = self.add("log.csv", "Date,Level\n2026-03-01T09:30:05+02:00,1\n")
        self.assertEqual(self.send(card, FIRST_DATE), "2026-03-01T09:30:05+02:00")

    def test_a_workbook_has_sheets(self):
        book = workbook(
            Spent=[("Payee", "Amount"), ("Rent", 800)], Saved=[("Pot", "Sum"), ("A", 5)]
        )
        card = self.add("book.xlsx", book)
        self.assertEqual(self.send(card, "file sheetNames"), "#('Spent' 'Saved')")
        self.assertEqual(self.send(card, AMOUNTS), "#(800)")
        self.assertEqual(self.send(card, "(file rowsOfSheet: 'Saved') first at: 'Sum'"), "5")
        self.assertEqual(self.send(card, "file contents lines first"), "'Payee,Amount'")
        self.assertIn("Its sheets are", self.send_error(card, "file rowsOfSheet: 'Lost'"))
        self.assertRegex(self.show(card), r'(?s)tab "Spent".*Rent.*tab "Saved"')

    def test_json_is_read_and_previewed_by_its_shape(self):
        card = self.add("data.json", f'{{"many":{list(range(1000))},"last":"a \\"]\\" b"}}')
        self.assertEqual(self.send(card, "(file json at: 'many') size"), "1000")
        self.assertRegex(self.show(card), r"2,\\n +…\\n +\],\\n +\"last\": \"a")
        self.assertIn("not a list of objects", self.send_error(card, "file rows"))
        card = self.add("list.json", '[{"Amount": 1}, {"Amount": 2, "Note": "x"}]')
        self.assertEqual(self.send(card, "file columns"), "#('Amount' 'Note')")
        self.assertEqual(self.send(card, AMOUNTS), "#(1 2)")

    def test_markdown_flows_but_its_code_and_lists_do_not(self):
        full = "word " * 12 + "end"
        shown = self.show(self.add("a.md", f"{full}\nmore\n- item\n```\n{full}\ncode\n```"))
        self.assertRegex(shown, r"end more\\n- item\\n.*end\\ncode")

    def test_the_contents_say_more_than_the_name(self):
        for name, contents, expected in (
            ("export.xls", "Payee\tAmount\nRent\t800\n", "#csv"),
            ("export.txt", "Payee\tAmount\r\nRent\t800\r\n".encode("utf-16"), "#csv"),
            ("export.csv", workbook(One=[("A", "B"), (1, 2)]), "#xlsx"),
            ("letter.txt", "Dear all, hello\nWell, goodbye\n", "#text"),
            ("code.c", "f(a,b);\ng(c,d);\n", "#text"),
            ("download", '{"a": 1}', "#json"),
            ("NOTES.MD", "# Title", "#markdown"),
            ("picture.csv", png(2, 2), "#image"),
            ("archive.bin", bytes(range(256)), "#other"),
        ):
            with self.subTest(name):
                card = self.add(name, contents)
                self.assertEqual(self.send(card, "file format"), expected)
                self.show(card)

    def test_what_was_left_out_or_not_understood_is_said(self):
        rows = "".join(f"2026-01-{day},A,{day}\n" for day in range(13, 23))
        self.save("bank.csv", f"My Bank\n\nDate,Payee,Amount\n{rows}2026-01-30,B,pending\n")
        for said in (self.loam("add", "bank.csv").stderr, self.show(1)):
            self.assertIn("1 cell in “Amount” was kept as text: pending", said)
            self.assertIn("left out as a title or total: My Bank", said)

    def test_several_files_are_one_action_or_none(self):
        self.save("a.csv", STATEMENT)
        self.assertIn("Cannot add b.json: ", self.refusal("b.json", '{"a": ', "a.csv"))
        self.assertEqual(self.cards(), [])
        self.assertEqual(self.loam("add", "a.csv", self.save("b.txt", "Hi")).stdout, "1\n2\n")
        self.loam("undo")
        self.assertEqual(self.cards(), [])

    def test_a_refusal_names_the_cause(self):
        (self.home / "folder").mkdir()
        os.truncate(self.home / self.save("huge.csv", "a"), 200_000_001)
        for name, cause in (
            ("missing.csv", "no such file"),
            ("folder", "a folder"),
            ("huge.csv", "too large"),
            (self.save("empty.txt", ""), "empty"),
            (self.save("binary.csv", bytes(range(256))), "text"),
            (self.save("cut.xlsx", workbook(One=[("A",), (1,)])[:90]), "damaged|cut"),
        ):
            with self.subTest(name):
                said = self.loam("add", name, status=1).stderr
                self.assertRegex(said, f"Cannot add {name}: .*({cause})")

    def test_rows_that_would_fill_the_memory_are_refused(self):
        card = self.add("long.csv", "Level\n" + "1\n" * 4_000_001)
        self.assertIn("too many cells", self.send_error(card, "file rows"))

    def test_wrong_usage(self):
        name = self.save("a.csv", STATEMENT)
        self.assertIn("FILE is missing", self.loam("add", status=2).stderr)
        self.assertIn("day-first", self.loam("add", "--dates", "us", name, status=2).stderr)
        self.loam("add", "--replace", 1, name, name, status=2)

    def test_code_cannot_make_one_or_spoil_what_others_read(self):
        card = self.add("bank.csv", STATEMENT)
        self.assertIn("dropping a file", self.eval_error("AgentFile new rows"))
        for code in ("file rows first at: 'Amount' put: 0", "file bytes at: 1 put: 0"):
            self.assertIn("read-only", self.send_error(card, code))
        self.assertEqual(self.send(card, f"file rows swap: 1 with: 2. {AMOUNTS}"), "#(-800.0 -4.5)")
        card = self.add("a.json", '{"a": [1]}')
        self.assertIn("read-only", self.send_error(card, "(file json at: 'a') at: 1 put: 2"))


class Asking(FileCase):
    def test_ambiguous_dates_are_text_until_the_card_is_answered(self):
        said = self.loam("add", self.save("bank.csv", AMBIGUOUS)).stderr
        self.assertRegex(said, "Day and month cannot be told apart.*01/02/2026.*--dates")
        self.assertIn("Day and month cannot be told apart", self.show(1))
        self.assertEqual(self.send(1, FIRST_DATE), "'01/02/2026'")
        for guess in ("asDate", "monthIndex"):
            self.assertIn("ambiguous", self.send_error(1, f"{FIRST_DATE} {guess}"))
        self.assertNotIn("told apart", self.loam("press", 1, "Month First").stdout)
        self.assertEqual(self.send(1, FIRST_DATE), "2 January 2026")
        self.loam("undo")
        self.loam("press", 1, "Day First")
        self.assertEqual(self.send(1, FIRST_DATE), "1 February 2026")

    def test_an_answer_holds_for_the_next_version(self):
        ran = self.loam("add", "--dates", "day-first", self.save("bank.csv", AMBIGUOUS))
        self.assertEqual(ran.stderr, "")
        self.add("bank.csv", AMBIGUOUS.replace("01/02", "05/06"), "--replace", 1)
        self.assertEqual(self.send(1, FIRST_DATE), "5 June 2026")

    def test_an_answer_that_a_version_contradicts_is_asked_again(self):
        unclear = "Date;Amount\n01/02/2026;1.234\n"
        self.add("a.csv", unclear, "--dates", "month-first", "--decimals", "point")
        answers = "{ file dateOrder. file decimalMark }"
        self.add("a.csv", "Date;Amount\n01/13/2026;1.5\n", "--replace", 1)
        self.assertEqual(self.send(1, answers), "#(#monthFirst $.)")
        self.add("a.csv", "Date;Amount\n13/01/2026;1,5\n", "--replace", 1)
        self.assertEqual(self.send(1, answers), "#(nil nil)")
        self.assertIn(
            "told apart", self.loam("add", "--replace", 1, self.save("a.csv", unclear)).stderr
        )

    def test_so_is_an_ambiguous_decimal_mark(self):
        text = "Payee\tAmount\nA\t1.234\nB\t5,678\n"
        card = self.add("sums.tsv", text)
        self.assertIn("ambiguous", self.send_error(card, f"({AMOUNTS}) sum"))
        self.loam("press", card, "Decimal Comma")
        self.assertEqual(self.send(card, AMOUNTS), "#(1234 5.678)")
        card = self.add("sums.tsv", text, "--decimals", "point")
        self.assertEqual(self.send(card, AMOUNTS), "#(1.234 5678)")


class Keeping(FileCase):
    def setUp(self):
        super().setUp()
        self.add("bank.csv", STATEMENT)
        self.load(TOTAL, "(Total new file: (AgentCanvas current cardAt: 1)) summon")

    def test_a_new_version_reaches_its_readers_and_is_one_undo(self):
        self.assertEqual(self.add("bank (1).csv", NEWER_STATEMENT, "--replace", 1), 1)
        self.assertIn("1595.5", self.show(2))
        self.assertEqual(self.json("history")[0]["summary"], "Replaced ‘bank.csv’")
        self.loam("undo")
        self.assertIn("-804.5", self.show(2))
        self.assertEqual(self.send(1, "file name"), "'bank.csv'")
        self.loam("redo")
        self.assertIn("1595.5", self.show(2))

    def test_a_routine_hears_of_a_new_version(self):
        self.load(
            "Class { #name : 'Watch', #superclass : 'AgentAutomation' }\n"
            "Watch >> run [ Smalltalk at: #Rows put: (AgentCanvas current cardAt: 1) rows size ]",
            "file := AgentCanvas current cardAt: 1. "
            "Watch new schedule: (AgentSchedule whenChanged: file); start",
        )
        self.add("bank.csv", NEWER_STATEMENT, "--replace", 1)
        self.loam("run", "--once")
        self.assertEqual(self.eval("Rows"), "3")

    def test_a_version_that_does_not_fit_is_refused_or_remarked_on(self):
        self.assertIn("different kind", self.refusal("a.png", png(2, 2), "--replace", 1))
        self.assertIn("not a file", self.refusal("a.csv", STATEMENT, "--replace", 2))
        self.assertIn("empty", self.refusal("a.csv", "", "--replace", 1))
        self.assertIn("-804.5", self.show(2))
        said = self.loam("add", "--replace", 1, self.save("a.csv", "Day,Amount\nx,1\n")).stderr
        self.assertIn("no column “Date”, “Payee”", said)

    def test_it_survives_export_and_import(self):
        self.add("unclear.csv", AMBIGUOUS, "--dates", "month-first")
        self.loam("export", "out")
        self.environment["LOAM_WORLD"] = str(self.home / "other.loam")
        self.loam("import", "out")
        self.assertIn("-804.5", self.show(2))
        self.assertEqual(self.send(1, "file bytes size"), str(len(STATEMENT.encode())))
        self.assertEqual(self.send(3, FIRST_DATE), "2 January 2026")
        self.loam("check")

    def test_making_rows_gives_a_turn_more_time_but_not_for_ever(self):
        endless = "[ AgentCanvas current cards first copy rows ] repeat"
        self.assertIn("Deadline", self.eval_error(endless, "--timeout", 0.1))

    def test_the_world_holds_the_bytes_and_not_the_rows(self):
        text = STATEMENT + "".join(f"2026-01-13,Shop {row},{row}.25\n" for row in range(20000))
        self.add("bank.csv", text, "--replace", 1)
        self.assertEqual(self.send(1, "file rows size"), "20002")
        self.assertIn("1.999941955e8", self.show(2))
        self.assertLess(self.world.stat().st_size, 1.5 * len(text))


if __name__ == "__main__":
    unittest.main()
