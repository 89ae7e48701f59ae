"""The check that keeps the order of the folders refuses what it should, and nothing else."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / ".ci" / "check_includes.py"


def check(name, include):
    with tempfile.TemporaryDirectory() as root:
        path = Path(root, name)
        path.parent.mkdir(parents=True)
        path.write_text(f"/* A file. */\n#include {include}\n")
        return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)


class Includes(unittest.TestCase):
    def test_down_and_within_a_folder(self):
        for name, include in [
            ("src/world/turn.c", '"store/store.h"'),
            ("src/store/db.c", '"store/codec.h"'),
            ("src/base/text.c", '"loam-text.h"'),
            ("ui/canvas/cards/board.c", '"canvas/sprite.h"'),
        ]:
            self.assertEqual(check(name, include).returncode, 0, name)

    def test_up_sideways_and_across_layers(self):
        for name, include, cause in [
            ("src/store/db.c", '"world/world.h"', "world/ is above store/"),
            ("src/agent/loop.c", '"ide/slots.h"', "ide/ is beside agent/"),
            ("src/store/db.c", '"../world/world.h"', "from the top"),
            ("src/new/thing.c", '"base/text.h"', "give new/ a row"),
            ("src/include/loam-card.h", '"base/text.h"', "above"),
            ("src/view/tree.c", "<gtk/gtk.h>", "may not see"),
            ("ui/canvas/canvas.c", '"files/intake.h"', "files/ is above canvas/"),
            ("ui/base/util.c", '"st.h"', "may not see"),
            ("interp/vm/vm.c", '"loam-card.h"', "may not see"),
        ]:
            result = check(name, include)
            self.assertEqual(result.returncode, 1, name)
            self.assertRegex(result.stderr, f"{name}:2: .*{cause}")


if __name__ == "__main__":
    unittest.main()
