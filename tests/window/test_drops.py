"""Links, pictures and text, as browsers offer them in a drag, and pasted text."""

import base64
import sys
import unittest

from driver import xdotool
from source_case import SourceCase
from window_case import HERE

sys.path.append(str(HERE.parent / "files"))

from samples import png

PAGE = "https://example.org/soil_(types)?a=1&b=2"
PICTURE = "https://example.org/pictures/red%20clay.png?size=2"


def link(address, title):
    return {
        "text/x-moz-url": f"{address}\n{title}".encode("utf-16-le"),
        "text/x-moz-url-desc": title.encode("utf-16-le"),
        "_NETSCAPE_URL": f"{address}\n{title}",
        "text/uri-list": f"{address}\r\n",
        "text/plain;charset=utf-8": address,
    }


class Drops(SourceCase):
    def setUp(self):
        super().setUp()
        self.prepare_named(Ash=(0, 0))
        self.window = self.open("--allow-clients")

    def drop(self, offers, title, kind):
        words = []
        for number, (media_type, contents) in enumerate(offers.items()):
            words += [media_type, self.save(f"offer-{number}", contents)]
        with self.dragging(self.window, (120, 140), "offers", *words) as drop:
            drop()
            card = self.window.card(title, kind)
        self.window.wait_for_state(card, "selected")
        return card

    def newest(self, message):
        return self.loam("eval", f"AgentCanvas current cards last {message}")

    def test_a_link_becomes_a_note_in_which_its_title_is_only_text(self):
        self.drop(link(PAGE, "Soil *types* <b>"), "Soil *types* <b>", "Note")
        self.window.find("Soil *types* <b>\nexample.org")
        self.assertIn("](https://example.org/soil_%28types%29?a=1&b=2)", self.newest("answer"))

    def test_a_bare_address_is_not_fetched(self):
        address = self.server.url + "/a.png"
        self.drop({"text/uri-list": address + "\r\n"}, address.removeprefix("http://"), "Note")
        self.assertEqual(self.server.requests, [])

    def test_a_picture_becomes_a_file_however_it_is_offered(self):
        image = png(40, 30)
        html = f'<img alt="" src="{PICTURE}">'
        inline = "data:image/png;base64," + base64.b64encode(image).decode()
        firefox = link(PICTURE, "Clay") | {"text/html": html.encode("utf-16"), "image/png": image}
        chromium = link(PAGE, "") | {"text/html": html.replace("red", "blue")}
        for offers, title in (
            (firefox, "red clay.png"),
            (chromium | {'application/octet-stream;name="a.png"': image}, "blue clay.png"),
            (link(inline, ""), "Pasted image.png"),
        ):
            with self.subTest(title):
                self.drop(offers, title, "File")
                self.assertIn(str(len(image)), self.newest("bytes size"))

    def test_a_picture_without_its_bytes_is_kept_as_a_link(self):
        self.drop(link(PICTURE, "Clay") | {"text/html": f'<img src="{PICTURE}">'}, "Clay", "Note")
        self.window.toast("The browser gave only a link")

    def test_selected_text_becomes_a_note(self):
        offers = {"text/html": "<b>Sandy</b> soil", "text/plain;charset=utf-8": "Sandy soil"}
        self.drop(offers, "Sandy soil", "Note")

    def test_pasted_text_is_a_note_to_edit_unless_it_is_very_long(self):
        window = self.window
        for text, title, kind in (
            ("word " * 5000, "Pasted text.txt", "File"),
            ("Dear Ann,\r\nthe roof leaks.", "Dear Ann,", "Note"),
        ):
            with self.offering(window, "text", text) as own:
                xdotool("windowactivate", "--sync", own)
                window.key("ctrl+v")
                window.wait_for_state(window.card(title, kind), "selected")
        window.settled_box(window.card("Dear Ann,", "Note"))
        window.key("Return")
        window.wait_for_text(window.field("Note"), "Dear Ann,\nthe roof leaks.")


if __name__ == "__main__":
    unittest.main()
