"""Images and PDFs, which loam-preview reads."""

import shutil
import unittest
import unittest.mock

import loam_case
from file_case import FileCase
from samples import pdf, png, size_of

ONE_PIXEL_GIF = b"GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


class Pictures(FileCase):
    def picture(self, card):
        return bytes.fromhex(self.send(card, "Transcript show: file picture hex; cr. 0").split()[0])

    def test_a_small_png_is_its_own_picture(self):
        card = self.add("dot.png", png(30, 20))
        self.assertEqual(self.picture(card), png(30, 20))
        self.assertRegex(self.show(card), r"(?s)image.*Image, 30 × 20")
        self.assertIn("not a table", self.send_error(card, "file rows"))

    def test_a_large_one_keeps_its_bytes_beside_a_smaller_picture(self):
        card = self.add("wide.png", png(3136, 200))
        self.assertEqual(size_of(self.picture(card)), (1568, 100))
        self.assertEqual(self.send(card, "file bytes size"), str(len(png(3136, 200))))

    def test_a_card_is_placed_for_the_size_that_its_picture_has(self):
        self.add("tall.png", png(500, 1000))
        self.add("photo.png", png(1000, 750, noisy=True))
        tall, photo = self.cards()
        self.assertEqual(photo["width"] - tall["width"], 400 - 200)
        self.assertEqual(tall["height"] - photo["height"], 400 - 300)

    def test_a_photograph_is_turned_upright_and_must_be_whole(self):
        jpeg = self.picture(self.add("noise.png", png(800, 600, noisy=True)))
        turned = b"Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"
        photo = jpeg[:2] + b"\xff\xe1" + (len(turned) + 2).to_bytes(2) + turned + jpeg[2:]
        picture = self.picture(self.add("photo.jpg", photo))
        self.assertEqual(size_of(picture), (600, 800))
        self.assertNotIn(b"Exif", picture)
        self.assertIn("cut short", self.refusal("cut.jpg", photo[: len(photo) // 2]))

    def test_another_format_becomes_one_that_the_window_shows(self):
        self.assertTrue(self.picture(self.add("dot.gif", ONE_PIXEL_GIF)).startswith(b"\x89PNG"))

    def test_a_pdf_has_its_text_and_its_first_page(self):
        card = self.add("letter.pdf", pdf("Invoice 42", "Thank you"))
        self.assertEqual(self.send(card, "file contents"), "'Invoice 42\n\nThank you'")
        self.assertEqual(size_of(self.picture(card)), (777, 1100))
        self.assertRegex(self.show(card), r"(?s)image.*Invoice 42.*PDF, 2 pages")

    def test_broken_ones_are_refused(self):
        endless = png(1, 1)[:16] + (60000).to_bytes(4) * 2 + png(1, 1)[24:]
        for name, contents, cause in (
            ("cut.pdf", pdf("Hello")[:60], "damaged"),
            ("page.pdf", b"<html>Sign in</html>", "not a PDF"),
            ("cut.png", png(200, 200, noisy=True)[:5000], "cut short"),
            ("words.jpg", b"These are words. " * 400, "not an image"),
            ("endless.png", endless, "damaged|pixels"),
        ):
            with self.subTest(name):
                self.assertRegex(self.refusal(name, contents), f"Cannot add {name}: .*({cause})")
        self.assertEqual(self.cards(), [])

    def test_a_reader_that_crashes_takes_nothing_with_it(self):
        (self.home / "bin").mkdir()
        self.enterContext(
            unittest.mock.patch("loam_case.LOAM", shutil.copy(loam_case.LOAM, self.home / "bin"))
        )
        self.write("libexec/loam-preview", "#!/bin/sh\nkill -KILL $$\n").chmod(0o755)
        self.assertIn("crashed", self.refusal("letter.pdf", pdf("Hello")))
        self.assertEqual(self.add("note.txt", "Still here"), 1)


if __name__ == "__main__":
    unittest.main()
