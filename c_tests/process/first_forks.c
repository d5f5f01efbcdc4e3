/* A child can make any call, though another thread of its parent was in the middle of the process's first.
 *
 * That thread lingers wherever the library reads a variable, walks the loader's list or prints, and a fork is begun. */
#include "calls.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LINGER_MICROSECONDS = 1500, PATIENCE_SECONDS = 20 };

static _Thread_local bool lingers;
static sem_t time_to_fork;
static atomic_bool done;
static const call *first;

static void linger(void) {
    if (lingers) {
        sem_post(&time_to_fork);
        usleep(LINGER_MICROSECONDS);
    }
}

char *getenv(const char *name) {
    linger();
    return secure_getenv(name);
}

ssize_t write(int file, const void *data, size_t bytes) {
    linger();
    return syscall(SYS_write, file, data, bytes);
}

typedef int (*visitor)(struct dl_phdr_info *, size_t, void *);
typedef struct {
    visitor visit;
    void *argument;
} walk;

static int visit_slowly(struct dl_phdr_info *info, size_t size, void *argument) {
    const walk *walk = argument;
    if (!*info->dlpi_name) linger();
    return walk->visit(info, size, walk->argument);
}

int dl_iterate_phdr(visitor visit, void *argument) {
    int (*const real)(visitor, void *) = dlsym(RTLD_NEXT, "dl_iterate_phdr");
    return real(visit_slowly, &(walk){visit, argument});
}

static void *make_first_call(void *unused) {
    lingers = true;
    first->make();
    done = true;
    sem_post(&time_to_fork);
    return unused;
}

static void fork_during_first_call(void) {
    pthread_t thread;
    CHECK(sem_init(&time_to_fork, 0, 0) == 0 && pthread_create(&thread, NULL, make_first_call, NULL) == 0);
    pid_t children[200];
    int count = 0;
    while (sem_wait(&time_to_fork) == 0 && !done && count < COUNT(children)) {
        if ((children[count++] = fork()) == 0) {
            alarm(PATIENCE_SECONDS);
            first->make();
            _exit(EXIT_SUCCESS);
        }
    }
    while (count > 0) CHECK(child_status(children[--count]) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
}

int main(void) {
    for (first = calls; first < calls + call_count; first++) {
        test_context("forks during %s", first->name);
        in_child(SETTINGS("INVAR_DEVICE=cpu", "INVAR_VERBOSE=0"), fork_during_first_call);
        in_child(SETTINGS("INVAR_DEVICE=cpu", "INVAR_VERBOSE=1"), fork_during_first_call);
    }
    return EXIT_SUCCESS;
}
