"""Sounds, as the samples that the window gives to GStreamer."""

import itertools
import math
import unittest
import wave
from array import array

from window_case import HERE, WindowCase

RATE = 48000
METRONOME = (HERE.parents[1] / "data/examples/Examples-Gallery/Metronome.class.st").read_text()

PLAYER = """
Class { #name : 'Player', #superclass : 'AgentWidget', #instVars : [ 'isOn', 'count' ] }
Player >> initialize [ super initialize. isOn := false. count := 0 ]
Player >> turn: aBoolean [ isOn := aBoolean ]
Player >> wake [ isOn := true ]
Player >> renderOn: ui [
	ui button: 'Count ' , count printString do: [ count := count + 1 ].
	ui button: 'Beep' do: [ (AgentSound tone: 440 for: 100 milliSeconds) play ].
	(AgentCanvas current cardsOf: AgentFile) do: [ :file |
		ui button: 'Play ' , file name do: [ (AgentSound file: file) play ] ].
	isOn ifTrue: [
		ui loop: (AgentSound tone: 1000 for: 20 milliSeconds) , (AgentSound silence: 1 second / 7) ]
]
"""
STAGE = """
Class { #name : 'Stage', #superclass : 'AgentWidget' }
Stage >> renderOn: ui [ ui card: (AgentCanvas current cardsOf: Player) first ]
"""
TURN = "(AgentCanvas current cardsOf: Player) first turn: "


class Sound(WindowCase):
    def setUp(self):
        super().setUp()
        self.capture = self.home / "captured.raw"
        self.environment["LOAM_AUDIO_SINK"] = (
            f"filesink location={self.capture} sync=true append=true buffer-mode=unbuffered"
        )

    def samples(self):
        """Those of the left channel."""
        data = self.capture.read_bytes() if self.capture.exists() else b""
        return array("h", data[: len(data) // 4 * 4])[::2]

    def bursts(self):
        """The first and the last sample of each sound that has ended."""
        samples = self.samples()
        loud = [index for index, sample in enumerate(samples) if sample]
        edges = [-math.inf, *loud, len(samples)]
        gaps = [pair for pair in itertools.pairwise(edges) if pair[1] - pair[0] > 200]
        return [(before[1], after[0]) for before, after in itertools.pairwise(gaps)]

    def hear(self, window, count):
        wanted = len(self.bursts()) + count
        window.until(lambda: len(self.bursts()) >= wanted, f"{count} more sounds")

    def assert_on_the_beat(self):
        starts = [start for start, _ in self.bursts()]
        for beat, start in enumerate(starts):
            self.assertAlmostEqual(start - starts[0], beat * RATE * (0.02 + 1 / 7), delta=1.5)

    def wait_for_silence(self, window):
        def is_silent():
            return not any(self.samples()[-RATE:])

        window.until(is_silent, "a second of silence")

    def test_a_tone_has_its_pitch_and_length_and_no_click(self):
        self.prepare(PLAYER, "Player summonAt: 0 @ 0")
        window = self.open()
        window.press("Beep")
        ((start, end),) = window.until(self.bursts, "the tone")
        tone = self.samples()[start - 1 : end + 2]
        self.assertAlmostEqual(len(tone), RATE / 10, delta=10)
        self.assertEqual(sum(a <= 0 < b for a, b in itertools.pairwise(tone)), 44)
        self.assertLess(max(map(abs, tone[:24] + tone[-24:])), max(tone) / 20)

    def test_a_loop_is_exact_through_renders_and_out_of_sight(self):
        self.prepare(PLAYER, "Player summonAt: 0 @ 0")
        window = self.open("--allow-clients")
        window.press("Count 0")
        self.loam("eval", TURN + "true")
        self.hear(window, 2)
        window.press("Count 1")
        window.find("Count 2")
        # A card that has the keyboard keeps its widgets.
        window.click_at(30, 400)
        self.loam("eval", "(AgentCanvas current cardsOf: Player) first position: 9000 @ 9000")
        window.wait_until_gone("Count 2")
        self.hear(window, 8)
        self.assert_on_the_beat()

        window.find("Mute Sounding Cards")
        self.loam("eval", TURN + "false")
        window.wait_until_gone("Mute Sounding Cards")
        self.wait_for_silence(window)

    def test_a_timer_starts_a_loop_out_of_sight(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open("--allow-clients")
        window.card("Ash")
        self.prepare(PLAYER, "(Player summonAt: 9000 @ 9000) after: 1 second send: #wake")
        self.hear(window, 2)
        self.assertEqual(window.matches("Count 0"), [])

    def test_a_card_inside_another_sounds_once(self):
        self.prepare(PLAYER + STAGE, f"Player summonAt: 0 @ 0. Stage summonAt: 300 @ 0. {TURN}true")
        window = self.open()
        window.until(lambda: len(window.matches("Mute")) == 2, "both cards to sound")
        self.hear(window, 4)
        self.assert_on_the_beat()
        self.assertAlmostEqual(max(self.samples()), 2**15 / 4, delta=2)

    def test_the_metronome_is_muted_and_stays_so(self):
        self.prepare(METRONOME, "Metronome example summonAt: 0 @ 0")
        window = self.open()
        window.press("Start")
        self.hear(window, 1)
        window.press("Mute")
        window.find("Unmute")
        self.wait_for_silence(window)
        self.assertIn("Start", self.loam("history").splitlines()[0])
        window.quit()

        self.capture.unlink()
        window = self.open()
        window.find("Stop")
        unmute = window.find("Unmute", ("button",))
        self.assertFalse(self.capture.exists())
        window.select(window.card("Metronome"))
        window.key("Return")
        window.wait_for_state(window.find("Tempo", ("slider",)), "focused")
        window.key("shift+Tab")
        window.wait_for_state(unmute, "focused")
        window.key("space")
        self.hear(window, 1)
        window.press("Stop")
        window.wait_until_gone("Mute")

    def test_files_are_played_or_named_as_unreadable(self):
        recorded = array("h", (1000 + index for index in range(2400)))
        with wave.open(str(self.home / "ramp.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(recorded.tobytes())
        (self.home / "noise.ogg").write_bytes(b"\0\1\2" * 999)
        self.prepare(PLAYER, "Player summonAt: 0 @ 0")
        self.loam("add", self.home / "ramp.wav", self.home / "noise.ogg")
        window = self.open()
        window.press("Play ramp.wav")
        ((start, end),) = window.until(self.bursts, "the recording")
        for heard, sample in zip(self.samples()[start : end + 1], recorded, strict=True):
            self.assertAlmostEqual(heard, sample, delta=2)
        window.press("Play noise.ogg")
        window.toast("Cannot play “noise.ogg”: it is damaged, or not a sound file")

    def test_without_a_device_it_says_so(self):
        del self.environment["LOAM_AUDIO_SINK"]
        self.prepare(PLAYER, "Player summonAt: 0 @ 0")
        window = self.open()
        window.press("Beep")
        window.toast("there is no audio device")

    def test_a_card_that_waits_for_trust_is_silent(self):
        self.prepare(PLAYER, f"Player summonAt: 0 @ 0. {TURN}true")
        self.loam("export", self.home / "exported")
        self.world = self.home / "other.loam"
        self.prepare_named(Ash=(-300, 0))
        self.loam("import", self.home / "exported")
        window = self.open()
        window.find("Count 0")
        self.assertEqual(window.matches("Mute"), [])
        with open(f"/proc/{window.process.pid}/maps") as maps:
            self.assertNotIn("libgstcoreelements", maps.read())
        window.press("Trust")
        self.hear(window, 1)


if __name__ == "__main__":
    unittest.main()
