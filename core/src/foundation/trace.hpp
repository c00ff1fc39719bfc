#pragma once

namespace ebertan::core {

// A game's profiler, if it has lent one.
class Trace {
public:
    using Mark = void (*)(void* data, const char* name);

    // Lasts for a scope.
    class [[nodiscard]] Span {
    public:
        Span(const Trace& trace, const char* name) : trace_(trace) { trace_.tell(name); }
        ~Span() { trace_.tell(nullptr); }
        Span(const Span&) = delete;
        Span& operator=(const Span&) = delete;

    private:
        const Trace& trace_;
    };

    Trace() = default;
    Trace(Mark mark, void* data) : mark_(mark), data_(data) {}

private:
    void tell(const char* name) const {
        if (mark_ != nullptr) {
            mark_(data_, name);
        }
    }

    Mark mark_ = nullptr;
    void* data_ = nullptr;
};

} // namespace ebertan::core
