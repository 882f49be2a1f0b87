/* Hooks: movement that no path can express, because it depends on chance or on the player. */
#ifndef DOTHUNT_HOOKS_H
#define DOTHUNT_HOOKS_H

/* A hook moves items that have no path, and keeps them inside now.field. */
struct hook {
    const char *name;    /* in a level's `hook` line */
    void (*start)(void); /* may be NULL */
    void (*tick)(void);
};

enum { HOOK_COUNT = 4 };

extern const struct hook hooks[HOOK_COUNT];

#endif
