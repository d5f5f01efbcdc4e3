// Streams and events.

#include "driver.h"

namespace {

struct Event : Made {
    using Made::Made;

    Stream *stream = nullptr;
    size_t position = 0;
    bool asked = false;
    // The capture that it was last recorded in, or 0.
    unsigned long long capture = 0;
};

void run_to(Stream *stream, size_t position) {
    while (stream && stream->done < position) {
        Work work = std::move(stream->work.front());
        stream->work.pop_front();
        stream->done++;
        work();
    }
}

void append(Stream *stream, Work work) {
    stream->work.push_back(std::move(work));
    stream->queued++;
}

Stream *create(bool blocking) {
    Lock lock(mutex);
    return current_context()->streams.emplace_back(new Stream(current_context(), blocking));
}

Result invalidate(Stream *stream, Result result) {
    stream->capture->is_valid = false;
    return result;
}

Result check_host_may_use(Event *event) {
    event->check_alive();
    if (!event->capture) return check_safe_during_capture();
    return event->stream->capture ? invalidate(event->stream, CAPTURED_EVENT) : CAPTURED_EVENT;
}

} // namespace

Stream *resolve(Stream *stream) {
    enum { LEGACY = 1, PER_THREAD };
    thread_local Stream *own;
    if ((size_t)stream == PER_THREAD && (!own || own->context_id != current_context()->id)) own = create(true);
    stream = (size_t)stream <= LEGACY ? current_context()->streams[0] : (size_t)stream == PER_THREAD ? own : stream;
    stream->check_alive();
    return stream;
}

Result enqueue(Stream *stream, Work work) {
    Lock lock(mutex);
    if (!current_context() || resolve(stream)->context != current_context()) return INVALID_CONTEXT;
    stream = resolve(stream);
    if (stream->capture) {
        stream->capture->nodes.push_back(std::move(work));
        return stream->capture->is_valid ? SUCCESS : CAPTURE_INVALIDATED;
    }
    Stream *standard = stream->context->streams[0];
    for (Stream *other : stream->context->streams) {
        if (other == stream || !other->blocking || !stream->blocking || (other != standard && stream != standard)) continue;
        if (other->capture) return invalidate(other, CAPTURE_IMPLICIT);
        if (other->done < other->queued) append(stream, [other, position = other->queued] { run_to(other, position); });
    }
    append(stream, std::move(work));
    return SUCCESS;
}

void finish(Stream *stream) { run_to(stream, stream->queued); }

void finish(Context *context) {
    for (Stream *stream : context->streams) finish(stream);
}

extern "C" {

Result cuStreamCreate(Stream **stream, unsigned non_blocking) { return current_context() ? answer(stream, create(!non_blocking)) : INVALID_CONTEXT; }

// A stream stays, since events and other streams may still wait for it.
Result cuStreamDestroy_v2(Stream *stream) {
    stream->check_alive();
    return SUCCESS;
}

Result cuStreamGetCtx(Stream *stream, Context **context) { return answer(context, stream->context); }

Result cuStreamSynchronize(Stream *stream) {
    Lock lock(mutex);
    stream = resolve(stream);
    const Result result = stream->capture ? invalidate(stream, CAPTURE_UNSUPPORTED) : check_safe_during_capture();
    if (result == SUCCESS) finish(stream);
    return result;
}

Result cuStreamQuery(Stream *stream) {
    Lock lock(mutex);
    return resolve(stream)->work.empty() ? SUCCESS : NOT_READY;
}

Result cuCtxSynchronize() {
    Lock lock(mutex);
    if (!current_context()) return INVALID_CONTEXT;
    for (Stream *stream : current_context()->streams) {
        if (stream->capture) return invalidate(stream, CAPTURE_UNSUPPORTED);
    }
    finish(current_context());
    return SUCCESS;
}

Result cuLaunchHostFunc(Stream *stream, void (*function)(void *), void *data) {
    return enqueue(stream, [=] { function(data); });
}

Result cuEventCreate(Event **event, unsigned) { return current_context() ? answer(event, new Event(current_context())) : INVALID_CONTEXT; }

Result cuEventDestroy_v2(Event *event) {
    event->check_alive();
    delete event;
    return SUCCESS;
}

Result cuEventRecord(Event *event, Stream *stream) {
    Lock lock(mutex);
    event->check_alive();
    const Graph *capture = resolve(stream)->capture;
    const Result result = capture ? SUCCESS : enqueue(stream, [] {});
    if (result == SUCCESS) {
        event->stream = resolve(stream);
        event->position = event->stream->queued;
        event->asked = false;
        event->capture = capture ? capture->id : 0;
    }
    return result;
}

Result cuEventSynchronize(Event *event) {
    Lock lock(mutex);
    const Result result = check_host_may_use(event);
    if (result == SUCCESS) run_to(event->stream, event->position);
    return result;
}

// Polling makes progress at the second attempt.
Result cuEventQuery(Event *event) {
    Lock lock(mutex);
    if (const Result result = check_host_may_use(event)) return result;
    if (event->asked) run_to(event->stream, event->position);
    event->asked = true;
    return !event->stream || event->stream->done >= event->position ? SUCCESS : NOT_READY;
}

// A capture never spreads to a second stream.
Result cuStreamWaitEvent(Stream *stream, Event *event, unsigned) {
    Lock lock(mutex);
    event->check_alive();
    if (const Graph *capture = resolve(stream)->capture) {
        return event->capture == capture->id ? SUCCESS : invalidate(resolve(stream), CAPTURE_ISOLATION);
    }
    if (event->capture) return CAPTURED_EVENT;
    return enqueue(stream, [other = event->stream, position = event->position] { run_to(other, position); });
}
}
