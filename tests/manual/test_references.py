"""Whatever the manual names exists: pages, headings, files of the tree, commands and options."""

import re
import unittest

from loam_case import ROOT, LoamCase
from pages import PAGES, blocks, commands, prose

FOLDERS = r"(?:\.ci|data|docs|flatpak|interp|po|src|tests|ui)"
# Made by a command, or in an export.
NOT_IN_THE_TREE = {"po/loam.pot", "src/.properties"}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    for target in re.findall(r"\]\(([^)\s]+)\)", text):
        if not re.match(r"https?:|mailto:", target):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


class ReferencesTest(LoamCase):
    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=target.name):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_every_page_can_be_reached_from_the_readme(self):
        reached = [PAGES[0]]
        for page in reached:
            reached += {target for target, _ in links(page) if target in PAGES} - set(reached)
        self.assertEqual([page.name for page in PAGES if page not in reached], [])

    def test_files_of_the_tree_exist(self):
        for page in PAGES:
            lines = [command.text for block in blocks(page) for command in commands(block)]
            for word in " ".join(spans(page) + lines).split():
                is_path = re.fullmatch(rf"{FOLDERS}/[a-z0-9_./*-]*", word)
                if is_path and word not in NOT_IN_THE_TREE:
                    with self.subTest(page=page.name, path=word):
                        self.assertTrue(any(ROOT.glob(word)))

    def test_the_press_is_traced_through_real_functions(self):
        page = prose(ROOT / "docs/internals/architecture.md")
        steps = re.findall(r"(?m)^\| \d+ \| `(.*?)` \| `(.*?)` \|", page)
        self.assertGreater(len(steps), 5)
        for path, function in steps:
            with self.subTest(function):
                self.assertTrue(f"\n{function} (" in (ROOT / path).read_text())

    def test_every_folder_is_described(self):
        for layer, name in [("src", "architecture"), ("ui", "architecture"), ("tests", "testing")]:
            page = prose(ROOT / f"docs/internals/{name}.md")
            table = page.split(f"| Folder in `{layer}/` |")[1].split("\n\n")[0]
            named = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|[^|]*", table)))
            folders = [path.name for path in (ROOT / layer).glob("[a-z]*") if path.is_dir()]
            with self.subTest(layer):
                self.assertCountEqual(named, folders)

    def test_commands_and_their_options_exist(self):
        for page in PAGES:
            for span in spans(page):
                if found := re.match(r"loam ([a-z]+)( |$)", span):
                    with self.subTest(page=page.name, span=span):
                        text = self.loam(found[1], "--help").stdout
                        for option in re.findall(r"--[a-z-]+", span):
                            self.assertIn(f"  {option} ", text)

    def test_every_command_and_option_is_in_the_reference(self):
        rows = (ROOT / "docs/reference/command-line.md").read_text().splitlines()
        names = re.findall(r"(?m)^  ([a-z]+) ", self.loam("--help").stdout)
        self.assertIn("ask", names)
        for name in names:
            with self.subTest(name):
                row = "".join(row for row in rows if re.match(rf"\| `loam {name}\b", row))
                usage = self.loam(name, "--help").stdout.splitlines()[0]
                for part in [name, *re.findall(r"--[a-z-]+", usage)]:
                    self.assertIn(part, row)


if __name__ == "__main__":
    unittest.main()
