#pragma once

#include "span_log.hpp"
#include "whole_file.hpp"

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::cli {

// Ticks in Chrome's trace format, which Perfetto opens. It holds only one tick in memory.
class TraceFile {
public:
    // `log` has been lent to the world.
    TraceFile(const std::filesystem::path& path, const World& world, SpanLog& log);

    // `tick` must tick the world once.
    void trace(const std::function<void()>& tick);

    void finish();

private:
    void name_threads_up_to(size_t thread);
    void write_span(const SpanLog::Span& span, std::string_view more_members);
    void write_counter(const char* name, std::chrono::nanoseconds time, uint64_t count);

    WholeFile file_;
    const World* world_;
    SpanLog* log_;
    size_t threads_named_ = 0;
};

} // namespace ebertan::cli
