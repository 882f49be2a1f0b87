#include "formats/strangers.h"

#include "formats/buffer.h"

#include <bitplane/maths.h>

#define PICTURE(name) name " is not supported: save the picture as PNG"
#define MAP(name) name " is not supported: export the map for Tiled, as .tmx, or draw it as a PNG"
#define DISK(name) name " is not supported: copy the file that you want out of it"

static const struct stranger {
    const char *extensions[4];
    const char *signature; /* or NULL */
    const char *advice;
} strangers[] = {
    {{".jpg", ".jpeg"}, "\xff\xd8\xff", PICTURE("JPEG")},
    {{".gif"}, "GIF8", PICTURE("GIF")},
    {{".bmp"}, "BM", PICTURE("BMP")},
    {{".pcx"}, "\x0a\x05\x01", PICTURE("PCX")},
    {{".tga"}, NULL, PICTURE("TGA")},
    {{".tif", ".tiff"}, "II*", PICTURE("TIFF")},
    {{".webp"}, NULL, PICTURE("WebP")},
    {{".avif", ".heic"}, NULL, PICTURE("AVIF or HEIC")},
    {{".qoi"}, "qoif", PICTURE("QOI")},
    {{".ico"}, NULL, PICTURE("ICO")},
    {{".svg"}, "<svg", PICTURE("SVG")},
    {{".iff", ".lbm", ".ilbm"}, "FORM", PICTURE("IFF")},
    {{".pbm", ".pgm", ".ppm", ".pnm"}, NULL, PICTURE("Netpbm")},
    {{".xbm", ".xpm"}, "/* XPM */", PICTURE("XBM or XPM")},
    {{".psd"}, "8BPS", PICTURE("Photoshop's PSD")},
    {{".xcf"}, "gimp xcf", PICTURE("GIMP's XCF")},
    {{".kra", ".ora"}, NULL, PICTURE("Krita or OpenRaster")},
    {{".pdn"}, "PDN3", PICTURE("Paint.NET's PDN")},
    {{".piskel", ".pyxel", ".pxo"}, NULL, PICTURE("Piskel, Pyxel Edit or Pixelorama")},
    {{".sev"}, "Sev", PICTURE("SevenuP's SEV")},
    {{".zxp"}, "ZX-Paintbrush", "ZX-Paintbrush's ZXP is not supported: export a .scr or a PNG"},
    {{".g2f"}, "G2FZLIB", "Graph2Font's G2F is not supported: export a .mic, a .fnt or a PNG"},
    {{".gr7", ".gr9", ".g10", ".g11"}, NULL, PICTURE("this Atari graphics mode")},
    {{".ttf", ".otf", ".bdf", ".psf"}, NULL, "a desktop font is not supported: draw it as a PNG"},
    {{".ldtk", ".ldtkl"},
     NULL,
     "LDtk is not supported: have it export Tiled's .tmx too, in the project's settings"},
    {{".ogmo", ".oel"}, NULL, MAP("Ogmo")},
    {{".fmp"}, NULL, MAP("Mappy's FMP")},
    {{".ctm"}, "CTM", MAP("CharPad's CTM")},
    {{".tsx", ".tsj", ".tx", ".tj"},
     NULL,
     "a Tiled tileset or template is read through the map that uses it"},
    {{".mod", ".xm", ".s3m", ".it"},
     NULL,
     "a tracker's module is not supported: export it as MIDI"},
    {{".mp3", ".ogg", ".flac"},
     "OggS",
     "recorded sound is not supported, since the sound chips play only notes"},
    {{".szx"}, "ZXST", "SZX is not supported: save the snapshot as .z80 or .sna"},
    {{".pzx", ".csw"}, "PZXT", "PZX and CSW are not supported: save the tape as .tap or .tzx"},
    {{".trd", ".scl", ".dsk", ".mgt"}, NULL, DISK("a disk image")},
    {{".atr", ".atx", ".xfd"}, "\x96\x02", DISK("an Atari disk image")},
    {{".zip", ".gz", ".7z", ".rar"}, "PK\x03\x04", DISK("an archive")},
};

const char *bp_stranger_by_name(const char *path) {
    for (const struct stranger *each = strangers; each < strangers + BP_COUNT(strangers); each++) {
        for (int i = 0; i < BP_COUNT(each->extensions) && each->extensions[i]; i++) {
            if (bp_has_extension(path, each->extensions[i])) {
                return each->advice;
            }
        }
    }
    return NULL;
}

const char *bp_stranger_by_content(bp_bytes file) {
    for (const struct stranger *each = strangers; each < strangers + BP_COUNT(strangers); each++) {
        if (each->signature && bp_starts_with(file, each->signature)) {
            return each->advice;
        }
    }
    return NULL;
}
