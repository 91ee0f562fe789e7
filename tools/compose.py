#!/usr/bin/env python3
"""Writes Quiet Harbor's music and effects into audio/. It needs sox.

A part is a line of notes. `E5:2` lasts two steps, `E5` one, `-` is a rest, and `|` ends a bar.
"""

import math
import random
import subprocess
from array import array
from pathlib import Path

RATE = 22050
AUDIO = Path(__file__).resolve().parent.parent / "audio"


def wave(partial):
    """One cycle, from few enough harmonics that high notes do not alias."""
    return [
        sum(partial(n) * math.cos(math.tau * n * at / 1024) for n in range(1, 8))
        for at in range(1024)
    ]


def pulse(duty):
    return wave(lambda n: math.sin(math.pi * n * duty) / n)


SQUARE, REED = pulse(0.5), pulse(0.25)
TRIANGLE = wave(lambda n: n % 2 / n**2)
BELL = wave(lambda n: {1: 0.7, 3: 0.25, 4: 0.15, 7: 0.06}.get(n, 0))


def pitch(name):
    letter = "C D EF G A B".index(name[0])
    return 12 * int(name[-1]) + 12 + letter + name.count("#") - name.count("b")


def note(key, seconds, shape, decay, slide=0):
    """`decay` is in nepers a second, and `slide` in semitones over the note."""
    phase, length = 0, round(seconds * RATE)
    for at in range(length):
        time = at / RATE
        vibrato = 0.12 * math.sin(math.tau * 5.5 * time) * min(1, max(0, time * 4 - 1))
        phase += 440 * 2 ** ((key - 69 + vibrato + slide * at / length) / 12) / RATE
        edges = min(1, at / 96, (length - at) / 480)
        yield shape[int(phase * 1024) % 1024] * edges * math.exp(-decay * time)


def noise(seconds, brightness):
    chance, level, length = random.Random(1), 0, round(seconds * RATE)
    for at in range(length):
        level += (chance.uniform(-1, 1) - level) * brightness
        yield level * min(1, at / 32) * (1 - at / length) ** 3


class Track:
    def __init__(self, step, steps, bar=None):
        self.step, self.bar = step, bar
        self.samples = [0.0] * round(step * steps * RATE)

    def add(self, steps, samples, gain):
        # What rings past the end comes round to the start, so that a loop has no seam.
        for at, sample in enumerate(samples, round(steps * self.step * RATE)):
            self.samples[at % len(self.samples)] += sample * gain
        return self

    def part(self, line, shape, gain, decay, echo=0):
        now = 0
        for word in line.split():
            if word == "|":
                assert now % self.bar == 0, f"a bar ends at step {now}"
                continue
            name, _, steps = word.partition(":")
            steps = int(steps or 1)
            if name != "-":
                samples = list(note(pitch(name), steps * self.step, shape, decay))
                self.add(now, samples, gain)
                if echo:
                    self.add(now + echo, samples, gain * 0.22)
            now += steps
        return self

    def chords(self, chords, pattern, shape, gain, decay):
        """Plays one pattern a bar. Its digits count up through the chord, and `.` holds."""
        for bar, chord in enumerate(chords.split()):
            root, third = pitch(chord.rstrip("m")), 3 if chord.endswith("m") else 4
            for at, degree in enumerate(pattern):
                if degree.isdigit():
                    steps = len(pattern[at:]) - len(pattern[at + 1 :].lstrip("."))
                    key = root + [0, third, 7][int(degree) % 3] + int(degree) // 3 * 12
                    samples = note(key, steps * self.step, shape, decay)
                    self.add(bar * self.bar + at, samples, gain)
        return self

    def write(self, name, peak):
        scale = peak / max(map(abs, self.samples))
        raw = array("f", (sample * scale for sample in self.samples)).tobytes()
        source = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
        target = ["-C", "2", "--comment", "", AUDIO / f"{name}.ogg"]
        subprocess.run(["sox", "-R", *source, *target], input=raw, check=True)


def harbor():
    """A lilt in G major, in six-eight."""
    chords = "G2 C3 G2 D3 E2m C3 A2m D3 C3 D3 B2m E2m C3 G2 D3 G2"
    melody = """
        D5:2 B4 G4:2 B4 | C5:2 E5 G5:2 E5 | D5:2 B4 D5 C5 B4 | A4:5 - |
        B4:2 E5 G5:2 F#5 | E5:2 C5 G4:2 B4 | C5 B4 A4 E5:2 C5 | D5:4 E5 F#5 |
        G5:3 E5 F#5 G5 | A5:2 F#5 D5:3 | F#5:2 D5 B4 D5 F#5 | G5:2 F#5 E5:3 |
        E5 G5 E5 C5:2 E5 | D5 G5 D5 B4:2 G4 | A4 B4 C5 D5:2 F#4 | G4:5 - |"""
    track = Track(0.2, 96, bar=6).part(melody, REED, 0.5, 1.6, echo=3)
    track.chords(chords, "0..2..", TRIANGLE, 0.45, 1.5)
    track.chords(chords, "-45-65", SQUARE, 0.14, 7)
    for beat in range(0, 96, 3):
        track.add(beat, noise(0.09, 0.5), 0.2 if beat % 6 else 0.08)
    track.write("harbor", 0.55)


def hearth():
    """A music box's waltz in C major."""
    chords = "C3 A2m F2 G2 E2m F2 G2 C3"
    melody = """
        E5:3 D5 C5:2 | E5:2 A5:4 | A5:2 G5 F5 C5:2 | D5:6 |
        G5:3 E5 B4:2 | C5:2 F5:2 A5:2 | G5:2 F5 D5 B4:2 | C5:6 |"""
    track = Track(0.3, 48, bar=6).part(melody, BELL, 0.6, 2.2, echo=2)
    track.chords(chords, "0.....", TRIANGLE, 0.35, 0.9)
    track.chords(chords, "-2454.", TRIANGLE, 0.22, 3)
    track.write("hearth", 0.45)


def gull_rock():
    """A slow air in E Dorian, over surf."""
    chords = "E2m D2 A2 E2m G2 D2 A2 B2m"
    melody = """
        E4:2 B4:4 A4 G4 | F#4:3 A4 D5:4 | C#5:3 B4 A4:2 C#5:2 | B4:7 - |
        B4:2 D5:2 G5:3 F#5 | F#5:2 E5 D5 A4:4 | E5:3 C#5 A4:2 C#5:2 | D5:2 B4:3 A4 F#4:2 |"""
    track = Track(0.28, 64, bar=8).part(melody, SQUARE, 0.4, 1.0, echo=3)
    track.chords(chords, "0.....2.", TRIANGLE, 0.45, 0.6)
    track.chords(chords, "35687865", BELL, 0.17, 5)
    surf = [*reversed(list(noise(1.5, 0.1))), *noise(2.5, 0.1)]
    for start in range(0, 64, 16):
        track.add(start, surf, 0.3)
    track.write("gull_rock", 0.5)


def effects():
    Track(0.05, 1).part("A5", SQUARE, 1, 25).write("menu_move", 0.2)
    Track(0.05, 3).part("G5 D6:2", SQUARE, 1, 14).write("menu_pick", 0.25)
    Track(0.05, 3).part("D5 G4:2", SQUARE, 1, 14).write("menu_back", 0.25)
    Track(0.07, 7).part("B5 F#6 B6:5", BELL, 1, 9).write("coin", 0.35)
    door = Track(0.1, 3).add(0, noise(0.05, 0.5), 0.5).add(1, noise(0.18, 0.12), 1.5)
    door.add(1, note(50, 0.18, TRIANGLE, 16, slide=-10), 1).write("door", 0.45)
    chest = Track(0.07, 11).add(0, note(45, 0.14, REED, 4, slide=7), 0.6)
    chest.part("-:2 G4 B4 D5 A5 G5:5", SQUARE, 1, 7).write("chest", 0.35)
    Track(0.3, 7).part("G5 G5:3", BELL, 1, 4, echo=3).write("ship_bell", 0.4)
    fanfare = Track(0.11, 14).part("D5 G5 A5 B5:2 A5 B5 D6:7", REED, 1, 2.5)
    fanfare.part("B4 D5 F#5 G5:2 F#5 G5 B5:7", SQUARE, 0.5, 2.5)
    fanfare.part("G3:3 E3:2 D3:2 G2:7", TRIANGLE, 0.9, 2).write("fanfare", 0.45)


AUDIO.mkdir(exist_ok=True)
for compose in harbor, hearth, gull_rock, effects:
    compose()
