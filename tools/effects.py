"""The sounds that play once."""

import random

from synth import BELL, FIDDLE, FLUTE, REED, SINE, SQUARE, TRIANGLE
from synth import Track, glide, noise, note, piece, rush, strike

LATCH, KNOCK, IRON = (1730, 2610, 3940), (210, 470, 830), (163, 391, 677, 1130)


@piece(0.2)
def menu_move():
    return Track(0.05, 1).part("A5", SQUARE, 1, 25)


@piece(0.25)
def menu_pick():
    return Track(0.05, 3).part("G5 D6:2", SQUARE, 1, 14)


@piece(0.25)
def menu_back():
    return Track(0.05, 3).part("D5 G4:2", SQUARE, 1, 14)


@piece(0.35)
def coin():
    return Track(0.07, 7).part("B5 F#6 B6:5", BELL, 1, 9)


@piece(0.45)
def door():
    track = Track(0.1, 3).add(0, noise(0.05, 0.5), 0.5).add(1, noise(0.18, 0.12), 1.5)
    return track.add(1, note(50, 0.18, TRIANGLE, 16, slide=-10), 1)


@piece(0.35)
def chest():
    track = Track(0.07, 11).add(0, note(45, 0.14, REED, 4, slide=7), 0.6)
    return track.part("-:2 G4 B4 D5 A5 G5:5", SQUARE, 1, 7)


@piece(0.4)
def ship_bell():
    return Track(0.3, 7).part("G5 G5:3", BELL, 1, 4, echo=3)


@piece(0.45)
def fanfare():
    track = Track(0.11, 14).part("D5 G5 A5 B5:2 A5 B5 D6:7", REED, 1, 2.5)
    track.part("B4 D5 F#5 G5:2 F#5 G5 B5:7", SQUARE, 0.5, 2.5)
    return track.part("G3:3 E3:2 D3:2 G2:7", TRIANGLE, 0.9, 2)


@piece(0.35)
def key():
    return Track(0.06, 10).hits((0, 0.7), strike(LATCH, 0.1), 0.4).part("- E5 B5 E6 G6:6", BELL, 1, 9)


@piece(0.4)
def unlock():
    track = Track(0.1, 5).hits((0, 0.6), strike(LATCH, 0.05), 0.5).add(0.6, rush(0.15, (900, 2200)), 0.4)
    return track.add(2, strike(KNOCK, 0.2), 1).add(2, strike(LATCH, 0.3), 0.5)


@piece(0.35)
def locked():
    knocks = 0, 1, 1.8
    return Track(0.1, 3).hits(knocks, strike(IRON, 0.12), 1).hits(knocks, strike(LATCH, 0.04), 0.4)


@piece(0.3)
def push():
    return Track(0.1, 3).add(0, rush(0.3, (520, 330), 0.3), 1).add(0, glide((40, 42, 38), 0.28, REED, 0.8, 34), 0.6)


@piece(0.35)
def plate():
    return Track(0.06, 4).add(0, strike(LATCH, 0.03), 0.4).add(0, strike(KNOCK, 0.1), 0.6).part("- D4 G4:2", TRIANGLE, 1, 16)


@piece(0.42)
def gate():
    track = Track(0.07, 15).add(0, rush(0.8, (180, 320), 0.6), 0.6)
    for link in range(9):
        track.add(link, strike((610 + 25 * link, 1490, 2330), 0.08), 0.35)
    return track.add(9.5, strike(IRON, 0.38), 1)


@piece(0.38)
def lever():
    track = Track(0.05, 8).hits(range(3), strike((820, 1910), 0.04), 0.5)
    return track.add(4, strike(IRON, 0.2), 1).add(4, noise(0.05, 0.5), 0.6)


@piece(0.35)
def lift():
    track = Track(0.12, 18).add(0, glide((36, 43, 43, 43, 38), 1.6, REED, 0.5, 17), 0.5)
    track.hits(range(12), strike((540, 1270), 0.05), 0.35).hits((2, 7), glide((69, 73, 72), 0.25, FIDDLE, 0.9, 45), 0.2)
    return track.add(12, strike(KNOCK, 0.2), 0.8).part("-:13 D6:5", BELL, 0.7, 6)


@piece(0.2)
def hop():
    return Track(0.14, 1).add(0, note(60, 0.14, SQUARE, 10, slide=14), 1)


@piece(0.3)
def fall():
    track = Track(0.1, 8).add(0, note(86, 0.6, FLUTE, 2, slide=-28), 0.7)
    return track.add(6, note(48, 0.2, TRIANGLE, 18, slide=-10), 1).add(6, noise(0.12, 0.15), 1)


@piece(0.1)
def slide():
    return Track(0.14, 1).add(0, rush(0.14, (3200, 2300), 0.3), 1).add(0, glide((98, 96), 0.14, SINE), 0.15)


@piece(0.16)
def bump():
    return Track(0.08, 1).add(0, note(52, 0.08, TRIANGLE, 28, slide=-9), 1).add(0, noise(0.03, 0.2), 0.6)


@piece(0.1)
def step_wood():
    return Track(0.06, 1).add(0, strike(KNOCK, 0.06), 1).add(0, noise(0.02, 0.4), 0.6)


@piece(0.08)
def step_grass():
    return Track(0.08, 1).add(0, rush(0.08, (2400, 1300), 0.2), 1)


@piece(0.45)
def cowbell():
    clank = 562, 845, 1410, 2170
    track = Track(0.16, 7).hits((0, 2), strike(clank, 0.45), 1).hits((1, 3.2), strike(clank, 0.6), 0.65)
    return track.hits((0, 1, 2, 3.2), noise(0.02, 0.8), 0.6)


@piece(0.22)
def whistle():
    track = Track(0.1, 7).add(0, glide((94, 97, 97), 0.14, SINE, 0.7, 38), 1)
    return track.add(2, glide((95, 97, 97, 97, 96), 0.5, SINE, 0.7, 38), 1).add(2, rush(0.5, (2200, 2200)), 0.25)


@piece(0.28)
def cluck():
    track = Track(0.13, 5).hits((0, 1, 2), glide((64, 70, 62), 0.06, REED, 0.5, 90), 0.8)
    return track.add(3, glide((67, 79, 78, 77, 73), 0.24, REED, 0.6, 70), 1)


@piece(0.3)
def bleat():
    track = Track(0.1, 7).add(0, glide((59, 63, 62, 62, 61, 59), 0.7, FIDDLE, 0.75, 11), 1)
    return track.add(0, glide((83, 87, 86, 86, 85, 83), 0.7, FLUTE, 0.9, 11), 0.25)


@piece(0.25)
def meow():
    track = Track(0.1, 6).add(0, glide((73, 79, 80, 78, 75, 70), 0.6, FLUTE), 0.7)
    return track.add(0, glide((73, 79, 80, 78), 0.36, FIDDLE), 0.7)


@piece(0.22)
def gull():
    track = Track(0.2, 6).add(0, glide((83, 91, 90, 88, 83), 0.38, FLUTE, 0.5, 95), 1)
    for at, gain in (2.4, 0.8), (3.5, 0.65), (4.6, 0.45):
        track.add(at, glide((84, 89, 86, 81), 0.16, FLUTE, 0.5, 95), gain)
    return track


@piece(0.45)
def shatter():
    track, chance = Track(0.04, 22).add(0, noise(0.3, 0.9), 1.5), random.Random(3)
    for shard in range(16):
        ring = [chance.uniform(2000, 7000) for _ in range(3)]
        track.add(shard * chance.uniform(0.6, 1), strike(ring, 0.25), 0.6 * 0.88**shard)
    return track


@piece(0.42)
def furnace():
    track = Track(0.1, 18).add(0, rush(1.8, (110, 420), 0.35), 1).add(0, rush(1.5, (600, 1400), 0.4, seed=2), 0.3)
    return track.hits((3, 5.5, 6.2, 9, 11.4, 12, 14.5), noise(0.012, 0.9), 0.7)


@piece(0.3)
def chime():
    track = Track(0.11, 16)
    for at, hertz in (0, 1568), (1, 2349), (2.3, 1976), (3, 2637), (4.6, 3136):
        track.add(at, strike((hertz, hertz * 2.76), 1.2), 1 - at / 10)
    return track


@piece(0.4)
def splash():
    track = Track(0.07, 10).add(0, note(55, 0.1, SINE, 14, slide=12), 0.8).add(0.3, rush(0.65, (2600, 800), 0.06), 1)
    for at, drop in (3, 79), (4.6, 84), (6.5, 76), (8, 82):
        track.add(at, note(drop, 0.06, SINE, 30, slide=7), 0.3)
    return track


@piece(0.55)
def thunder():
    track = Track(0.1, 32).add(0, rush(0.6, (2200, 300), 0.02), 0.8)
    for at, seconds, gain in (0.5, 2, 1), (5, 2.2, 0.8), (12, 2, 0.5):
        track.add(at, rush(seconds, (220, 60), 0.06, seed=at), gain)
    return track


@piece(0.3)
def oars():
    strokes = 0, 9
    track = Track(0.1, 18).hits(strokes, glide((55, 60, 58), 0.2, FIDDLE, 0.95, 36), 0.5)
    track.hits(strokes, strike(KNOCK, 0.08), 0.5).hits((1.5, 10.5), rush(0.7, (1300, 450), 0.3), 0.8)
    return track.hits((7, 16), note(81, 0.06, SINE, 30, slide=7), 0.2)


@piece(0.35)
def buy():
    track = Track(0.06, 12).hits((0, 1, 1.7), strike((2890, 4310, 5920), 0.1), 0.4)
    return track.part("-:3 G5 E6:8", BELL, 1, 8).part("-:4 C6:8", BELL, 0.5, 8)


@piece(0.38)
def rest():
    track = Track(0.2, 13).part("B5:2 G5 E5:2 F#5 G5:5", BELL, 1, 2.5, echo=2)
    return track.part("D4:3 C4:2 A3 B3:6", TRIANGLE, 0.4, 2).part("G3:3 A3:2 D3 G2:7", TRIANGLE, 0.5, 2)


@piece(0.3)
def munch():
    track = Track(0.17, 3)
    for bite in range(3):
        track.add(bite, rush(0.11, (1700, 600), seed=bite), 1 - bite / 5)
        track.add(bite, note(52 - bite, 0.08, TRIANGLE, 25, slide=-5), 0.5)
    return track
