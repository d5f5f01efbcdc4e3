// Immediate command lists, events, and the deferred running of commands.

#include "driver.h"

#include <deque>
#include <set>

namespace {

// A loop that polls an event must end, but a single query finds it unfinished.
constexpr int POLLS_BEFORE_PROGRESS = 8;

struct Backlog;

struct EventPool : Object {
    static constexpr const char *KIND = "event pool";
    bool host_visible;
    // Empty for all.
    std::set<const Device *> devices;
    std::vector<bool> taken;
};

struct Event : Object {
    static constexpr const char *KIND = "event";
    uint32_t index;
    bool flushes_for_host;
    bool signalled = false;
    Backlog *signaller = nullptr;
    int polls = 0;

    EventPool *pool() { return static_cast<EventPool *>(parent); }
};

struct Command {
    std::function<void()> work;
    std::vector<Object *> used;
    std::vector<Event *> waits;
    Event *signal;
};

struct Backlog : List {
    bool in_order;
    bool synchronous;
    std::deque<Command> waiting;
    // Commands that have been reached, and that nothing has yet forced to run.
    std::vector<Command> postponed;
};

auto &lists = *new std::set<Backlog *>;

void retire(const Command &command) {
    for (Object *object : command.used) {
        object->commands--;
    }
    if (command.signal) {
        command.signal->signaller = nullptr;
    }
}

void run(const Command &command) {
    if (command.work) {
        command.work();
    }
    if (command.signal) {
        command.signal->signalled = true;
    }
    retire(command);
}

void force(Event *event);

void advance(Backlog *list) {
    Command command = std::move(list->waiting.front());
    list->waiting.pop_front();
    for (Event *awaited : command.waits) {
        force(awaited);
    }
    if (command.work && !command.signal && !list->in_order && !list->synchronous) {
        list->postponed.push_back(std::move(command));
        return;
    }
    // A barrier that has events to wait for does not wait for the commands before it.
    for (; !command.work && command.waits.empty() && !list->postponed.empty(); list->postponed.pop_back()) {
        run(list->postponed.back());
    }
    run(command);
}

// Runs as little as will signal the event.
void force(Event *event) {
    while (!event->signalled) {
        REQUIRE(event->signaller && !event->signaller->waiting.empty(), "a wait for an event that nothing will signal");
        advance(event->signaller);
    }
}

Event *event_for(List *list, ze_event_handle_t handle) {
    Event *event = get<Event>(handle);
    const auto &devices = event->pool()->devices;
    REQUIRE(event->context() == list->context() && (devices.empty() || devices.count(list->device) || devices.count(list->device->parent)),
            "an event of another context or device");
    return event;
}

ze_result_t create_list(ze_context_handle_t context, ze_device_handle_t device, const ze_command_queue_desc_t *description,
                        ze_command_list_handle_t *handle) {
    REQUIRE(description->stype == ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC && description->ordinal <= COMPUTE_GROUP && description->index == 0,
            "a bad description of a queue");
    Backlog *list = create<Backlog>(get<Context>(context));
    list->device = device_of(device);
    list->computes = description->ordinal == COMPUTE_GROUP;
    list->in_order = (description->flags & IN_ORDER_FLAG) && api_version >= IN_ORDER_VERSION;
    list->synchronous = description->mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
    lists.insert(list);
    *handle = (ze_command_list_handle_t)list;
    return ZE_RESULT_SUCCESS;
}

ze_result_t destroy_list(ze_command_list_handle_t handle) {
    lists.erase(get<Backlog>(handle));
    return destroy(get<Backlog>(handle));
}

ze_result_t append_barrier(ze_command_list_handle_t list, ze_event_handle_t signal, uint32_t wait_count, ze_event_handle_t *waits) {
    return append(get<List>(list), nullptr, {}, signal, wait_count, waits);
}

ze_result_t append_wait(ze_command_list_handle_t list, uint32_t wait_count, ze_event_handle_t *waits) {
    return append_barrier(list, nullptr, wait_count, waits);
}

ze_result_t append_signal(ze_command_list_handle_t list, ze_event_handle_t signal) { return append_barrier(list, signal, 0, nullptr); }

// The allocations behind these ranges of `bytes`. A copy may also use the heap, which another context's host memory counts as.
std::vector<Object *> copied(List *list, std::initializer_list<std::pair<const void *, size_t>> ranges) {
    std::vector<Object *> used;
    for (auto [start, bytes] : ranges) {
        REQUIRE(bytes > 0, "a copy or fill of no bytes");
        if (reachable(start) != start) {
            Allocation *found = allocation_at(start);
            REQUIRE(found && found == allocation_at((const char *)start + bytes - 1), "the %zu bytes at %p are not in one allocation", bytes, start);
            REQUIRE(found->type == ZE_MEMORY_TYPE_HOST || found->is_usable_by(list->context(), list->device), "%p is memory of another context or device", start);
            used.push_back(found);
        }
    }
    return used;
}

ze_result_t append_copy(ze_command_list_handle_t handle, void *to, const void *from, size_t bytes, ze_event_handle_t signal, uint32_t wait_count,
                        ze_event_handle_t *waits) {
    List *list = get<List>(handle);
    REQUIRE((uintptr_t)to - (uintptr_t)from >= bytes && (uintptr_t)from - (uintptr_t)to >= bytes, "a copy overlaps itself");
    const auto work = [=] { memcpy(reachable(to), reachable(from), bytes); };
    return append(list, work, copied(list, {{to, bytes}, {from, bytes}}), signal, wait_count, waits);
}

ze_result_t append_region(ze_command_list_handle_t handle, void *to_base, const ze_copy_region_t *to_region, uint32_t to_pitch, uint32_t,
                          const void *from_base, const ze_copy_region_t *from_region, uint32_t from_pitch, uint32_t, ze_event_handle_t signal,
                          uint32_t wait_count, ze_event_handle_t *waits) {
    List *list = get<List>(handle);
    const size_t width = to_region->width, height = to_region->height;
    REQUIRE(width == from_region->width && height == from_region->height && to_region->depth + from_region->depth == 0, "the regions differ");
    REQUIRE(height > 0 && width <= to_pitch && width <= from_pitch, "a region is empty or its rows overlap");
    const char *to = (char *)to_base + to_region->originX + (size_t)to_region->originY * to_pitch;
    const char *from = (const char *)from_base + from_region->originX + (size_t)from_region->originY * from_pitch;
    const auto work = [=] {
        for (size_t row = 0; row < height; row++) {
            memcpy(reachable(to) + row * to_pitch, reachable(from) + row * from_pitch, width);
        }
    };
    return append(list, work, copied(list, {{to, (height - 1) * to_pitch + width}, {from, (height - 1) * from_pitch + width}}), signal, wait_count, waits);
}

ze_result_t append_fill(ze_command_list_handle_t handle, void *to, const void *pattern, size_t size, size_t bytes, ze_event_handle_t signal,
                        uint32_t wait_count, ze_event_handle_t *waits) {
    List *list = get<List>(handle);
    REQUIRE(__builtin_popcountl(size) == 1 && size <= (list->computes ? 16u : 1u) && bytes % size == 0, "a fill of %zu bytes by %zu", bytes, size);
    REQUIRE((uintptr_t)to % size == 0, "a fill at %p, which is not aligned to its pattern of %zu bytes", to, size);
    const auto work = [to = reachable(to), bytes, value = std::string((const char *)pattern, size)] {
        memcpy(to, value.data(), value.size());
        for (size_t done = value.size(); done < bytes; done *= 2) {
            memcpy(to + done, to, std::min(done, bytes - done));
        }
    };
    return append(list, work, copied(list, {{to, bytes}}), signal, wait_count, waits);
}

ze_result_t create_pool(ze_context_handle_t context, const ze_event_pool_desc_t *description, uint32_t device_count, ze_device_handle_t *devices,
                        ze_event_pool_handle_t *handle) {
    REQUIRE(description->stype == ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, "a bad description of an event pool");
    EventPool *pool = create<EventPool>(get<Context>(context));
    pool->host_visible = description->flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
    pool->taken.resize(description->count);
    for (uint32_t index = 0; index < device_count; index++) {
        pool->devices.insert(device_of(devices[index]));
    }
    *handle = (ze_event_pool_handle_t)pool;
    return ZE_RESULT_SUCCESS;
}

ze_result_t create_event(ze_event_pool_handle_t pool_handle, const ze_event_desc_t *description, ze_event_handle_t *handle) {
    EventPool *pool = get<EventPool>(pool_handle);
    const uint32_t index = description->index;
    REQUIRE(description->stype == ZE_STRUCTURE_TYPE_EVENT_DESC && index < pool->taken.size() && !pool->taken[index], "a bad place for an event");
    pool->taken[index] = true;
    Event *event = create<Event>(pool);
    event->index = index;
    event->flushes_for_host = description->signal & ZE_EVENT_SCOPE_FLAG_HOST;
    *handle = (ze_event_handle_t)event;
    return ZE_RESULT_SUCCESS;
}

ze_result_t destroy_event(ze_event_handle_t handle) {
    Event *event = get<Event>(handle);
    event->pool()->taken[event->index] = false;
    return destroy(event);
}

ze_result_t synchronize(ze_event_handle_t handle, uint64_t timeout) {
    Event *event = get<Event>(handle);
    REQUIRE(event->pool()->host_visible && event->flushes_for_host, "the host relies on an event that is not visible to it");
    if (timeout == UINT64_MAX || (event->signaller && ++event->polls > POLLS_BEFORE_PROGRESS)) {
        force(event);
    }
    return event->signalled ? ZE_RESULT_SUCCESS : ZE_RESULT_NOT_READY;
}

ze_result_t query(ze_event_handle_t handle) { return synchronize(handle, 0); }

ze_result_t signal_from_host(ze_event_handle_t handle) {
    get<Event>(handle)->signalled = true;
    return ZE_RESULT_SUCCESS;
}

ze_result_t reset(ze_event_handle_t handle) {
    Event *event = get<Event>(handle);
    REQUIRE(event->commands == 0, "the event is reset while a command uses it");
    event->signalled = false;
    event->polls = 0;
    return ZE_RESULT_SUCCESS;
}

} // namespace

ze_result_t append(List *list, std::function<void()> work, std::vector<Object *> used, ze_event_handle_t signal, uint32_t wait_count,
                   ze_event_handle_t *waits) {
    Backlog *backlog = static_cast<Backlog *>(list);
    Command command = {std::move(work), std::move(used), {}, signal ? event_for(list, signal) : nullptr};
    for (uint32_t index = 0; index < wait_count; index++) {
        command.waits.push_back(event_for(list, waits[index]));
        command.used.push_back(command.waits.back());
    }
    if (command.signal) {
        REQUIRE(!command.signal->signalled && !command.signal->signaller, "an event is signalled again without a reset");
        command.signal->signaller = backlog;
        command.used.push_back(command.signal);
    }
    command.used.push_back(list);
    for (Object *object : command.used) {
        object->commands++;
    }
    backlog->waiting.push_back(std::move(command));
    if (backlog->synchronous) {
        advance(backlog);
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t synchronize_device(ze_device_handle_t device) {
    for (Backlog *list : lists) {
        if (list->device != device_of(device)) continue;
        append(list, nullptr, {}, nullptr, 0, nullptr);
        while (!list->waiting.empty()) advance(list);
    }
    return ZE_RESULT_SUCCESS;
}

void abandon_commands() {
    for (Backlog *list : lists) {
        for (; !list->waiting.empty(); list->waiting.pop_back()) {
            retire(list->waiting.back());
        }
        for (; !list->postponed.empty(); list->postponed.pop_back()) {
            retire(list->postponed.back());
        }
    }
}

TABLE(CommandList, ze_command_list_dditable_t) {
    table->pfnCreateImmediate = Entry<create_list>::fallible;
    table->pfnDestroy = Entry<destroy_list>::sure;
    table->pfnAppendBarrier = Entry<append_barrier>::fallible;
    table->pfnAppendWaitOnEvents = Entry<append_wait>::fallible;
    table->pfnAppendSignalEvent = Entry<append_signal>::fallible;
    table->pfnAppendMemoryCopy = Entry<append_copy>::fallible;
    table->pfnAppendMemoryCopyRegion = Entry<append_region>::fallible;
    table->pfnAppendMemoryFill = Entry<append_fill>::fallible;
    table->pfnAppendLaunchKernel = Entry<append_launch>::fallible;
    return ZE_RESULT_SUCCESS;
}

TABLE(EventPool, ze_event_pool_dditable_t) {
    table->pfnCreate = Entry<create_pool>::fallible;
    table->pfnDestroy = Entry<destroy_handle<EventPool, ze_event_pool_handle_t>>::sure;
    return ZE_RESULT_SUCCESS;
}

TABLE(Event, ze_event_dditable_t) {
    table->pfnCreate = Entry<create_event>::fallible;
    table->pfnDestroy = Entry<destroy_event>::sure;
    table->pfnHostSynchronize = Entry<synchronize>::fallible;
    table->pfnHostSignal = Entry<signal_from_host>::fallible;
    table->pfnQueryStatus = Entry<query>::fallible;
    table->pfnHostReset = Entry<reset>::fallible;
    return ZE_RESULT_SUCCESS;
}
