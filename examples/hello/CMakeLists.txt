bitplane_add_game(hello SOURCES hello.c)
bitplane_add_asset(hello PICTURE sky sky.png --machine ega)
bitplane_add_asset(hello SPRITE star star.png --machine ega --mask alpha)
bitplane_add_asset(hello SPRITE saucer saucer.png --machine ega --mask alpha)
