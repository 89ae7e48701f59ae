"""What the build makes for the desktop, judged by the programs that will read it."""

import configparser
import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from loam_case import LOAM, ROOT, LoamCase

DATA = Path(LOAM).parent / "data"
APP_ID = re.search(r"^app_id = '(.*)'", (ROOT / "meson.build").read_text(), re.M)[1]


def key_file(suffix):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string((DATA / f"{APP_ID}{suffix}").read_text())
    return parser


class DesktopDataTest(LoamCase):
    def run_tool(self, *command):
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def metainfo(self):
        return ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml")

    def test_the_desktop_file_is_valid(self):
        self.assertEqual(self.run_tool("desktop-file-validate", DATA / f"{APP_ID}.desktop"), "")

    def test_the_metainfo_is_valid(self):
        self.run_tool("appstreamcli", "validate", "--no-net", DATA / f"{APP_ID}.metainfo.xml")

    def test_the_newest_release_is_this_version(self):
        version = self.metainfo().find("releases/release").get("version")
        self.assertEqual(self.loam("--version").stdout, f"loam {version}\n")

    def test_the_screenshots_are_in_the_repository(self):
        images = self.metainfo().findall("screenshots/screenshot/image")
        self.assertGreater(len(images), 1)
        for image in images:
            path = ROOT / image.text.split("/main/")[1]
            self.assertEqual(path.read_bytes()[1:4], b"PNG", path)

    def test_the_files_name_each_other(self):
        self.assertEqual(self.metainfo().findtext("launchable"), f"{APP_ID}.desktop")
        self.assertEqual(key_file(".service")["D-BUS Service"]["Name"], APP_ID)
        search = key_file(".search-provider.ini")["Shell Search Provider"]
        self.assertEqual(search["ObjectPath"], f"/{APP_ID.replace('.', '/')}/SearchProvider")

    def test_the_flatpak_is_this_application_with_pinned_downloads_and_no_files(self):
        manifest = json.loads((ROOT / f"flatpak/{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertNotRegex(" ".join(manifest["finish-args"]), "filesystem|talk-name|-bus")
        for module in manifest["modules"][:-1]:
            self.assertRegex(module["sources"][0]["sha256"], "^[0-9a-f]{64}$")

    def test_a_world_is_known_by_its_name_or_its_contents(self):
        packages = self.home / ".local/share/mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(DATA / f"{APP_ID}.xml", packages)
        self.run_tool("update-mime-database", packages.parent)
        self.eval("nil")
        nameless = shutil.copy(self.world, self.home / "nameless")
        other = self.home / "other"
        other.write_bytes(self.world.read_bytes().replace(b"Loam", b"Else", 1))

        def type_of(path):
            return self.run_tool("gio", "info", "-a", "standard::content-type", path).split()[-1]

        opened, card_type, _ = key_file(".desktop")["Desktop Entry"]["MimeType"].split(";")
        self.assertEqual([type_of(self.world), type_of(nameless)], [opened, opened])
        self.assertNotEqual(type_of(other), opened)
        self.eval("AgentFact key: #city body: 'Porto'")
        self.loam("share", "--with-data", "1", self.home / "city.loamcard")
        self.assertEqual(type_of(self.home / "city.loamcard"), card_type)

    def test_every_file_has_its_text_in_the_template_for_translators(self):
        self.run_tool(ROOT / "po/extract.sh", self.home / "loam.pot")
        template = (self.home / "loam.pot").read_text()
        for name in ("desktop", "metainfo.xml", "mime.xml", "gschema.xml"):
            self.assertIn(f"data/loam.{name}.in", template)

    def test_the_man_page_has_every_command_and_option(self):
        self.assertEqual(self.run_tool("groff", "-man", "-ww", "-z", DATA / "loam.1"), "")
        page = self.run_tool("groff", "-man", "-Tascii", "-P-cbou", "-rLL=500n", DATA / "loam.1")
        overview = self.loam("--help").stdout
        commands = re.findall(r"^  ([a-z]+) ", overview, re.M)
        self.assertIn("ask", commands)
        for text in [overview] + [self.loam(command, "--help").stdout for command in commands]:
            self.assertIn(text.splitlines()[0].removeprefix("Usage: "), page)
            for option in re.findall(r"^  (--[a-z-]+)", text, re.M):
                self.assertRegex(page, rf"(?m)^ +{option}\b")


if __name__ == "__main__":
    unittest.main()
