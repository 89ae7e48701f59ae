"""What leaves with export and share, and what arrives from a .loamcard file."""

import json
import subprocess
import sys
import unittest
import zipfile

from loam_case import COUNTER, ROOT, LoamCase

OFFICE = """
Class { #name : 'Clients', #superclass : 'AgentWidget', #instVars : [ 'names' ] }
Clients >> initialize [ names := OrderedCollection new ]
Clients >> names [ ^ names ]
Clients >> renderOn: ui [
	ui text: names size printString , ' clients'.
	ui field: 'Name' onSubmit: [ :text | names add: text ] ]

Class { #name : 'Invoices', #superclass : 'AgentWidget', #classVars : [ 'Next' ],
	#classInstVars : [ 'motto' ], #instVars : [ 'clients', 'amounts', 'rule', 'owner', 'logo' ] }
Invoices class >> initialize [ Next := 1 ]
Invoices class >> secret: aString [ Next := motto := aString ]
Invoices >> initialize [ amounts := OrderedCollection new. clients := Clients summon ]
Invoices >> secret: aString [
	amounts add: aString.
	clients names add: aString.
	rule := [ aString ].
	self after: 9 hours send: aString asSymbol ]
Invoices >> owner: aFact [ owner := aFact ]
Invoices >> renderOn: ui [
	ui text: ('{1} invoices for {2} clients, next {3}, {4} rates'
		format: { amounts size. clients names size. Next. Rates size }).
	ui text: 'VAT ' , (AgentKnowledge at: #vatRate ifAbsent: [ 0 ]) printString.
	ui text: 'By ' , owner body printString.
	ui load: [ amounts copy ] show: [ :all | ui text: 'loaded' ] ]
"""
FILL = """
Smalltalk at: #Rates put: (Dictionary new at: 'SECRET' put: 1; yourself).
Smalltalk at: #Unrelated put: 'ELSEWHERE'.
invoices := Invoices summon.
invoices secret: 'SECRET'; owner: (AgentFact key: #name body: 'SECRET').
Invoices secret: 'SECRET'.
AgentFact key: #vatRate body: 987654.
AgentFact key: #diary body: 'ELSEWHERE'.
invoices id
"""


class SharingCase(LoamCase):
    def setUp(self):
        super().setUp()
        self.invoices = self.load(OFFICE, FILL)
        self.loam("press", self.card("Clients"), "Name", "SECRET too")

    def card(self, title):
        (found,) = [card["id"] for card in self.cards() if card["title"] == title]
        return found

    def share(self, *options):
        return self.loam("share", *options, self.invoices, "a.loamcard").stdout

    def files(self):
        with zipfile.ZipFile(self.home / "a.loamcard") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def move_house(self, code="nil"):
        self.environment["LOAM_WORLD"] = "friend.loam"
        self.load(COUNTER, f"Counter summon. {code}")


class ShareTest(SharingCase):
    def test_a_card_whose_list_leaves_without_it_is_named(self):
        heading = "Other cards whose data is partly or wholly included"
        self.assertNotIn(heading, self.share("--with-data", "--dry-run"))
        self.eval(
            f"""(AgentCanvas current cardAt: {self.invoices}) instVarNamed: 'clients'
            put: {{ (AgentCanvas current cardsOf: Clients) first names }}"""
        )
        self.assertRegex(self.share("--with-data", "--dry-run"), heading + r":\s+Clients\n")

    def test_without_data_it_holds_none(self):
        self.eval(f"(AgentCanvas current cardAt: {self.invoices}) reload. nil")
        self.assertEqual(
            self.share(),
            "Cards, without their data:\n  Invoices\n"
            "Linked cards, without their data:\n  Clients\n"
            "Facts that the recipient is asked for:\n  name\n  vatRate\n"
            "Code:\n  Clients\n  Invoices\n",
        )
        self.assertNotRegex(b"".join(self.files().values()), b"SECRET|987654|ELSEWHERE")

    def test_it_arrives_fresh_and_linked_and_asks_for_facts(self):
        self.share()
        self.move_house()
        self.assertIn("asks for facts", self.loam("import", "a.loamcard").stdout)
        invoices, asker = self.card("Invoices"), self.card("Facts Needed")
        self.assertIn("0 invoices for 0 clients, next 1, 0 rates", self.show(invoices))

        self.assertIn("a number", self.loam("press", asker, "vatRate", "lots", status=1).stderr)
        self.loam("press", asker, "vatRate", "23 %")
        self.loam("press", asker, "name", "Ana")
        self.loam("trust", invoices)
        self.loam("press", self.card("Clients"), "Name", "Rui")
        for text in ["0 invoices for 1 clients, next 1", "VAT 23", "By 'Ana'", "loaded"]:
            self.assertIn(text, self.show(invoices))
        self.assertNotIn("Facts Needed", [card["title"] for card in self.cards()])
        self.loam("check")

    def test_facts_that_the_world_has_are_used(self):
        self.share()
        self.move_house("AgentFact key: #NAME body: 'Eva'. AgentFact key: #vatrate body: 6")
        self.assertEqual(self.loam("import", "--trust", "a.loamcard").stdout, "Imported 2 cards.\n")
        self.assertRegex(self.show(self.card("Invoices")), "(?s)VAT 6.*By 'Eva'")
        self.loam("undo")
        self.assertEqual(len(self.cards()), 3)

    def test_a_card_that_cannot_be_set_up_goes_on_waiting(self):
        self.eval(
            "Clients compile: 'initialize names := Array new: (AgentKnowledge at: #size) + 0'"
        )
        self.share()
        self.move_house()
        self.assertIn("still not trusted", self.loam("import", "--trust", "a.loamcard").stderr)
        self.assertIn("#size is unknown", self.loam("trust", "--all", status=1).stderr)
        self.eval("AgentFact key: #size body: 2")
        self.loam("trust", "--all")
        self.assertIn("2 clients", self.show(self.card("Clients")))

    def test_a_group_with_a_routine_and_a_card_found_by_class(self):
        group = self.load(
            """"Counts." Class { #name : 'Tally', #superclass : 'AgentAutomation' }
            Tally >> run [ ^ (AgentCanvas current cardsOf: Clients) first names size ]""",
            """tally := Tally new schedule: (AgentSchedule dailyAtHour: 7 minute: 0); start.
            (AgentCanvas current group: { tally } titled: 'SECRET') id""",
        )
        self.loam("share", group, "a.loamcard")
        self.assertNotIn(b"SECRET", b"".join(self.files().values()))
        self.environment["LOAM_WORLD"] = "empty.loam"
        self.loam("import", "a.loamcard")
        tally = f"(AgentCanvas current cardAt: {self.card('Tally')})"
        answers = self.eval(f"{{ {tally} status. {tally} run. {tally} group notNil }}")
        self.assertEqual(answers, "#(#paused 0 true)")
        self.assertIn("07:00", self.show(self.card("Tally")))

    def test_a_link_in_an_inherited_class_side_slot_is_kept(self):
        desk = self.load(
            """Class { #name : 'Table', #superclass : 'AgentWidget', #classInstVars : [ 'book' ] }
            Table class >> book [ ^ book ]
            Table class >> book: aCard [ book := aCard ]
            Class { #name : 'Desk', #superclass : 'Table' }""",
            "Desk book: (AgentCanvas current cardsOf: Clients) first. Desk summon id",
        )
        self.loam("share", desk, "a.loamcard")
        self.move_house()
        self.loam("import", "--trust", "a.loamcard")
        self.assertEqual(self.eval("Desk book class"), "Clients")

    def test_with_data_it_lists_the_linked_card_and_takes_the_facts(self):
        self.assertEqual(
            self.share("--with-data"),
            "Cards, with all their data:\n  Invoices\n"
            "Linked cards, with all their data:\n  Clients\n"
            "Facts, with their earlier values:\n  name: SECRET\n  vatRate: 987654\n"
            "Variables, with their values:\n  Rates\n  Invoices.Next\n  Invoices.motto\n"
            "Code:\n  Clients\n  Invoices\n",
        )
        self.assertNotIn(b"ELSEWHERE", b"".join(self.files().values()))
        self.move_house()
        self.loam("import", "--trust", "a.loamcard")
        self.assertRegex(
            self.show(self.card("Invoices")), "(?s)1 invoices for 2 clients.*VAT 987654"
        )

    def test_a_deleted_card_stays_behind_and_that_is_listed(self):
        self.eval(f"(AgentCanvas current cardAt: {self.card('Clients')}) delete")
        listing = self.share("--with-data")
        self.assertIn("Left out:\n  Deleted cards", listing)
        self.assertNotIn("off the canvas", listing)

    def test_a_dry_run_only_lists(self):
        self.assertIn("diary: ELSEWHERE", self.loam("export", "--dry-run", "out").stdout)
        self.assertIn("Invoices", self.share("--dry-run"))
        self.assertEqual(list(self.home.glob("out")) + list(self.home.glob("*.loamcard")), [])

    def test_refusals(self):
        for words, cause in [
            ((self.card("diary"), "a.loamcard"), "--with-data"),
            ((99, "a.loamcard"), "no card 99"),
            ((self.invoices, self.world), "is no card file"),
            ((self.invoices, "absent/a.loamcard"), "Cannot write"),
        ]:
            self.assertIn(cause, self.loam("share", *words, status=1).stderr)
        self.loam("check")


class FileTest(SharingCase):
    def setUp(self):
        super().setUp()
        self.share()
        self.move_house()

    def repack(self, files):
        with zipfile.ZipFile(self.home / "b.loamcard", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)

    def assert_refused(self, cause):
        history = self.json("history")
        self.assertIn(cause, self.loam("import", "b.loamcard", status=1).stderr)
        self.assertEqual(self.json("history"), history)

    def test_unpacked_by_another_program_it_is_an_export(self):
        unpack = ["-m", "zipfile", "--extract", "a.loamcard", "unpacked"]
        subprocess.run([sys.executable, *unpack], cwd=self.home, check=True)
        self.assertIn("3 cards", self.loam("import", "unpacked").stdout)

    def test_zipped_again_with_its_folder(self):
        files = {f"Invoices/{name}": data for name, data in self.files().items()}
        self.repack(files | {"__MACOSX/Invoices/src/World/._Clients.class.st": b"\0\5"})
        self.assertIn("3 cards", self.loam("import", "b.loamcard").stdout)

    def test_nothing_is_unpacked_to_disk(self):
        self.repack(self.files() | {"../escaped": b"x", f"{self.home}/escaped": b"x"})
        self.loam("import", "b.loamcard")
        self.assertEqual(list(self.home.rglob("escaped")), [])

    def test_damage(self):
        whole = (self.home / "a.loamcard").read_bytes()
        at = whole.index(b"objects.json") + 70
        flipped = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        for data in [b"", b"Dear friend", whole[: len(whole) // 2], flipped]:
            (self.home / "b.loamcard").write_bytes(data)
            self.assert_refused("damaged, cut short, or not a Loam card")

    def test_too_much(self):
        for extra in [
            {"objects.json": b" " * (40 << 20)},
            {"objects.json": b"[" + b"0," * 5_000_001 + b"0]"},
            {"src/World/Big.class.st": b" " * (3 << 20)},
            {"src/World/Many.st": b"Class { #name : #A, #superclass : #Object }\n" * 2001},
            {f"{number}": b"" for number in range(10_001)},
        ]:
            self.repack(self.files() | extra)
            self.assert_refused("too large")
        slots = {f"s{number}": 1 for number in range(2000)}
        self.repack(
            self.files()
            | {"objects.json": json.dumps([{"id": 1, "class": "Point", "slots": slots}])}
        )
        self.assert_refused("at most 1024")

    def test_too_many_kinds_of_object(self):
        points = [{"id": n, "class": "Point", "slots": {f"s{n}": 1}} for n in range(1, 5002)]
        self.repack(self.files() | {"objects.json": json.dumps(points)})
        self.assert_refused("at most 5000 kinds")

    def test_a_misspelt_card_is_not_left_out_in_silence(self):
        files = self.files()
        self.repack(files | {"world.json": files["world.json"].replace(b'"card"', b'"Card"', 1)})
        self.assert_refused("cannot be Card/1")

    def test_a_newer_format(self):
        files = self.files()
        world = json.loads(files["world.json"]) | {"loamExport": 3}
        self.repack(files | {"world.json": json.dumps(world)})
        self.assert_refused("Update Loam")

    def test_the_sample_of_format_2(self):
        """It is never made again."""
        self.loam("import", ROOT / "tests/store/samples/format-2.loamcard")
        self.loam("press", self.card("Facts Needed"), "vatRate", "23")
        self.loam("trust", "--all")
        self.assertRegex(self.show(self.card("Invoices")), "(?s)0 invoices for 0 clients.*VAT 23")


if __name__ == "__main__":
    unittest.main()
