/* Calls of each family that check their own results, and a way to make them in a process that has made none. */
#ifndef PROCESS_CALLS_H
#define PROCESS_CALLS_H

#include "harness.h"

typedef struct {
    const char *name;
    void (*make)(void);
    bool is_classic;
} call;

extern const call calls[];
extern const int call_count;

/* Runs `body` in a child with these NAME=VALUE `settings`, which end with NULL, and checks that it succeeds. Returns
 * what it wrote to standard error. The next call reuses the text. */
const char *in_child(const char *const *settings, void (*body)(void));
#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

int occurrences(const char *text, const char *words);

#endif
