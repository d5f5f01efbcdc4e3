// What an emulated kernel and the driver share. Each work-item is a fibre, and groups run one after another.
#pragma once

struct PendingCopy {
    void *to;
    const void *from;
    int bytes;
    unsigned batch;
};

struct Machine {
    unsigned item, group, groups, group_size;
    unsigned char *local_pool;
    void (*meet_group)();
    // Gives 32 bytes to the sub-group and waits for it. Returns every lane's, valid until the next exchange.
    const unsigned long long (*(*exchange)(const void *bytes, unsigned count))[4];
    // A copy to local memory happens only when it is awaited.
    void (*start_copy)(void *to, const void *from, int bytes);
    void (*close_copies)();
    void (*await_copies)(unsigned open);
};

using Entry = void (*)(Machine *machine, void **arguments);

void run_grid(Entry entry, void **arguments, unsigned groups, unsigned group_size, unsigned local_bytes);
