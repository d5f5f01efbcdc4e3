/* ocloc runs apart from the program: it touches none of its signals or descriptors, and its crash is only an error. */

#include "native.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096, KEPT_DESCRIPTOR = 100 };

static char folder[] = "/tmp/invar-compiler-XXXXXX", program[sizeof folder + sizeof "/ocloc"], *real_path;
static volatile char *page;
static atomic_bool finished;
static atomic_long migrations;

/* As Intel's driver brings shared memory back to the host. */
static void migrate(int number) {
    (void)number;
    mprotect((void *)page, PAGE_BYTES, PROT_READ | PROT_WRITE);
    migrations++;
}

static void *touch_shared_memory(void *unused) {
    while (!finished) {
        mprotect((void *)page, PAGE_BYTES, PROT_NONE);
        page[0]++;
        usleep(1000);
    }
    return unused;
}

/* Makes the first ocloc on the path a script that runs `commands`. In them, `real` runs the true one. */
static void set_compiler(const char *commands) {
    FILE *script = fopen(program, "w");
    CHECK(script && fprintf(script, "#!/bin/sh\nPATH='%s'\nreal() { ocloc \"$@\"; }\n%s\n", real_path, commands) > 0);
    CHECK(fclose(script) == 0 && chmod(program, 0700) == 0);
}

static invar_status add(void) {
    float x = 2;
    const invar_status status = invar_vm_sadd(test.queues[0], 1, &x, &x, &x, NULL, UNORDERED);
    CHECK(x == (status == INVAR_SUCCESS ? 4 : 2));
    return status;
}

int main(void) {
    /* With no folder for it, there is no cache. */
    CHECK(unsetenv("INVAR_CACHE_DIR") == 0 && unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("HOME") == 0);
    char *path;
    CHECK(mkdtemp(folder) && (real_path = strdup(getenv("PATH"))) && asprintf(&path, "%s:%s", folder, real_path) > 0 && setenv("PATH", path, 1) == 0);
    sprintf(program, "%s/ocloc", folder);
    set_compiler("kill -SEGV $$");
    test_begin();
    CHECK_ERROR(add(), INVAR_ERROR_COMPILE_FAILED, "ocloc failed");

    test_context("an output that was cut short");
    set_compiler("real \"$@\"; while [ \"$1\" != -out_dir ]; do shift; done; truncate -s -4 \"$2/out.spv\"");
    CHECK_ERROR(add(), INVAR_ERROR_COMPILE_FAILED, "ocloc failed");

    test_context("a program that reaps no child, has files open, preloads a library and handles faults");
    CHECK(signal(SIGCHLD, SIG_IGN) != SIG_ERR && signal(SIGSEGV, migrate) != SIG_ERR);
    CHECK(dup2(STDOUT_FILENO, KEPT_DESCRIPTOR) == KEPT_DESCRIPTOR && setenv("LD_PRELOAD", "libm.so.6", 1) == 0);
    set_compiler("[ ! -e /proc/$$/fd/100 ] && [ -z \"$LD_PRELOAD\" ] && real \"$@\"");
    page = mmap(NULL, PAGE_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pthread_t thread;
    CHECK(page != MAP_FAILED && pthread_create(&thread, NULL, touch_shared_memory, NULL) == 0);
    CHECK_OK(add());
    finished = true;
    CHECK(pthread_join(thread, NULL) == 0 && migrations > 0 && signal(SIGSEGV, SIG_DFL) == migrate);

    CHECK(unlink(program) == 0 && rmdir(folder) == 0);
    return test_end();
}
