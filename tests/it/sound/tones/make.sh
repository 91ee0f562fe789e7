#!/bin/sh
# Writes the tones beside it, with sox and lame: 440 Hz, and 660 Hz on the right if there is one.
# Each holds whole cycles, so a loop with no gap is one unbroken sine.
set -eu
cd "$(dirname "$0")"

# tone NAME CHANNELS RATE SECONDS
tone() {
  sox -R -D -r "$3" -c "$2" -n -b 16 "$1.wav" synth "$4" sine 440 sine 660 vol 0.5
  sox -R "$1.wav" "$1.flac"
  sox -R "$1.wav" -C 5 "$1.ogg"
  # sox leaves out the header that tells how much padding an MP3 has.
  lame --quiet -V 2 --resample "$3" "$1.wav" "$1.mp3"
}

tone mono_22050 1 22050 0.2
tone stereo_44100 2 44100 0.1
tone stereo_48000 2 48000 0.1
# Long enough for several Ogg pages and FLAC blocks.
tone long 1 22050 4
rm long.wav
