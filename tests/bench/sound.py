#!/usr/bin/python3
"""Measures how well a loop keeps time, from what a sound server plays while the canvas is busy.

    tests/bench/sound.py [SECONDS]

It starts a PulseAudio of its own, whose only device is a null sink, and records that. It needs
pulseaudio, parec and sox. It fails if a beat is missing, or is more than 5 ms from its place.
"""

import itertools
import subprocess
import sys
import time
import unittest
from array import array
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from desktop import DIES_WITH_US, wait_for
from test_sound import METRONOME, RATE
from window_case import WindowCase

SECONDS = int(sys.argv.pop()) if sys.argv[-1].isdigit() else 60
BEAT = 60 / 96
BUDGET_MS = 5

# It keeps the world's thread busy, and gives the window new labels to lay out.
BUSY = """
Class { #name : 'Busy', #superclass : 'AgentWidget' }
Busy >> renderOn: ui [
	ui grid: 10 with: [ 100 timesRepeat: [ ui text: 1000 atRandom ] ].
	ui every: 16 milliSeconds do: [ | end |
		end := DateAndTime now + 300 milliSeconds.
		[ DateAndTime now < end ] whileTrue ]
]
"""


class KeepingTime(WindowCase):
    def spawn(self, *command, **options):
        process = subprocess.Popen([*DIES_WITH_US, *command], env=self.environment, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def start_server(self):
        socket = self.home / "sound"
        self.environment["PULSE_SERVER"] = f"unix:{socket}"
        del self.environment["LOAM_AUDIO_SINK"]
        self.spawn(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            f"--load=module-null-sink sink_name=null rate={RATE} norewinds=1",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            stderr=subprocess.DEVNULL,
        )
        wait_for(socket.exists, "the sound server")

    def find_beats(self, recording):
        """In seconds."""
        command = ["sox", "--ignore-length", recording, "-t", "s16", "-", "remix", "1"]
        samples = array("h", subprocess.run(command, capture_output=True, check=True).stdout)
        loud = [-RATE, *(index for index, sample in enumerate(samples) if abs(sample) > 200)]
        return [b / RATE for a, b in itertools.pairwise(loud) if b - a > RATE / 10]

    def test_a_minute(self):
        self.start_server()
        self.prepare(METRONOME + BUSY, "Metronome summonAt: 0 @ 0. Busy summonAt: 400 @ 0")
        window = self.open()
        recording = self.home / "played.wav"
        options = ("--device=null.monitor", f"--rate={RATE}", "--latency-msec=50")
        recorder = self.spawn("parec", *options, "--file-format=wav", recording)
        window.press("Start")
        window.until(lambda: recording.exists() and self.find_beats(recording), "the first beat")
        end = time.monotonic() + SECONDS + 2 * BEAT
        while time.monotonic() < end:
            window.key("ctrl+minus", "ctrl+plus")
            time.sleep(0.1)
        recorder.terminate()
        recorder.wait()

        beats = self.find_beats(recording)
        errors = [abs(beat - beats[0] - index * BEAT) * 1000 for index, beat in enumerate(beats)]
        print(f"{len(beats)} beats; the worst is {max(errors):.2f} ms from its place")
        self.assertGreaterEqual(len(beats), SECONDS / BEAT)
        self.assertLessEqual(max(errors), BUDGET_MS)


if __name__ == "__main__":
    unittest.main()
