bitplane_add_game(faces SOURCES faces.c)
bitplane_add_asset(faces FACES fish fish.png --faces 128 --size 24 --points up)
bitplane_add_asset(faces SPRITE seabed seabed.png --machine atari --ink light --mask none)
