/* How many threads a call takes on a pretended node of 64 CPUs, with or without a cgroup's quota of 8. */
#include "calls.h"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <mkl.h>
#include <sched.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CPUS = 64, LONG = 1 << 21 };

static char folder[] = "/tmp/invar-cgroup-XXXXXX";
static const char *const FILES[] = {"cgroup", "cgroup.controllers", "cpu.max"};

int sched_getaffinity(pid_t thread, size_t size, cpu_set_t *cpus) {
    (void)thread;
    CPU_ZERO_S(size, cpus);
    for (int cpu = 0; cpu < CPUS; cpu++) CPU_SET_S(cpu, size, cpus);
    return 0;
}

static const char *path_of(const char *file) {
    static char path[100];
    snprintf(path, sizeof path, "%s/%s", folder, file);
    return path;
}

/* The process's cgroup is said to be the folder. */
int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return syscall(SYS_openat, AT_FDCWD, strcmp(path, "/proc/self/cgroup") == 0 ? path_of("cgroup") : path, flags, mode);
}

static void put(const char *file, const char *format, const char *word) {
    FILE *stream = fopen(path_of(file), "w");
    CHECK(stream && fprintf(stream, format, word) >= 0 && fclose(stream) == 0);
}

static int count_threads(void) {
    int entries = 0;
    DIR *tasks = opendir("/proc/self/task");
    CHECK(tasks);
    for (struct dirent *task; (task = readdir(tasks));) entries += task->d_name[0] != '.';
    closedir(tasks);
    return entries;
}

static int expected, set_by_openmp;

static void check_count(void) {
    if (set_by_openmp) {
        void *runtime = dlopen("libgomp.so.1", RTLD_NOW | RTLD_GLOBAL);
        CHECK(runtime);
        ((void (*)(int))dlsym(runtime, "omp_set_num_threads"))(set_by_openmp);
    }
    const invar_device *cpu;
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_device_get(0, &cpu));
    CHECK_OK(invar_device_get_info(cpu, &info));
    if (info.compute_units != expected) FAIL("%d threads", (int)info.compute_units);
    if (expected <= 8) {
        static float x[LONG];
        const int before = count_threads();
        vsSqr(LONG, x, x);
        CHECK(count_threads() - before + 1 == expected);
    }
}

#define EXPECT(threads, ...) \
    (test_context("%s", #__VA_ARGS__), expected = (threads), in_child(SETTINGS(__VA_ARGS__), check_count))

int main(void) {
    if (access("/sys/fs/cgroup", X_OK) != 0) test_skip("needs hardware: a system with cgroups");
    const char *const variables[] = {"INVAR_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "MKL_DYNAMIC"};
    for (int i = 0; i < COUNT(variables); i++) unsetenv(variables[i]);
    CHECK(mkdtemp(folder));
    put("cgroup", "0::/../../..%s\n", folder);
    put("cgroup.controllers", "%s\n", "cpu");

    put("cpu.max", "%s 100000\n", "max");
    EXPECT(CPUS, "OMP_NUM_THREADS=200");
    EXPECT(CPUS, "MKL_NUM_THREADS=200", "MKL_DYNAMIC=TRUE");
    EXPECT(200, "OMP_NUM_THREADS=200", "MKL_DYNAMIC=FALSE");
    EXPECT(200, "INVAR_NUM_THREADS=200");
    EXPECT(8, "MPI_LOCALRANKID=3", "MPI_LOCALNRANKS=8");
    EXPECT(16, "MPI_LOCALRANKID=0", "MPI_LOCALNRANKS=1", "LOCAL_RANK=1", "LOCAL_WORLD_SIZE=4");
    EXPECT(8, "MPI_LOCALRANKID=3", "MPI_LOCALNRANKS=8", "LOCAL_RANK=3");
    set_by_openmp = 1;
    EXPECT(1, "OMP_NUM_THREADS=5");
    EXPECT(5, "MKL_NUM_THREADS=5");
    set_by_openmp = 200;
    EXPECT(CPUS, "OMP_NUM_THREADS=5");

    put("cpu.max", "%s 100000\n", "800000");
    /* This is what OpenMP would take if left alone. */
    set_by_openmp = CPUS;
    EXPECT(2, "MPI_LOCALRANKID=3", "MPI_LOCALNRANKS=4");
    set_by_openmp = 0;
    EXPECT(8, "MKL_DYNAMIC=TRUE");
    EXPECT(8, "OMP_NUM_THREADS=64");
    EXPECT(1, "MPI_LOCALRANKID=3", "MPI_LOCALNRANKS=8");
    EXPECT(4, "MPI_LOCALRANKID=3", "MPI_LOCALNRANKS=8", "OMP_NUM_THREADS=4");

    for (int i = 0; i < COUNT(FILES); i++) CHECK(unlink(path_of(FILES[i])) == 0);
    CHECK(rmdir(folder) == 0);
    return EXIT_SUCCESS;
}
