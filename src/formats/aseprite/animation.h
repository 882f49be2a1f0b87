/* What a picture file says of its frames. A PNG says nothing, and leaves all of this zero. */
#ifndef FORMATS_ANIMATION_H
#define FORMATS_ANIMATION_H

typedef enum bp_playing { BP_FORWARD, BP_REVERSE, BP_PING_PONG, BP_PING_PONG_REVERSE } bp_playing;

/* A named run of frames. */
typedef struct bp_tag {
    const char *name; /* as the artist typed it: any bytes, maybe none, maybe another tag's too */
    int first, count; /* frames count from 0 */
    bp_playing playing;
    int repeat; /* how often it plays, with each way of a ping-pong counted; 0 is without end */
} bp_tag;

typedef struct bp_animation {
    int width, height; /* of a frame */
    int frames;
    const int *milliseconds; /* for each frame */
    const bp_tag *tags;
    int tag_count;
} bp_animation;

#endif
