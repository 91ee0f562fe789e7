"""The music. Each track loops."""

from synth import BELL, FIDDLE, FLUTE, HORN, REED, SINE, SQUARE, TRIANGLE
from synth import Track, noise, note, piece, pitch, rush, strike

HARBOR_CHORDS = "G2 C3 G2 D3 E2m C3 A2m D3 C3 D3 B2m E2m C3 G2 D3 G2"
HARBOR_MELODY = """
    D5:2 B4 G4:2 B4 | C5:2 E5 G5:2 E5 | D5:2 B4 D5 C5 B4 | A4:5 - |
    B4:2 E5 G5:2 F#5 | E5:2 C5 G4:2 B4 | C5 B4 A4 E5:2 C5 | D5:4 E5 F#5 |
    G5:3 E5 F#5 G5 | A5:2 F#5 D5:3 | F#5:2 D5 B4 D5 F#5 | G5:2 F#5 E5:3 |
    E5 G5 E5 C5:2 E5 | D5 G5 D5 B4:2 G4 | A4 B4 C5 D5:2 F#4 | G4:5 - |"""


@piece(0.55)
def harbor():
    """A lilt in G major, in six-eight."""
    track = Track(0.2, 96, bar=6).part(HARBOR_MELODY, REED, 0.5, 1.6, echo=3)
    track.chords(HARBOR_CHORDS, "0..2..", TRIANGLE, 0.45, 1.5)
    track.chords(HARBOR_CHORDS, "-45-65", SQUARE, 0.14, 7)
    for beat in range(0, 96, 3):
        track.add(beat, noise(0.09, 0.5), 0.2 if beat % 6 else 0.08)
    return track


@piece(0.45)
def hearth():
    """A music box's waltz in C major."""
    chords = "C3 A2m F2 G2 E2m F2 G2 C3"
    melody = """
        E5:3 D5 C5:2 | E5:2 A5:4 | A5:2 G5 F5 C5:2 | D5:6 |
        G5:3 E5 B4:2 | C5:2 F5:2 A5:2 | G5:2 F5 D5 B4:2 | C5:6 |"""
    track = Track(0.3, 48, bar=6).part(melody, BELL, 0.6, 2.2, echo=2)
    track.chords(chords, "0.....", TRIANGLE, 0.35, 0.9)
    track.chords(chords, "-2454.", TRIANGLE, 0.22, 3)
    return track


@piece(0.5)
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
    return track


@piece(0.55)
def trail():
    """A quick march in D major. A flute takes the second half, over a horn."""
    chords = "D3 G2 D3 A2 B2m G2 A2 D3 G2 A2 F#2m B2m E2m G2 E2m A2"
    first = """
        A4 D5:2 E5 F#5:2 A5:2 | B5:3 A5 G5:2 D5:2 | F#5 A5:2 F#5 D5:2 E5 F#5 | E5:4 - A4 B4 C#5 |
        D5 F#5:2 D5 B4:2 F#5:2 | G5:3 A5 B5:2 G5:2 | A5 G5 E5:2 C#5:2 E5:2 | D5:5 - E5 F#5 | -:64"""
    second = """-:64 |
        G5:4 B5:3 A5 | A5:4 E5:3 G5 | F#5:3 A5 C#6:2 A5:2 | B5:6 A5 F#5 |
        G5:3 F#5 E5:2 B4:2 | D5:2 G5:2 B5:3 A5 | G5 F#5 E5 F#5 G5:2 B5:2 | A5:3 G5 E5 C#5 B4 - |"""
    under = """-:64 |
        B4:4 D5:4 | C#5:8 | A4:4 C#5:4 | D5:8 | B4:4 G4:4 | B4:4 D5:4 | B4:4 G4:4 | C#5:4 A4:2 G4:2 |"""
    track = Track(0.21, 128, bar=8).part(first, REED, 0.55, 1.6, echo=3)
    track.part(second, FLUTE, 0.46, 0.9, echo=3).part(under, HORN, 0.2, 0.6)
    track.chords(chords, "0.2.0.23", TRIANGLE, 0.48, 3)
    track.chords(chords, "-4-4-4-5", SQUARE, 0.12, 10).chords(chords, "-5-5-5-6", SQUARE, 0.1, 10)
    track.hits(range(2, 128, 4), noise(0.1, 0.5), 0.2)
    return track.hits((61, 63, 125, 127), noise(0.07, 0.5), 0.16)


@piece(0.48)
def wood():
    """A flute and a harp in F major, in nine-eight."""
    chords = "F2 Bb2 F2 C3 D3m Bb2 C3 F2 D3m A2m Bb2 F2 G2m D3m Bb2 C3"
    melody = """
        A4:2 C5 F5:3 E5:2 F5 | D5:5 F5 D5:2 Bb4 | C5:2 A4 F4:2 A4 C5:2 D5 | C5:3 G4:5 - |
        A4:2 D5 F5:3 E5:2 F5 | Bb5:3 F5:2 G5 F5:2 D5 | E5:2 G5 C5:3 D5:2 E5 | F5:7 -:2 |
        A5:5 G5 F5:2 A5 | E5:5 D5 C5:2 E5 | F5:2 G5 F5:2 D5 Bb4:2 D5 | C5:6 A4:2 C5 |
        D5:2 G5 Bb5:3 G5:2 Bb5 | A5:3 F5:2 E5 D5:3 | F5:2 D5 Bb4:3 D5:2 F5 | E5:3 C5:3 G4:2 - |"""
    chimes = """
        -:27 | -:5 E6 G6 C6:2 | -:27 | -:4 C6 A5 C6 F6:2 |
        F5:6 D5:3 | C5:6 A4:3 | D5:6 F4:3 | A4:3 F5:3 C6:3 |
        Bb4:3 D5:6 | F5:3 A4:6 | D5:3 F4:6 | G4:3 E5:3 C6:3 |"""
    track = Track(0.22, 144, bar=9).part(melody, FLUTE, 0.46, 1.0, echo=3)
    track.part(chimes, BELL, 0.18, 3)
    track.chords(chords, "0.....2..", TRIANGLE, 0.38, 1.1)
    return track.chords(chords, "-2345.-54", TRIANGLE, 0.22, 4)


@piece(0.54)
def cave():
    """A few notes in D minor, then a low flute's answer, with echoes and drips."""
    chords = "D2m D2m Bb2 A2m G2m D2m Bb2 F2 G2m D2m Bb2 A2m"
    first = """
        D5:2 A5:4 -:2 | F5 E5 D5:4 -:2 | D5:2 Bb5:4 A5:2 | E5:5 -:3 |
        G5:2 D5:3 - Bb4:2 | A4:5 -:3 | -:48"""
    second = """-:48 |
        F4:2 Bb4:2 D5:4 | C5:3 Bb4 A4:3 - | G4:2 Bb4:2 D5:2 E5:2 | F5:3 E5 D5:3 - |
        D5:3 C5 Bb4:3 - | A4:5 -:3 |"""
    track = Track(0.36, 96, bar=8).part(first, BELL, 0.6, 2.4).part(second, FLUTE, 0.36, 1.2)
    for at, drip in (13.5, "A6"), (29, "E6"), (30.5, "A6"), (45, "D6"), (62.5, "F6"), (93, "E6"):
        track.add(at, note(pitch(drip) - 5, 0.07, SINE, 25, slide=7), 0.22)
    track.chords(chords, "--5.-7..", TRIANGLE, 0.11, 2.5)
    track.echoes((0.23, 0.15), (1.5, 0.36), (3, 0.16), (4.5, 0.06))
    return track.chords(chords, "0.......", TRIANGLE, 0.3, 0.55)


@piece(0.54)
def ice_house():
    """Glass bells in B minor, over a clock."""
    chords = "B2m B2m G2 F#2m B2m E2m G2 F#2m E2m B2m G2 D3 E2m B2m G2 F#2"
    first = """
        F#5:2 B5:2 C#6 D6:3 | C#6 B5 F#5:4 -:2 | G5:2 B5:2 D6 F#6:3 | C#6:6 -:2 |
        F#5:2 B5:2 C#6 D6:3 | E6:2 D6 B5 G5:4 | B5:3 A5 G5:2 D5:2 | F#5:6 -:2 | -:64"""
    second = """-:64 |
        G5:3 F#5 E5:2 B4:2 | D5:3 C#5 B4:4 | B4:2 D5:2 G5:2 B5:2 | A5:3 G5 F#5:4 |
        G5:3 F#5 E5:2 G5:2 | F#5:3 E5 D5:4 | B4:2 D5:2 G5:2 E5:2 | C#5:4 A#4:3 - |"""
    frost = """-:64 |
        -:8 | -:5 F#6 D6 B5 | -:8 | -:5 A6 F#6 D6 | -:8 | -:5 B6 F#6 D6 | -:8 | -:5 F#6 C#6 A#5 |"""
    track = Track(0.25, 128, bar=8).part(first, BELL, 0.5, 2.4, echo=3)
    track.part(second, SQUARE, 0.3, 1.3, echo=3).part(frost, BELL, 0.2, 6, echo=3)
    track.chords(chords, "0.....0-", TRIANGLE, 0.33, 0.9)
    track.chords(chords, "-5756575", SINE, 0.17, 11)
    track.hits(range(0, 128, 4), strike((2470, 3900), 0.035), 0.16)
    return track.hits(range(2, 128, 4), strike((1850, 2960), 0.035), 0.16)


@piece(0.56)
def tavern():
    """A double jig in A Mixolydian. A whistle joins the fiddle for each repeat."""
    chords = "A2 A2 G2 G2 A2 D3 G2 A2 " * 2 + "D3 A2 G2 E2m D3 A2 G2 A2 " * 2
    low = """
        A4 C#5 E5 A5:2 E5 | C#5 D5 E5 C#5 B4 A4 | G4 B4 D5 G5:2 D5 | B4 C#5 D5 B4 A4 G4 |
        A4 C#5 E5 A5:2 G5 | F#5 E5 D5 F#5 G5 A5 |"""
    high = """
        F#5:2 A5 A5 F#5 D5 | E5:2 A5 A5 E5 C#5 | D5 G5 A5 B5 A5 G5 | E5 F#5 G5 B4:2 E5 |
        F#5:2 A5 A5 B5 A5 | E5 C#5 E5 A5:2 F#5 |"""
    half, full = " G5 F#5 E5 D5 B4 G4 | A4:2 C#5 E5:2 - |", " G5 D5 B4 G4 A4 B4 | A4:3 A4:2 - |"
    whistle = """
        -:48 | E6:3 C#6:3 | A5:6 | D6:3 B5:3 | G5:6 | E6:3 C#6:3 | D6:3 A5:3 | B5:3 G5:3 | A5:5 - |
        -:48 | D6:3 F#6:3 | E6:3 C#6:3 | B5:3 D6:3 | B5:6 | D6:3 F#6:3 | E6:3 C#6:3 | D6:3 B5:3 | A5:5 - |"""
    track = Track(0.145, 192, bar=6)
    track.part(low + half + low + full + high + half + high + full, FIDDLE, 0.5, 2.5)
    track.part(whistle, FLUTE, 0.14, 1.2)
    track.chords(chords, "0.-2.-", TRIANGLE, 0.55, 3)
    track.chords(chords, "--4--4", REED, 0.17, 9).chords(chords, "--5--6", REED, 0.15, 9)
    track.hits(range(0, 192, 3), note(45, 0.1, SINE, 25, slide=-9), 0.22)
    return track.hits(range(3, 192, 6), noise(0.07, 0.7), 0.17)


@piece(0.58, quality=1)
def homecoming():
    """The harbor's tune, slow and on horns, with a new ending that leads back to it."""
    chords = HARBOR_CHORDS + " E2m C3 A2m D3"
    melody = HARBOR_MELODY + " B4:2 E5 G5:3 | E5:2 G5 C6:3 | C6:2 B5 A5:2 E5 | F#5:3 A5:2 F#5 |"
    under = """
        B3:6 | E4:6 | G4:3 D4:3 | F#4:3 E4 F#4 A4 | G4:6 | G4:3 E4:3 | E4:3 A4:3 | F#4:3 A4:3 |
        C5:3 G4:3 | A4:3 F#4:3 | B4:3 F#4:3 | B4:3 G4:3 |
        G4:3 E4:3 | B4:3 D4:3 | F#4:3 A3:3 | B3:3 D4 E4 F#4 |
        G4:3 B4:3 | C5:3 E5:3 | E5:3 C5:3 | D5:3 C5:3 |"""
    bells = """-:48 |
        G6:6 | F#6:6 | D6:6 | B5:6 | E6:6 | D6:6 | A5:6 | G5:3 G5:3 | G6:6 | E6:6 | C6:6 | D6:6 |"""
    track = Track(0.3, 120, bar=6).part(melody, HORN, 0.55, 0.6, echo=1.5)
    track.part(under, FLUTE, 0.2, 0.3).part(bells, BELL, 0.13, 2.2)
    track.chords(chords, "0.....", TRIANGLE, 0.38, 0.4).chords(chords, "2.....", SINE, 0.1, 0.3)
    return track.chords(chords, "-34654", TRIANGLE, 0.17, 3.5)
