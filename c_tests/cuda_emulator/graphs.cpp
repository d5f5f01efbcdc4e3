// The capture of one stream into a graph, and its replay. Every capture is in the global mode.

#include "driver.h"

#include <set>
#include <utility>

namespace {

enum { GLOBAL, THREAD_LOCAL, RELAXED };

std::set<Graph *> captures;
thread_local int mode = GLOBAL;

} // namespace

Result check_safe_during_capture() {
    Lock lock(mutex);
    if (mode == RELAXED || captures.empty()) return SUCCESS;
    for (Graph *graph : captures) graph->is_valid = false;
    return CAPTURE_UNSUPPORTED;
}

extern "C" {

Result cuThreadExchangeStreamCaptureMode(int *other) {
    std::swap(mode, *other);
    return SUCCESS;
}

Result cuStreamBeginCapture_v2(Stream *stream, int) {
    static unsigned long long ids;
    Lock lock(mutex);
    captures.insert(resolve(stream)->capture = new Graph{++ids, true, {}, {}});
    return SUCCESS;
}

Result cuStreamEndCapture(Stream *stream, Graph **graph) {
    Lock lock(mutex);
    *graph = std::exchange(resolve(stream)->capture, nullptr);
    captures.erase(*graph);
    if ((*graph)->is_valid) return SUCCESS;
    delete std::exchange(*graph, nullptr);
    return CAPTURE_INVALIDATED;
}

Result cuStreamGetCaptureInfo_v2(Stream *stream, int *status, unsigned long long *id, Graph **graph, void *, void *) {
    enum { NONE, ACTIVE, INVALIDATED };
    Lock lock(mutex);
    stream = resolve(stream);
    for (const Stream *other : stream->context->streams) {
        if (stream == stream->context->streams[0] && other->blocking && other->capture) return CAPTURE_IMPLICIT;
    }
    *graph = stream->capture;
    *status = !*graph ? NONE : (*graph)->is_valid ? ACTIVE : INVALIDATED;
    *id = *graph ? (*graph)->id : 0;
    return SUCCESS;
}

Result cuUserObjectCreate(std::shared_ptr<void> **object, void *data, void (*destroy)(void *), unsigned, unsigned) {
    return answer(object, new std::shared_ptr<void>(data, destroy));
}

// Only the form that moves the caller's one reference.
Result cuGraphRetainUserObject(Graph *graph, std::shared_ptr<void> *object, unsigned count, unsigned move) {
    Lock lock(mutex);
    if (count != 1 || !move) return INVALID_VALUE;
    graph->objects.push_back(*object);
    delete object;
    return SUCCESS;
}

Result cuGraphGetNodes(Graph *graph, void *, size_t *count) { return answer(count, graph->nodes.size()); }
Result cuGraphInstantiateWithFlags(Graph **instance, Graph *graph, unsigned long long) { return answer(instance, new Graph(*graph)); }

Result cuGraphLaunch(Graph *instance, Stream *stream) {
    return enqueue(stream, [copy = *instance] {
        for (const Work &node : copy.nodes) node();
    });
}

Result cuGraphDestroy(Graph *graph) {
    delete graph;
    return SUCCESS;
}

Result cuGraphExecDestroy(Graph *instance) { return cuGraphDestroy(instance); }
}
