"""Records are edited like a spreadsheet, with real keys and clicks."""

import json
import unittest

from window_case import WindowCase

PANTRY = """
Class { #name : 'Pantry', #superclass : 'AgentWidget', #instVars : [ 'jars' ] }
Pantry >> initialize [ super initialize. jars := OrderedCollection new ]
Pantry >> jars [ ^ jars ]
Pantry >> add: name count: count [
	jars add: (Dictionary new at: 'Name' put: name; at: 'Count' put: count; yourself) ]
Pantry >> renderOn: ui [ (ui records: jars fields: { %s }) totals: #('Count') ]
"""
PLAIN = "'Name' -> #text. 'Count' -> #integer"
THREE = "add: 'Rice' count: 3; add: 'Flour' count: 1; add: 'Salt' count: 2"
IT = "(AgentCanvas current cardsOf: Pantry) first"


class Records(WindowCase):
    def show(self, fields=PLAIN, fill=THREE):
        self.prepare(PANTRY % fields, f"Pantry new {fill}; summonAt: 0 @ 0")
        self.window = self.open("--allow-clients")
        self.window.card("Pantry")
        return self.window

    def click_cell(self, text):
        self.window.click(self.window.find(text, ("label",)))

    def wait_for_cursor(self, name):
        self.window.wait_for_state(self.window.find(name), "focused")

    def enter_grid(self):
        self.click_cell("Rice")
        self.wait_for_cursor("Name, row 1: Rice")

    def wait_for_rows(self, rows, keys="'Name' 'Count'"):
        code = f"""'|' join: ({IT} jars collect: [ :jar |
            ' ' join: (#({keys}) collect: [ :key | (jar at: key ifAbsent: [ nil ]) asString ]) ])"""
        self.window.until(lambda: self.loam("eval", code).strip() == f"'{rows}'", rows)

    def last_action(self):
        return json.loads(self.loam("history", "--json"))[0]["summary"]

    def test_fast_typing_edits_and_adds_and_each_edit_is_one_undo(self):
        window = self.show()
        self.enter_grid()
        window.type("Oats\t7\rRye flour\t8\r\rTea\t4\rMilk\t5\r")
        self.wait_for_rows("Oats 7|Rye flour 8|Salt 2|Tea 4|Milk 5")
        self.wait_for_cursor("Name, new record")
        window.find("26", ("label",))
        self.assertEqual(self.last_action(), "Set ‘Count’ of ‘Milk’ to ‘5’ in Pantry")
        window.key("ctrl+z")
        self.wait_for_rows("Oats 7|Rye flour 8|Salt 2|Tea 4|Milk nil")

    def test_what_cannot_be_read_stays_in_the_editor(self):
        window = self.show()
        self.enter_grid()
        window.type("\t1x2\r")
        window.find("Enter a whole number", ("label",))
        editor = window.field("Count")
        window.wait_for_state(editor, "focused")
        self.assertEqual(editor.text(), "1x2")
        window.key("Left", "BackSpace", "Return")
        self.wait_for_rows("Rice 12|Flour 1|Salt 2")
        window.wait_until_gone("Enter a whole number")

    def test_edits_reach_their_records_in_sorted_rows_that_change(self):
        window = self.show()
        window.press("Count")
        window.until(
            lambda: window.box(window.find("Flour")).y < window.box(window.find("Rice")).y,
            "sorting",
        )
        self.click_cell("Flour")
        self.wait_for_cursor("Name, row 1: Flour")
        window.type("\t9")
        window.key("Down")
        window.type("8")
        window.key("Down")
        window.type("7")
        self.wait_for_rows("Rice 3|Flour 9|Salt 8")
        window.find("Count, row 3: 3")
        window.wait_for_text(window.field("Count"), "7")
        self.loam("eval", f"{IT} jars addFirst: (Dictionary new at: 'Name' put: 'Tea'; yourself)")
        window.find("Tea")
        window.key("Return")
        self.wait_for_rows("Tea nil|Rice 7|Flour 9|Salt 8")

    def test_the_order_that_the_card_asks_for_gives_way_and_comes_back(self):
        card = (PANTRY % PLAIN).replace("totals: #('Count')", "sortByDescending: 'Count'")
        self.prepare(card, f"Pantry new {THREE}; summonAt: 0 @ 0")
        window = self.window = self.open("--allow-clients")

        def wait_for_order(*names):
            def is_in_order():
                tops = [window.box(window.find(name, ("label",))).y for name in names]
                return tops == sorted(set(tops))

            window.until(is_in_order, f"the order {names}")

        wait_for_order("Rice", "Salt", "Flour")
        for title, *names in [
            ("Count", "Flour", "Salt", "Rice"),
            ("Name", "Flour", "Rice", "Salt"),
            ("Name", "Salt", "Rice", "Flour"),
            ("Name", "Rice", "Salt", "Flour"),
        ]:
            window.press(title)
            wait_for_order(*names)
        self.enter_grid()
        window.type("Oats\t0\r\r\rTea\t4\r")
        self.wait_for_rows("Oats 0|Flour 1|Salt 2|Tea 4")

    def test_rows_and_ranges_take_the_keys_from_the_canvas(self):
        window = self.show(fill=THREE.replace("Flour", "=1+1"))
        self.enter_grid()
        window.key("shift+Down", "shift+Right", "ctrl+c", "ctrl+End", "Home", "Down", "ctrl+v")
        self.wait_for_rows("Rice 3|=1+1 1|Salt 2|Rice 3|=1+1 1")
        window.key("ctrl+Home", "Right", "Delete", "ctrl+d", "Down", "ctrl+Delete")
        self.wait_for_rows("Rice nil|Rice nil|Salt 2|Rice 3|=1+1 1")

        window.key("Home", "ctrl+c", "Right", "ctrl+v")
        window.find("“Count”, row 3: Enter a whole number", ("label",))
        window.key("ctrl+a", "Delete")
        self.wait_for_rows("")
        self.assertEqual(self.last_action(), "Deleted 5 records in Pantry")

    def test_choices_booleans_and_ratings(self):
        window = self.show(
            PLAIN + ". 'Shelf' -> #('Top' 'Middle' 'Low'). 'Open' -> #boolean. 'Stars' -> #rating"
        )
        self.enter_grid()
        window.type("\t\tlo\t \t4\r")
        self.wait_for_cursor("Name, row 2: Flour")
        window.key("Right", "Right", "F2", "Down", "Down", "Return")
        self.wait_for_cursor("Shelf, row 3: ")
        stars = window.settled_box(window.find("★★★★☆"))
        window.click_at(stars.x + 6, stars.center[1])
        self.wait_for_rows("Low true 1|Middle nil nil|nil nil nil", "'Shelf' 'Open' 'Stars'")

    def test_a_column_shows_its_numbers_alike_and_its_options_as_badges(self):
        window = self.show(
            """'Name' -> #text. 'State' -> (AgentField oneOf: #('Paid' 'Other')).
            'Count' -> ((AgentField kind: #number) unit: 'kg').
            'Size' -> [ :jar | (ui badge: (jar at: 'Name') , ' jar') color: #error ]""",
            "add: 'Rice' count: 61; add: 'Flour' count: 2.25",
        )
        for text in ("61.00 kg", "2.25 kg", "63.25 kg", "Rice jar"):
            window.find(text, ("label",))
        self.enter_grid()
        window.key("End", "ctrl+c", "Home", "ctrl+v")
        self.wait_for_rows("Rice jar 61|Flour 2.25")
        self.loam("eval", f"{IT} jars first at: 'State' put: 'Paid'")
        shown = self.loam("show", "--json", self.loam("eval", f"{IT} id").strip())
        self.assertIn("61 kg", shown)
        self.assertEqual(shown.count('"badge"'), 3)

    def test_a_new_record_waits_for_what_it_needs(self):
        window = self.show("'Name' -> #text. 'Count' -> (AgentField kind: #integer) required")
        window.press("Add")
        window.wait_for_state(window.field("Name"), "focused")
        window.type("Tea\r")
        window.find("A new record also needs “Count”.", ("label",))
        self.wait_for_rows("Rice 3|Flour 1|Salt 2")
        window.type("4\r")
        self.wait_for_rows("Rice 3|Flour 1|Salt 2|Tea 4")

    def test_a_row_opens_as_a_form(self):
        window = self.show()
        self.enter_grid()
        window.key("alt+Return")
        name = window.field("Name")
        window.wait_for_state(name, "focused")
        window.key("ctrl+a")
        window.type("Basmati\r")
        self.wait_for_cursor("Name, row 1: Basmati")
        self.wait_for_rows("Basmati 3|Flour 1|Salt 2")
        self.assertEqual(self.last_action(), "Edited ‘Rice’ in Pantry")
        window.key("Right", "alt+Return")
        window.wait_for_state(window.field("Count"), "focused")
        window.type("77")
        window.wait_for_text(window.field("Count"), "77")
        window.key("Escape")
        self.wait_for_cursor("Count, row 1: 3")
        window.quit()
        self.assertEqual(list(self.saved()), ["Pantry"])

    def test_the_filter_leads_to_its_rows(self):
        fill = "in: [ :it | 1 to: 20 do: [ :i | it add: 'Jar' count: i ] ]; " + THREE
        window = self.show(fill=fill)
        entry = window.field("Filter")
        window.click(entry)
        window.wait_for_state(entry, "focused")
        window.type("salt")
        window.find("1 of 23")
        window.key("Down")
        self.wait_for_cursor("Name, row 1: Salt")

    def test_the_row_for_a_new_record_follows_the_last_in_a_full_window(self):
        window = self.show()
        window.select(window.card("Pantry"))
        window.key("F11")

        def is_laid_out():
            names = ("Name", "Salt", "Total", "Record Menu")
            name, last, total, foot = (window.box(window.find(each)) for each in names)
            is_wide = foot.right - name.x > 800
            return is_wide and last.y < total.y < foot.y < last.y + 100

        window.until(is_laid_out, "the total and then the new row to follow a wide table's rows")

    def test_text_from_a_spreadsheet_is_read_by_the_fields(self):
        window = self.show("'Name' -> #longText. 'Count' -> #integer")
        self.enter_grid()
        # The cell's editor puts any text on the clipboard as it is.
        text = '"Say ""hi""\tthere"\t1 250\r\n\'=A1\t\r\n5" nail\t3\r\n"Open\t4\r\n'
        self.loam("eval", f"{IT} jars first at: 'Name' put: '{text.replace(chr(39), chr(39) * 2)}'")
        window.find_text("nail")
        window.key("F2")
        window.wait_for_state(window.field("Name"), "focused")
        window.key("ctrl+a", "ctrl+c", "Escape", "ctrl+v")
        self.wait_for_rows('Say "hi"\tthere 1250|=A1 nil|5" nail 3|"Open 4')
        self.assertEqual(self.last_action(), "Pasted 4 rows in Pantry")

    def test_a_long_list_is_edited_at_its_end_and_an_open_edit_is_kept(self):
        fill = "in: [ :it | 1 to: 3000 do: [ :i | it add: 'Jar ' , i printString count: i ] ]"
        window = self.show(fill="add: 'Rice' count: 0; " + fill)
        self.enter_grid()
        window.key("ctrl+End")
        self.wait_for_cursor("Count, row 3001: 3000")
        window.type("42")
        window.wait_for_text(window.field("Count"), "42")
        window.quit()
        self.assertEqual(self.loam("eval", f"{IT} jars last at: 'Count'").strip(), "42")


if __name__ == "__main__":
    unittest.main()
