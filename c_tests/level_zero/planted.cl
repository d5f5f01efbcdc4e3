// Kernels for planted.c. Each takes the address of a pointer.

#ifdef WITH_DOUBLE
kernel void store(global double* global* pointer) { **pointer = 7; }
#else
kernel void store(global int* global* pointer) { **pointer = 7; }

kernel void store_through_local(global int* global* pointer) {
    local volatile int large[10000];
    large[**pointer & 1023] = 7;
    **pointer = large[**pointer & 1023];
}

// The first group waits for the last.
kernel void wait_for_last(global volatile int* global* pointer) {
    if (get_group_id(0) == get_num_groups(0) - 1) {
        **pointer = 7;
    }
    while (get_group_id(0) == 0 && **pointer != 7) {
    }
}
#endif
