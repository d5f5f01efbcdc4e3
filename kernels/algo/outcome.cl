// How the last work-group of a launch finds that it is the last, and gives the host an Outcome.

// Whoever takes a later ticket sees what this work-item has written.
FUNCTION u32 take_ticket(GLOBAL u32* ticket) {
#ifdef native_ordered_increment
    return native_ordered_increment(ticket);
#else
    invar_device_fence();
    const u32 taken = fetch_add(ticket, 1u);
    invar_device_fence();
    return taken;
#endif
}

// If the host is watching, it gets the outcome as words that are PRESENT.
FUNCTION void deliver(GLOBAL void* result, u32 watched, Outcome outcome) {
    if (!watched) {
        *(GLOBAL Outcome*)result = outcome;
        return;
    }
    union {
        Outcome outcome;
        u32 word[(sizeof(Outcome) + 3) / 4];
    } words;
    words.word[(sizeof(Outcome) - 1) / 4] = 0;
    words.outcome = outcome;
    UNROLL for (u32 word = 0; word < (sizeof(Outcome) + 3) / 4; word++) {
        post(u64, (GLOBAL u64*)result + word, PRESENT | words.word[word]);
    }
}
