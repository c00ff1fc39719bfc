#include "run/trace_file.hpp"

#include "output/json.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

// The format's unit is the microsecond.
std::string trace_time(std::chrono::nanoseconds time) {
    return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000);
}

// The format's threads count from 1: Perfetto takes 0 for the system's idle thread.
std::string naming_event(const char* what, size_t thread, const std::string& name) {
    return Json(Json::Object{{"name", what},
                             {"ph", "M"},
                             {"pid", 1},
                             {"tid", thread + 1},
                             {"args", Json::Object{{"name", name}}}})
        .text();
}

} // namespace

TraceFile::TraceFile(const std::filesystem::path& path, const World& world, SpanLog& log)
    : file_(path), world_(&world), log_(&log) {
    file_.write("{\"traceEvents\":[\n" + naming_event("process_name", 0, world.info().title));
}

void TraceFile::trace(const std::function<void()>& tick) {
    const ebt_profile before = world_->profile();
    log_->start_tick();
    tick();
    const std::vector<SpanLog::Span>& spans = log_->finish_tick();
    const ebt_profile after = world_->profile();

    write_counter("moves", spans.front().start, after.moves - before.moves);
    write_counter("casts", spans.front().start, after.casts - before.casts);
    write_span(spans.front(), fmt::format(R"(,"args":{{"tick":{}}})", world_->info().tick));
    for (size_t index = 1; index < spans.size(); ++index) {
        write_span(spans[index], "");
    }
}

void TraceFile::finish() {
    file_.finish("\n]}\n");
}

void TraceFile::name_threads_up_to(size_t thread) {
    for (; threads_named_ <= thread; ++threads_named_) {
        const std::string name = threads_named_ == 0 ? "ticks" : fmt::format("worker {}", threads_named_);
        file_.write(",\n" + naming_event("thread_name", threads_named_, name));
    }
}

void TraceFile::write_span(const SpanLog::Span& span, std::string_view more_members) {
    name_threads_up_to(span.thread);
    file_.write(fmt::format(",\n"
                            R"({{"name":{},"ph":"X","pid":1,"tid":{},"ts":{},"dur":{}{}}})",
                            Json(span.name).text(), span.thread + 1, trace_time(span.start),
                            trace_time(span.end - span.start), more_members));
}

void TraceFile::write_counter(const char* name, std::chrono::nanoseconds time, uint64_t count) {
    file_.write(fmt::format(",\n"
                            R"({{"name":"{}","ph":"C","pid":1,"ts":{},"args":{{"count":{}}}}})",
                            name, trace_time(time), count));
}

} // namespace ebertan::cli
