#!/usr/bin/env python3
"""Writes Quiet Harbor's music and effects into audio/. It needs sox.

Usage: compose.py [NAME...]. With no names, it writes them all.
"""

import sys

sys.dont_write_bytecode = True

import effects  # Importing these two fills PIECES.
import tunes
from synth import AUDIO, PIECES

names = sys.argv[1:] or PIECES
if unknown := [name for name in names if name not in PIECES]:
    sys.exit(f"No such piece: {', '.join(unknown)}. There are: {', '.join(sorted(PIECES))}.")
AUDIO.mkdir(exist_ok=True)
for name in names:
    PIECES[name]()
