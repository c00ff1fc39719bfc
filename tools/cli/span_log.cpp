#include "span_log.hpp"

#include <algorithm>
#include <new>

namespace ebertan::cli {

void SpanLog::lend_to(ebt_world_options& options) {
    options.trace_data = this;
    options.trace = [](void* log, const char* name) { static_cast<SpanLog*>(log)->mark(name); };
}

void SpanLog::start_tick() {
    spans_.clear();
    is_noting_ = true;
    mark("tick");
}

const std::vector<SpanLog::Span>& SpanLog::finish_tick() {
    mark(nullptr);
    is_noting_ = false;
    if (lacked_memory_) {
        throw std::bad_alloc();
    }
    return spans_;
}

void SpanLog::mark(const char* name) noexcept {
    const std::scoped_lock lock(mutex_);
    if (!is_noting_ || lacked_memory_) {
        return;
    }
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now() - origin_;
    try {
        const size_t thread = number_of_this_thread();
        std::vector<size_t>& open_spans = threads_[thread].open_spans;
        if (name != nullptr) {
            open_spans.push_back(spans_.size());
            spans_.push_back({name, thread, now, now});
        } else {
            spans_[open_spans.back()].end = now;
            open_spans.pop_back();
        }
    } catch (const std::bad_alloc&) {
        lacked_memory_ = true;
    }
}

size_t SpanLog::number_of_this_thread() {
    const std::thread::id id = std::this_thread::get_id();
    const auto number = static_cast<size_t>(std::ranges::find(threads_, id, &Thread::id) - threads_.begin());
    if (number == threads_.size()) {
        threads_.push_back({id});
    }
    return number;
}

} // namespace ebertan::cli
