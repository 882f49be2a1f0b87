bitplane_add_game(statusbar SOURCES statusbar.c)
bitplane_add_asset(statusbar PICTURE sky ../hello/sky.png --machine ega)
bitplane_add_asset(statusbar SPRITE star ../hello/star.png --machine ega --mask alpha)
bitplane_add_asset(statusbar SPRITE saucer ../hello/saucer.png --machine ega --mask alpha)
