"""Draws the sprites beside it, with Mattt's `aseprite` 0.1.0 for Python 3.12 as the writer.

Each column of hero.aseprite shows one feature. The tests name the columns.
"""
from aseprite import (
    Color, ColorMode, LayerType, LoopDirection, Palette, PropertiesMap, PropertyType, Sprite,
    UserData, UserProperty,
)

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def block(sprite, color, width=1):
    pixels = sprite.blank_pixels(width, 16)
    for x in range(width):
        for y in range(16):
            pixels[x, y] = color
    return pixels


hero = Sprite(16, 16)
base = hero.layers[0]
base.user_data = UserData(properties=[PropertiesMap(0, [UserProperty("hp", PropertyType.INT32, 3)])])
number = hero.add_layer("number")
hidden = hero.add_layer("hidden")
closed = hero.add_layer("hidden group", kind=LayerType.GROUP)
inner = hero.add_layer("inner group", kind=LayerType.GROUP, parent=closed)
inside = hero.add_layer("inside", parent=inner)
hidden.visible = closed.visible = False
shown = hero.add_layer("shown", parent=hero.add_layer("group", kind=LayerType.GROUP))
faint = hero.add_layer("faint", opacity=102)
cel = hero.add_layer("faint cel")
both = hero.add_layer("both faint", opacity=102)
linked = hero.add_layer("linked")
sunk = hero.add_layer("sunk")

hero.frames[0].duration_ms = 100
for millis in 200, 300, 100, 200, 300, 100, 200, 300, 100, 100, 100:
    hero.add_frame(duration_ms=millis)
for index, frame in enumerate(hero.frames):
    frame.set_cel(base, block(hero, BLUE, 16))
    frame.set_cel(number, block(hero, (index, 77, 77)))
    frame.set_cel(hidden, block(hero, RED), 1)
    frame.set_cel(inside, block(hero, RED), 2)
    frame.set_cel(shown, block(hero, GREEN), 3)
    frame.set_cel(faint, block(hero, RED), 4)
    frame.set_cel(cel, block(hero, RED), 5, opacity=51)
    frame.set_cel(both, block(hero, RED), 6, opacity=128)
    frame.set_cel(sunk, block(hero, RED), 8, z_index=-20)
    if index == 0:
        frame.set_cel(linked, block(hero, WHITE), 7)
    elif index == 1:
        frame.set_linked_cel(linked, 0, x=7)
hero.add_tag("Idle Down", 0, 2)
hero.add_tag("idle-left", 3, 5, direction=LoopDirection.REVERSE)
hero.add_tag("idle_right", 6, 8, direction=LoopDirection.PING_PONG)
hero.add_tag("idle_up", 9, 11, direction=LoopDirection.PING_PONG_REVERSE)
hero.add_tag("walk", 10, 10)
# More colours than an indexed sprite can have.
hero.palette = Palette([Color(n % 256, 0, 0) for n in range(300)])
hero.save("hero.aseprite")

# Two frames and no tag. The right half has the transparent index.
indexed = Sprite(16, 16, ColorMode.INDEXED)
indexed.palette = Palette([Color(*WHITE), Color(*RED), Color(*GREEN)])
indexed.add_frame(duration_ms=100)
for index, frame in enumerate(indexed.frames):
    pixels = indexed.blank_pixels()
    for x in range(8):
        for y in range(16):
            pixels[x, y] = index + 1
    frame.set_cel(0, pixels)
indexed.save("indexed.aseprite")
