"""Wires, Tidy, groups, the overview map and going back, in the real window."""

import json
import unittest

from driver import home_environment, xdotool
from window_case import NAMED, WindowCase

# isort: split
from model_server import evaluate, say

READER = """
Class { #name : 'Reader', #superclass : 'Named', #instVars : [ 'held' ] }
Reader >> hold: aCard [ held := aCard ]
Reader >> renderOn: ui [
	ui text: (AgentKnowledge at: #city).
	ui button: 'Let go' do: [ held := nil ] ]
"""

WHEEL_UP = 4
CARD = "(AgentCanvas current cards detect: [ :each | each title = '{}' ])"


class Arranging(WindowCase):
    def place(self, title):
        """Of the oldest card with that title, since a group may be named after it."""
        cards = json.loads(self.loam("cards", "--json"))
        card = next(each for each in cards if each["title"] == title)
        return card["x"], card["y"]

    def wait_for_place(self, window, title, place):
        try:
            window.until(lambda: self.place(title) == place, f"{title} to be saved at {place}")
        except AssertionError as error:
            error.add_note(f"It is at {self.place(title)}, after {self.actions()[:2]}.")
            raise

    def wait_for_count(self, window, group, count):
        window.find(f"{count} card{'s' * (count != 1)}", within=window.card(group, "Group"))

    def actions(self):
        return [entry["summary"] for entry in json.loads(self.loam("history", "--json"))]

    def open_group(self, more=""):
        self.prepare_named(Ash=(0, 0), Birch=(240, 0), Clay=(0, 300))
        cards = f"{{ {CARD.format('Ash')}. {CARD.format('Birch')} }}"
        self.loam("eval", f"(AgentCanvas current group: {cards} titled: 'Trees') {more}")
        window = self.open()
        return window, window.card("Trees", "Group")

    def test_wires_follow_the_selection_and_the_objects_and_lead_to_far_cards(self):
        self.prepare(
            NAMED + READER,
            """(AgentFact key: #city body: 'Porto') position: 0 @ 0.
            (Reader new name: 'Weather') summonAt: 450 @ 0;
                hold: ((Named new name: 'Far') summonAt: 9000 @ 0)""",
        )
        window = self.open()
        window.find("Zoom to Fit")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("let go")
        weather = window.card("Weather")
        window.key("Escape")
        place, city = window.settled_box(weather), window.settled_box(window.card("City", "Fact"))
        tag = window.settled_box(window.find("“Weather” reads “City”"))
        self.assertTrue(city.right < tag.x < tag.right < place.x, (city, tag, place))
        signpost = window.find("“Weather” uses “Far”")
        window.wait_for_box(signpost, lambda box: box.x > place.right)

        window.click(signpost)
        window.card("Far")
        window.wait_until_gone("City, Fact")
        window.key("alt+Left")
        window.wait_for_box(window.card("Weather"), lambda box: box[:2] == place[:2])
        window.press("Let go")
        window.wait_until_gone("“Weather” uses “Far”")
        wire = window.find("“Weather” reads “City”")
        window.key("Escape", "Tab")
        window.wait_for_state(wire, "focused")
        window.key("Escape")
        window.wait_until_gone("Wires")

    def test_a_wire_between_close_neighbours_goes_round_with_its_tag(self):
        self.prepare(
            NAMED + READER,
            """(AgentFact key: #city body: 'Porto') position: 0 @ 0.
            (Reader new name: 'Weather') summonAt: 0 @ 62""",
        )
        window = self.open()
        weather = window.card("Weather")
        window.select(weather)
        card, tag = window.box(weather), window.settled_box(window.find("“Weather” reads “City”"))
        self.assertTrue(tag.right < card.x or tag.x > card.right, (tag, card))

    def test_a_drag_from_edge_to_card_asks_about_both(self):
        self.prepare_named(Ash=(400, 0), Birch=(0, 0))
        self.script(say("Nothing to do."))
        window = self.open()
        ash, birch = (window.settled_box(window.card(name)) for name in ("Ash", "Birch"))
        window.drag((ash.x, ash.center[1]), (ash.x - 30, ash.y), birch.center)
        window.press("Feed Data Instead…")
        window.wait_for_state(window.field("Request"), "focused")
        window.type("feed it")
        window.key("Return")
        window.toast("Answered")
        self.assertRegex(
            self.server.requests[0].message, "(?s)Selection1 is card 1.*Selection2 is card 2"
        )
        self.assertEqual(self.saved()["Ash"]["x"], 400)
        self.assertNotIn("Arrows", self.server.requests[0].message)

    def test_an_animated_tidy_respects_a_pin_and_is_one_undo(self):
        self.environment |= home_environment(self.home, animations=True)
        places = {"Seed tin": (0, 0), "Seed tray": (600, 400), "Seed box": (30, 40)}
        self.prepare_named(**places)
        window = self.open()
        box, tray = window.card("Seed box"), window.card("Seed tray")
        window.select(box)
        window.key("shift+F10")
        window.choose("Arrange")
        window.choose("Pin in Place")
        window.find("Pinned", within=box)
        start = window.settled_box(tray)

        window.press("Tidy")
        self.wait_for_count(window, "Seed tin", 2)
        tin = window.card("Seed tin")
        window.until(
            lambda: (
                window.box(tray).x - window.box(tin).x
                == self.place("Seed tray")[0] - self.place("Seed tin")[0]
            ),
            "the cards to arrive",
        )
        self.assertEqual(self.place("Seed box"), (30, 40))
        tidied = self.saved()
        window.key("ctrl+t")
        window.toast("Already tidy")
        self.assertEqual(self.saved(), tidied)
        self.assertEqual(self.actions()[:2], ["Tidied the canvas", "Pinned ‘Seed box’"])

        window.key("ctrl+z")
        window.wait_until_gone("Seed tin, Group")
        window.wait_for_box(tray, lambda box: box == start)

    def test_a_group_is_made_renamed_moved_collapsed_and_dissolved(self):
        self.prepare_named(Ash=(0, 0), Birch=(240, 0))
        window = self.open()
        window.select(window.card("Ash"))
        window.key("ctrl+a", "ctrl+g")
        group = window.card("Ash", "Group")
        window.wait_for_state(window.field("Name"), "focused")
        window.key("Escape")
        window.wait_until_gone("Name", ("text",))
        header = window.settled_box(group)
        window.click_at(*header.center, repeat=2)
        window.wait_for_state(window.field("Name"), "focused")
        window.type("Trees")
        window.key("Return")
        window.card("Trees", "Group")

        x, y = header.center
        window.drag((x, y), (x + 10, y + 10), (x + 50, y + 70))
        self.wait_for_place(window, "Birch", (290, 70))
        self.assertEqual(self.actions()[0], "Moved ‘Trees’")
        window.press("Collapse")
        window.wait_until_gone("Birch, Widget")

        window.quit()
        window = self.open()
        group = window.card("Trees", "Group")
        self.assertEqual(window.matches("Birch, Widget"), [])
        window.click(group)
        window.wait_for_state(group, "focused")
        window.key("Return")
        window.card("Birch")
        window.key("shift+ctrl+g")
        window.wait_until_gone("Trees, Group")
        self.assertEqual(set(self.saved()), {"Ash", "Birch"})

    def test_cards_are_dragged_in_and_out_in_one_action_each(self):
        window, group = self.open_group()
        header = window.settled_box(group)
        x, y = window.header_of(window.card("Clay"))
        window.drag((x, y), (x + 10, y - 10), (header.x + 60, header.y + 120))
        self.wait_for_count(window, "Trees", 3)
        x, y = window.header_of(window.card("Birch"))
        window.drag((x, y), (x + 10, y + 10), (x + 100, y + 330))
        self.wait_for_count(window, "Trees", 2)
        self.assertEqual(self.actions()[:2], ["Moved ‘Birch’", "Moved ‘Clay’"])
        window.key("ctrl+z")
        self.wait_for_count(window, "Trees", 3)
        self.assertEqual(self.place("Birch"), (240, 0))

    def test_a_group_is_duplicated_and_deleted_with_its_cards(self):
        window, group = self.open_group()
        window.click(group)
        window.wait_for_state(group, "selected")
        window.key("ctrl+d")
        window.until(lambda: len(json.loads(self.loam("cards", "--json"))) == 7, "the copies")
        window.key("Delete")
        window.toast("Deleted 2 cards")
        copy = self.saved()
        self.assertEqual(copy["Birch"]["x"] - copy["Ash"]["x"], 240)
        self.assertEqual(copy["Ash"]["x"] - copy["Trees"]["x"], 16)

    def test_the_model_flies_to_a_card_in_a_collapsed_group_and_back_returns(self):
        window, _ = self.open_group("collapse")
        self.script(
            evaluate(
                code=f"{CARD.format('Trees')} position: 7000 @ 0. {CARD.format('Birch')} reveal"
            ),
            say("Here it is."),
        )
        clay = window.settled_box(window.card("Clay"))
        window.ask("where is my birch?")
        birch = window.settled_box(window.card("Birch"))
        window.wait_until_gone("Clay, Widget")
        window.key("alt+Left")
        window.wait_for_box(window.card("Clay"), lambda box: box == clay)
        window.key("alt+Right")
        window.wait_for_box(window.card("Birch"), lambda box: box == birch)

    def test_the_preference_groups_a_new_card_in_the_action_that_makes_it(self):
        self.prepare_named(**{"Seed tin": (0, 0), "Clay": (0, 400), "Sand": (10, 410)})
        self.script(evaluate(code="(Named new name: 'Seed tray') summon"), say("Done."))
        window = self.open()
        window.card("Clay")
        window.key("ctrl+comma")
        window.wait_for_title("Preferences")
        window.key("alt+k")
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        window.until(lambda: settings.exists() and "keep-tidy=true" in settings.read_text(), "it")
        window.key("Escape")
        window.wait_for_title("garden")
        window.ask("a seed tray")
        self.wait_for_count(window, "Seed tin", 2)
        self.assertEqual([self.place(name) for name in ("Seed tin", "Sand")], [(0, 0), (10, 410)])
        self.assertEqual(self.actions()[0], "a seed tray")

    def test_a_group_far_wider_than_the_window_is_drawn_at_every_zoom(self):
        self.prepare_named(Ash=(0, 0), Birch=(240, 0))
        code = "AgentCanvas current group: AgentCanvas current cards titled: 'Trees'"
        self.loam("eval", f"{code}. {CARD.format('Birch')} position: 90000 @ 0")
        window = self.open()
        window.find("Zoom to Fit")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("is ash")
        ash = window.card("Ash")
        window.key("Escape", *["ctrl+plus"] * 4)
        window.find("300%")
        for _ in range(3):
            before = window.settled_box(ash)
            window.click_at(20, 400, WHEEL_UP)
            window.wait_for_box(ash, lambda box, before=before: box.y > before.y)
        window.card("Trees", "Group")

    def test_the_map_is_clicked_and_dragged(self):
        self.prepare_named(Ash=(0, 0), Birch=(8000, 0))
        window = self.open()
        window.press("Overview Map")
        overview = window.settled_box(window.find("Map of the Canvas"))
        left, right = (
            (overview.x + 14, overview.center[1]),
            (overview.right - 14, overview.center[1]),
        )
        window.key("ctrl+0")
        window.find("100%")
        window.click_at(*left)
        window.card("Ash")
        window.point(*left)
        xdotool("mousedown", 1)
        window.point(*right)
        window.card("Birch")
        xdotool("mouseup", 1)
        window.key("alt+Left")
        window.card("Ash")
        window.key("ctrl+3")
        window.wait_until_gone("Map of the Canvas")


if __name__ == "__main__":
    unittest.main()
