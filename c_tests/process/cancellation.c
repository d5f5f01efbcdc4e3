/* A request to cancel a thread acts after the call that it is in, whether that is the process's first or a later one. */
#include "calls.h"

#include <pthread.h>

static void (*work)(void);
static bool finished;

static void *work_while_cancelled(void *unused) {
    pthread_cancel(pthread_self());
    work();
    finished = true;
    pthread_testcancel();
    return unused;
}

static void cancel_twice(void) {
    for (int repeat = 0; repeat < 2; repeat++) {
        pthread_t thread;
        void *result;
        finished = false;
        CHECK(pthread_create(&thread, NULL, work_while_cancelled, NULL) == 0 && pthread_join(thread, &result) == 0);
        CHECK(finished && result == PTHREAD_CANCELED);
    }
}

int main(void) {
    const bool on_gpu = getenv("INVAR_TEST_GPU");
    if (on_gpu) test_begin();
    for (const call *call = calls; call < calls + call_count; call++) {
        test_context("cancelled during %s", call->name);
        work = call->make;
        if (on_gpu) {
            cancel_twice();
        } else {
            in_child(SETTINGS("INVAR_VERBOSE=0"), cancel_twice);
            in_child(SETTINGS("INVAR_VERBOSE=1", "LOCAL_RANK=0", "SLURM_LOCALID=0"), cancel_twice);
        }
    }
    return test_end();
}
