"""The instruments, and the track that they play into.

A part is a line of notes. `E5:2` lasts two steps, `E5` one, `-` is a rest, and `|` ends a bar.
"""

import math
import random
import subprocess
from array import array
from pathlib import Path

RATE = 22050
AUDIO = Path(__file__).resolve().parent.parent / "audio"
PIECES = {}


def piece(peak, quality=2):
    """Names a file after a function that returns its track. `quality` is Vorbis's, up to 10."""

    def register(compose):
        PIECES[compose.__name__] = lambda: compose().write(compose.__name__, peak, quality)
        return compose

    return register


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
SINE = wave(lambda n: n == 1)
FLUTE = wave(lambda n: {1: 0.8, 2: 0.22, 3: 0.1}.get(n, 0))
HORN = wave(lambda n: 0.5 / n**1.4)
FIDDLE = wave(lambda n: 0.4 * (-1) ** (n // 3) / n**0.9)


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


def glide(keys, seconds, shape, tremble=0, hertz=0):
    """A cry that bends through `keys`, while its level dips by `tremble`, `hertz` times a second."""
    phase, length = 0, round(seconds * RATE)
    for at in range(length):
        leg, along = divmod(at / length * (len(keys) - 1), 1)
        key = keys[int(leg)] * (1 - along) + keys[int(leg) + 1] * along
        phase += 440 * 2 ** ((key - 69) / 12) / RATE
        dip = tremble * math.sin(math.pi * hertz * at / RATE) ** 2
        edges = min(1, 10 * at / length, 3 * (1 - at / length))
        yield shape[int(phase * 1024) % 1024] * edges * (1 - dip)


def strike(hertz, seconds):
    """Struck metal, wood or glass: partials that need not be in tune, each weaker than the last."""
    length = round(seconds * RATE)
    for at in range(length):
        ring = sum(math.sin(math.tau * f * at / RATE) / n for n, f in enumerate(hertz, 1))
        yield ring * min(1, at / 16) * (1 - at / length) ** 4


def rush(seconds, hertz, rise=0.1, seed=1):
    """Noise in a band that moves between two `hertz`. It swells for the fraction `rise`."""
    chance, low, band, length = random.Random(seed), 0, 0, round(seconds * RATE)
    for at in range(length):
        along = at / length
        tune = 2 * math.sin(math.pi * hertz[0] * (hertz[1] / hertz[0]) ** along / RATE)
        low += tune * band
        band += tune * (chance.uniform(-1, 1) - low - 0.8 * band)
        yield band / math.sqrt(tune) * min(along / rise, ((1 - along) / (1 - rise)) ** 2)


class Track:
    def __init__(self, step, steps, bar=None):
        self.step, self.steps, self.bar = step, steps, bar
        self.samples = [0.0] * round(step * steps * RATE)

    def add(self, steps, samples, gain):
        # What rings past the end comes round to the start, so that a loop has no seam.
        for at, sample in enumerate(samples, round(steps * self.step * RATE)):
            self.samples[at % len(self.samples)] += sample * gain
        return self

    def hits(self, steps, samples, gain):
        samples = list(samples)
        for step in steps:
            self.add(step, samples, gain)
        return self

    def echoes(self, *taps):
        """Repeats all that has been played so far. A tap is a delay in steps, and a gain."""
        dry = self.samples[:]
        for steps, gain in taps:
            self.add(steps, dry, gain)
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
        assert not self.bar or now == self.steps, f"a part ends at step {now} of {self.steps}"
        return self

    def chords(self, chords, pattern, shape, gain, decay):
        """Plays one pattern a bar. Its digits count up through the chord, and `.` holds."""
        assert len(pattern) == self.bar and len(chords.split()) * self.bar == self.steps
        for bar, chord in enumerate(chords.split()):
            root, third = pitch(chord.rstrip("m")), 3 if chord.endswith("m") else 4
            for at, degree in enumerate(pattern):
                if degree.isdigit():
                    steps = len(pattern[at:]) - len(pattern[at + 1 :].lstrip("."))
                    key = root + [0, third, 7][int(degree) % 3] + int(degree) // 3 * 12
                    samples = note(key, steps * self.step, shape, decay)
                    self.add(bar * self.bar + at, samples, gain)
        return self

    def write(self, name, peak, quality):
        scale = peak / max(map(abs, self.samples))
        raw = array("f", (sample * scale for sample in self.samples)).tobytes()
        source = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
        target = ["-C", str(quality), "--comment", "", AUDIO / f"{name}.ogg"]
        subprocess.run(["sox", "-R", *source, *target], input=raw, check=True)
