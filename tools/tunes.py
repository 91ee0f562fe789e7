"""The music. Each track loops."""

from synth import BELL, REED, SQUARE, TRIANGLE, Track, noise, piece


@piece(0.55)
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
