/* What a test can ask of the test driver, which exports one of these as `test_driver`. */
#ifndef CONTROL_H
#define CONTROL_H

typedef enum { FAULT_OUT_OF_MEMORY, FAULT_DEVICE_LOST } driver_fault;

typedef struct {
    /* The nth call from now fails, not counting those that destroy or free. A lost device stays lost. */
    void (*inject)(driver_fault fault, long nth);
    int (*fault_has_happened)(void);
    /* Ends the injection and the loss. */
    void (*recover)(void);
    /* Counts since the process began. */
    long (*launches)(void);
    long (*creations)(void);
    /* Handles and allocations. */
    long (*live_objects)(void);
    /* All the kinds of indirect access that launches have declared since the last time this was asked. */
    unsigned (*take_indirect_access)(void);
} driver_control;

#endif
