"""Help: the manual in a window of its own."""

import unittest

from window_case import HERE, WindowCase

DOCS = HERE.parents[1] / "docs"


class Help(WindowCase):
    def open_help(self):
        window = self.open()
        window.find("Canvas")
        window.key("F1")
        window.wait_for_title("Loam Help")
        self.page, self.pages = window.find("Page"), window.find("Pages")
        return window

    def on_page(self, window, name):
        return window.find(name, ("label",), self.page)

    def test_every_page_of_the_guide_is_listed_and_laid_out(self):
        window = self.open_help()
        for page in sorted(DOCS.glob("guide/*.md")):
            title = page.read_text().splitlines()[0].removeprefix("# ")
            window.click(window.find(title, within=self.pages))
            self.on_page(window, title)

    def follow_first_link(self, window, title):
        window.click(window.find(title, within=self.pages))
        self.on_page(window, title)
        window.key("Tab", "Return")

    def wait_until_at_the_top(self, window, heading):
        window.wait_for_box(self.on_page(window, heading), lambda box: 0 < box.y < 200)

    def test_a_link_leads_to_its_heading_and_back(self):
        window = self.open_help()
        self.follow_first_link(window, "Models and providers")
        self.wait_until_at_the_top(window, "Building with a coding agent")
        self.follow_first_link(window, "Sharing cards")
        self.wait_until_at_the_top(window, "The export folder")
        window.key("alt+Left")
        self.wait_until_at_the_top(window, "Sharing cards")
        window.press("Back")
        self.wait_until_at_the_top(window, "Building with a coding agent")

    def test_the_arrows_scroll(self):
        window = self.open_help()
        title = self.on_page(window, "Using Loam")
        top = window.settled_box(title).y
        window.key("Down")
        window.wait_for_box(title, lambda box: box.y < top)

    def test_the_menu_opens_the_one_window_and_escape_closes_it(self):
        window = self.open()
        window.find("Canvas")
        window.key("F10")
        window.choose("Help")
        window.wait_for_title("Loam Help")
        window.key("F1", "Escape")
        window.wait_for_title("garden")
        window.wait_until_gone("Pages")


if __name__ == "__main__":
    unittest.main()
