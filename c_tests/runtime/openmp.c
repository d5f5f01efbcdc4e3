/* When a call borrows the program's OpenMP threads, and that it leaves them as they were.
 * Run with INVAR_USE_OPENMP=1, INVAR_NUM_THREADS=3 and OMP_NUM_THREADS=4 to see it borrow when asked. With none of
 * those, it checks that the default borrows only where no harm can come of it. */
#include "harness.h"

#include <dlfcn.h>
#include <fenv.h>
#include <omp.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { N = 1 << 20, TEAM = 4 };

static int32_t x[N], y[N];
static invar_op *increment;
static _Thread_local bool is_caller;
static atomic_bool helped, in_region, rounded_up;

static int mark;
#pragma omp threadprivate(mark)

static bool rounds_up(void) {
    volatile float tiny = 1e-20f;
    return 1 + tiny > 1;
}

static void add_one(const void *state, int64_t n, const void *a, int64_t a_step, const void *b, int64_t b_step,
                    void *out) {
    (void)state, (void)a_step, (void)b, (void)b_step;
    for (int64_t i = 0; i < n; i++) ((int32_t *)out)[i] = ((const int32_t *)a)[i] + 1;
    if (!is_caller) {
        /* To ask OpenMP would make one of the pool's threads known to it. */
        char name[16];
        in_region = pthread_getname_np(pthread_self(), name, sizeof name) == 0 && strncmp(name, "invar-", 6) != 0;
        rounded_up = rounds_up();
        helped = true;
    }
}

/* Makes calls until another thread has helped with one, and tells whether that was in a region. */
static bool borrows(void) {
    usleep(40000); /* The library counts the process's threads only now and then. */
    is_caller = true;
    for (helped = false; !helped;) {
        memset(y, 0, sizeof y);
        CHECK_OK(invar_transform(test.queues[0], N, INVAR_I32, x, 0, NULL, INVAR_I32, y, increment, NULL, 0, NULL));
        for (int i = 0; i < N; i++) CHECK(y[i] == i + 1);
    }
    return in_region;
}

static void *keeps_to_the_pool(void *unused) {
    CHECK(!borrows());
    return unused;
}

static void *idle(void *unused) {
    for (;;) pause();
    return unused;
}

static void mark_threads(void) {
#pragma omp parallel
    mark = omp_get_thread_num() + 1;
}

static void among_other_threads(void) {
    pthread_t thread;
    for (int i = 0; i < TEAM; i++) CHECK(pthread_create(&thread, NULL, idle, NULL) == 0);
    CHECK(!borrows());
}

static void in_child(void (*body)(void)) {
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        body();
        _exit(0);
    }
    CHECK(child_status(child) == 0);
}

static void large_team_keeps_its_data(void) {
#pragma omp parallel num_threads(TEAM)
    mark = omp_get_thread_num() + 1;
    CHECK(!borrows());
#pragma omp parallel num_threads(TEAM)
    CHECK(omp_get_num_threads() == TEAM && mark == omp_get_thread_num() + 1);
}

static void by_default(void) {
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_device_get_info(test.cpu, &info));
    if (info.compute_units < 2) test_skip("needs hardware: two CPUs");
    const bool counts_its_threads = dlsym(RTLD_DEFAULT, "__kmpc_global_num_threads");
    omp_set_num_threads(2);

    test_context("an idle thread is not taken for OpenMP's, so a child can open its first region");
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, idle, NULL) == 0);
    CHECK(!borrows());
    in_child(mark_threads);

    test_context("a team is borrowed only from a runtime that says how many threads it has");
    mark_threads();
    CHECK(borrows() == counts_its_threads);
#pragma omp parallel
    CHECK(mark == omp_get_thread_num() + 1);
    if (counts_its_threads) in_child(mark_threads);

    test_context("threadprivate data of a team that is larger than usual");
    large_team_keeps_its_data();

    test_context("more threads than CPUs");
    omp_set_num_threads(TEAM * omp_get_num_procs());
    mark_threads();
    CHECK(!borrows());
}

static void when_asked(void) {
    test_context("a call does not start OpenMP's threads, so a child can");
    CHECK(!borrows() && !borrows());
    in_child(mark_threads);

    test_context("once they exist it runs on them, with the caller's rounding");
    mark_threads();
    fesetround(FE_UPWARD);
    CHECK(borrows() && rounded_up);
    fesetround(FE_TONEAREST);
#pragma omp parallel
    CHECK(omp_get_num_threads() == TEAM && mark == omp_get_thread_num() + 1 && !rounds_up());

    test_context("from another thread");
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, keeps_to_the_pool, NULL) == 0 && pthread_join(thread, NULL) == 0);

    test_context("in a region of one thread");
#pragma omp parallel num_threads(1)
    CHECK(!borrows());

    test_context("in the child of a fork, where they are gone");
    in_child(among_other_threads);

    test_context("when a region would have too few threads, or would start more");
    omp_set_num_threads(2);
    CHECK(!borrows());
    omp_set_num_threads(4 * TEAM);
    CHECK(!borrows());
}

int main(void) {
    test_begin();
    alarm(600);
    for (int i = 0; i < N; i++) x[i] = i;
    const invar_op_definition definition = {.struct_size = sizeof definition, .result_size = sizeof *y,
                                            .a_size = sizeof *x, .b_size = 1, .state_size = 1, .map = add_one};
    CHECK_OK(invar_op_create(&definition, NULL, &increment));

    if (getenv("INVAR_USE_OPENMP")) {
        when_asked();
    } else {
        by_default();
    }
    CHECK_OK(invar_op_destroy(increment));
    return test_end();
}
