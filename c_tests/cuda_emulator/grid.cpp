// Runs a launch. A sub-group runs alone until it meets a group barrier, which exposes missing ones. After a long turn it gives way,
// since it may be waiting for another.

#include "grid.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/mman.h>
#include <vector>

// Saves the callee-saved registers and the stack pointer in *from, and resumes the stack `to`.
extern "C" void switch_stack(void **from, void *to);
asm(R"(
    .text
    .hidden switch_stack
switch_stack:
    push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
    mov %rsp, (%rdi)
    mov %rsi, %rsp
    pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
    pop %rax
    jmp *%rax
)");

namespace {

constexpr unsigned LANES = 32, MAX_ITEMS = 1024, SAVED_REGISTERS = 6, EXCHANGES_IN_TURN = 256;
constexpr size_t STACK_BYTES = (64 << 10) + 192, LOCAL_BYTES = 256 << 10, PAGE_BYTES = 4096;

enum class State { RUNNABLE, AT_EXCHANGE, AT_BARRIER, DONE };

struct Item {
    void *stack;
    State state;
    unsigned exchanges, batch;
    std::vector<PendingCopy> copies;
};

Item items[MAX_ITEMS];
unsigned long long exchanged[MAX_ITEMS / LANES][2][LANES][4];
void *scheduler;
Entry entry;
void **arguments;
extern Machine machine;

[[noreturn]] void fail(const char *what) {
    fprintf(stderr, "emulated kernel, group %u, item %u: %s\n", machine.group, machine.item, what);
    abort();
}

void pause_in(State state) {
    items[machine.item].state = state;
    switch_stack(&items[machine.item].stack, scheduler);
}

const unsigned long long (*exchange(const void *bytes, unsigned count))[4] {
    auto slots = exchanged[machine.item / LANES][items[machine.item].exchanges++ % 2];
    memcpy(slots[machine.item % LANES], bytes, count);
    pause_in(State::AT_EXCHANGE);
    return slots;
}

void start_copy(void *to, const void *from, int bytes) {
    if (((size_t)to | (size_t)from) % bytes != 0) {
        fail("a misaligned copy to local memory");
    }
    memset(to, 0xff, bytes);
    items[machine.item].copies.push_back({to, from, bytes, items[machine.item].batch});
}

void await_copies(unsigned open) {
    Item &item = items[machine.item];
    auto copy = item.copies.begin();
    for (; copy != item.copies.end() && copy->batch + open < item.batch; ++copy) {
        memcpy(copy->to, copy->from, copy->bytes);
    }
    item.copies.erase(item.copies.begin(), copy);
}

Machine machine = {0, 0, 0, 0, nullptr, [] { pause_in(State::AT_BARRIER); }, exchange, start_copy,
                   [] { items[machine.item].batch++; }, await_copies};

void start_item() {
    entry(&machine, arguments);
    pause_in(State::DONE);
}

// Gives it one turn, and returns where it stopped.
State run_sub_group(unsigned first, unsigned end) {
    for (unsigned step = 0; step < EXCHANGES_IN_TURN; step++) {
        unsigned counts[4] = {};
        for (machine.item = first; machine.item < end; machine.item++) {
            Item &item = items[machine.item];
            if (item.state != State::DONE) {
                switch_stack(&scheduler, item.stack);
            }
            counts[(int)item.state]++;
        }
        unsigned exchanging = counts[(int)State::AT_EXCHANGE];
        if (exchanging == 0) {
            return counts[(int)State::AT_BARRIER] > 0 ? State::AT_BARRIER : State::DONE;
        }
        if (exchanging != end - first) {
            fail("only a part of the sub-group reached a vote, shuffle or barrier");
        }
    }
    return State::RUNNABLE;
}

// Runs the group to its next barrier, and returns whether there was one.
bool run_to_barrier(unsigned group_size) {
    State stops[MAX_ITEMS / LANES] = {};
    bool is_at_barrier = false;
    for (bool is_running = true; is_running;) {
        is_running = false;
        for (unsigned first = 0; first < group_size; first += LANES) {
            State &stop = stops[first / LANES];
            if (stop == State::RUNNABLE) {
                stop = run_sub_group(first, first + LANES < group_size ? first + LANES : group_size);
            }
            is_running |= stop == State::RUNNABLE;
            is_at_barrier |= stop == State::AT_BARRIER;
        }
    }
    return is_at_barrier;
}

char *map(size_t bytes) {
    return (char *)mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

} // namespace

void run_grid(Entry kernel, void **values, unsigned groups, unsigned group_size, unsigned local_bytes) {
    static char *const stacks = map(MAX_ITEMS * STACK_BYTES);
    // The pool ends at an inaccessible page.
    static char *const local_end = map(LOCAL_BYTES + PAGE_BYTES) + LOCAL_BYTES;
    mprotect(local_end, PAGE_BYTES, PROT_NONE);
    entry = kernel;
    arguments = values;
    machine.groups = groups;
    machine.group_size = group_size;
    machine.local_pool = (unsigned char *)local_end - (local_bytes + 15) / 16 * 16;

    // Last to first, so that nothing comes to rely on the order.
    for (machine.group = groups; machine.group-- > 0;) {
        memset(machine.local_pool, 0xff, local_bytes);
        for (unsigned i = 0; i < group_size; i++) {
            void **top = (void **)(stacks + (i + 1) * STACK_BYTES) - 2;
            *top = (void *)start_item;
            items[i].stack = top - SAVED_REGISTERS;
            items[i].state = State::RUNNABLE;
            items[i].exchanges = items[i].batch = 0;
            items[i].copies.clear();
        }
        while (run_to_barrier(group_size)) {
        }
    }
}
