"""Maps, heat maps and QR codes in the window. Tiles come only from a server on loopback."""

import json
import os
import re
import struct
import subprocess
import threading
import unittest
import zlib
from pathlib import Path

from driver import BUTTON, set_preferences
from window_case import HERE, WindowCase

# isort: split
from web_server import Reply, WebServer

GALLERY = HERE.parents[1] / "data/examples/Examples-Gallery"
CARD = """
Class { #name : 'Shown', #superclass : 'AgentWidget', #instVars : [ 'chosen' ] }
Shown >> renderOn: ui [ %s. ui text: 'Chosen: ' , chosen printString ]
"""
CODE = """
Class { #name : 'Code', #superclass : 'AgentWidget', #instVars : [ 'text' ] }
Code >> text: aString [ text := aString ]
Code >> renderOn: ui [ ui qrCode: text ]
"""
# One place is shown at zoom 15. This one is the corner of four tiles, which fill the map.
CORNER = "ui map marker: 0 @ 0 label: 'Buoy'"
AROUND = [f"/15/{x}/{y}.png" for x in (16383, 16384) for y in (16383, 16384)]
TILE_COLOR = (170, 211, 223)


def make_tile():
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", 256, 256, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + bytes(TILE_COLOR) * 256) * 256)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


class EveryPath:
    def __init__(self, route):
        self.route = route

    def get(self, path, default):
        return self.route


class MapCase(WindowCase):
    def setUp(self):
        super().setUp()
        self.web = self.enterContext(WebServer())
        self.reply = Reply(make_tile(), type="image/png", headers={"ETag": '"one"'})
        self.web.routes = EveryPath(lambda request: self.reply)
        self.use_tiles(self.web.url + "/{z}/{x}/{y}.png")
        self.environment["XDG_CACHE_HOME"] = str(self.share_cache_of_fonts())

    def use_tiles(self, address):
        set_preferences(self.home, {"tile-address": f"'{address}'"})

    def share_cache_of_fonts(self):
        """The tiles are this test's own, but building a cache of fonts again would be slow."""
        fonts, own = Path(self.environment["XDG_CACHE_HOME"]) / "fontconfig", self.home / "cache"
        fonts.mkdir(parents=True, exist_ok=True)
        (own / "loam/map-tiles").mkdir(parents=True)
        (own / "fontconfig").symlink_to(fonts)
        self.tiles = own / "loam/map-tiles"
        return own

    def fetched(self):
        return sorted(request.target for request in self.web.requests)

    def show(self, body):
        self.prepare(CARD % body, "Shown summonAt: 400 @ 40")
        return self.open()

    def show_example(self, name):
        source = (GALLERY / f"{name}.class.st").read_text()
        self.prepare(source, f"{name} example summonAt: 300 @ 40")
        return self.open()

    def wait_for_streets(self, window, area):
        """Until each quarter of the map shows its tile."""
        box, path = window.settled_box(area), self.home / "shot.png"
        places = [
            (x, y) for x in (box.x + 60, box.right - 60) for y in (box.y + 70, box.bottom - 70)
        ]
        query = " ".join(f"%[hex:p{{{x},{y}}}]" for x, y in places)

        def are_shown():
            window.screenshot(path)
            command = ["convert", path, "-depth", "8", "-format", query, "info:"]
            colors = subprocess.check_output(command, text=True).lower().split()
            return all(color.startswith(bytes(TILE_COLOR).hex()) for color in colors)

        window.until(are_shown, "the streets")


class Maps(MapCase):
    def test_tiles_are_fetched_under_a_grant_by_the_policy_and_are_kept(self):
        lock, counts = threading.Lock(), [0]

        def count_connections(request):
            with lock:
                counts.append(len(self.web.requests) - len(list(self.tiles.iterdir())))
            return self.reply

        self.web.routes = EveryPath(count_connections)
        window = self.show(CORNER)
        area = window.find("Map: 1 marker (Buoy)")
        window.find_text(f"Read From {self.web.host}?")
        window.press("No")
        window.wait_until_gone("No")
        window.press("Load Streets")
        window.find("Once")
        self.assertEqual(self.fetched(), [])

        window.press("Once")
        self.wait_for_streets(window, area)
        window.find_text("OpenStreetMap contributors")
        window.quit()
        self.assertEqual(self.fetched(), AROUND)
        self.assertLessEqual(max(counts), 2)
        self.assertRegex(self.web.requests[0].headers["User-Agent"], r"^Loam/\d")

        window = self.open()
        self.wait_for_streets(window, window.find("Map: 1 marker (Buoy)"))
        self.assertEqual(window.matches("Once"), [])
        self.assertEqual(self.fetched(), AROUND)

    def test_a_failing_server_is_left_alone_and_the_cache_has_a_bound(self):
        old = self.tiles / "old"
        with old.open("wb") as file:
            file.truncate(129 << 20)
        os.utime(old, (0, 0))
        tile, self.reply = self.reply, Reply(status=503)
        window = self.show(CORNER)
        window.press("Always")
        window.wait_until_gone("Always")
        window.find("Load Streets")
        self.assertLessEqual(len(self.fetched()), 2)
        window.quit()

        self.reply = tile
        window = self.open()
        self.wait_for_streets(window, window.find("Map: 1 marker (Buoy)"))
        window.quit()
        self.assertFalse(old.exists())

        # A file begins with the time at which it expires.
        for path in self.tiles.iterdir():
            path.write_bytes(bytes(8) + path.read_bytes()[8:])
        self.web.requests.clear()
        self.reply = Reply(status=304)
        window = self.open()
        self.wait_for_streets(window, window.find("Map: 1 marker (Buoy)"))
        self.assertEqual(
            [each.headers["If-None-Match"] for each in self.web.requests], ['"one"'] * 4
        )

    def test_a_card_is_deleted_while_its_tiles_are_on_their_way(self):
        released = threading.Event()
        self.addCleanup(released.set)
        self.web.routes = EveryPath(lambda request: released.wait() and self.reply)
        self.prepare(CARD % CORNER, "Shown summonAt: 400 @ 40")
        window = self.open("--allow-clients")
        window.press("Always")
        window.until(self.fetched, "a request")
        self.loam("eval", "(AgentCanvas current cardsOf: Shown) first delete")
        window.wait_until_gone("Map: 1 marker (Buoy)")
        released.set()
        self.loam("undo")
        self.wait_for_streets(window, window.find("Map: 1 marker (Buoy)"))

    def test_a_card_that_waits_for_trust_fetches_nothing(self):
        self.prepare(CARD % CORNER, "Shown summon")
        shared = self.home / "map.loamcard"
        self.loam("share", self.saved()["Shown"]["id"], shared)
        self.world = self.home / "other.loam"
        self.prepare_named(Ash=(-400, 0))
        self.loam("import", shared)
        window = self.open()
        area = window.find("Map: 1 marker (Buoy)")
        window.settled_box(area)
        self.assertEqual(window.matches("Always"), [])
        window.find("Trust", BUTTON).activate()
        window.find("Always")
        self.assertEqual(self.fetched(), [])

    def test_a_map_moves_by_pointer_and_keys_and_leaves_the_canvas_alone(self):
        window = self.show(CORNER + "; onSelect: [ :it | chosen := it ]")
        area = window.find("Map: 1 marker (Buoy)")
        window.press("Always")
        self.wait_for_streets(window, area)
        box = window.settled_box(area)
        x, y = box.center

        window.point(x, y + 60)
        window.click_at(x, y + 60, button=5)
        window.wait_for_box(area, lambda moved: moved.y < box.y)
        window.click_at(x, y, button=4)
        window.wait_for_box(area, lambda moved: moved == box)

        window.drag((x - 100, y + 50), (x - 50, y + 50), (x + 50, y + 50))
        window.until(lambda: "/15/16382/16383.png" in self.fetched(), "the tiles to the west")
        window.click_at(x + 50, y + 50, button=4)
        window.until(lambda: any(t.startswith("/16/") for t in self.fetched()), "a closer look")
        window.wait_for_state(area, "focused")
        window.key("Home")
        window.wait_until_gone("Show All Places")
        window.key("minus", "Right")
        window.until(lambda: any(t.startswith("/14/") for t in self.fetched()), "a wider look")
        window.key("Next", "Return")
        window.find("Chosen: 'Buoy'")
        self.assertEqual(window.settled_box(area)[:2], box[:2])

    def test_a_marker_of_the_gallerys_walk_is_clicked_without_streets(self):
        self.use_tiles("")
        window = self.show_example("WalkingRoute")
        area = window.find_text("Map: 6 markers (Rossio, Carmo")
        x, y = window.settled_box(area).center
        # At zoom 15, that is where the castle is from the middle of the stops.
        window.click_at(x + 41, y - 102)
        card = self.saved()["Walking Route"]["id"]
        window.until(
            lambda: '"Castelo" = true' in self.loam("show", card), "the castle to be ticked"
        )


class HeatMaps(MapCase):
    def test_a_day_of_the_gallerys_year_is_chosen_by_pointer_and_keys(self):
        window = self.show_example("HabitYear")
        area = window.find_text("Heat map: ")
        box = window.settled_box(area)
        self.assertLess(box.height, 160)
        window.press("Clear samples")
        window.find_text("Heat map: 0 days filled")
        box = window.settled_box(area)
        window.click_at(box.x + box.width // 2, box.y + 50)
        window.find_text("Heat map: 1 day filled")
        window.wait_for_state(area, "focused")
        window.key("End", "Return", "Up", "space")
        window.find("2 days in a row")
        window.key("ctrl+z")
        window.find("1 day in a row")
        summaries = [each["summary"] for each in json.loads(self.loam("history", "--json"))]
        self.assertTrue(any(re.match(r"Clicked .*\d{4}", each) for each in summaries), summaries)


class QrCodes(WindowCase):
    def test_codes_can_be_read_from_the_screen_in_the_dark_style(self):
        texts = ["https://example.org/menu?table=12", "0123456789" * 295 + "abc"]
        self.environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
        cards = [
            f"(Code new text: '{text}') summonAt: {i * 300} @ 0" for i, text in enumerate(texts)
        ]
        self.prepare(CODE, ". ".join(cards))
        window = self.open()
        window.settled_box(window.find(f"QR code for {texts[0]}"))
        path = self.home / "shot.png"

        def read_codes():
            window.screenshot(path)
            command = [
                "zbarimg",
                "--quiet",
                "--raw",
                "--nodbus",
                "-Sdisable",
                "-Sqrcode.enable",
                path,
            ]
            return subprocess.run(command, capture_output=True, text=True).stdout.split()

        window.until(lambda: sorted(read_codes()) == sorted(texts), "both codes to be read")


if __name__ == "__main__":
    unittest.main()
