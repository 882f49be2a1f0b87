bitplane_add_game(sprites SOURCES sprites.c)
bitplane_add_asset(sprites SPRITE ghost ghost.png --ink light --frame 40x48 --mask outline)
bitplane_add_asset(sprites SPRITE wall wall.png --ink light --mask none)
