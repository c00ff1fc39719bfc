// What every function of the C API does at the door: check its arguments, and let no exception out.
#pragma once

#include "foundation/growable.hpp"

#include <ebertan/ebertan.h>

#include <stdexcept>
#include <string>

namespace ebertan::core {

// The caller's mistake.
class Misuse : public std::runtime_error {
public:
    explicit Misuse(const std::string& message, ebt_status status = EBT_BAD_ARGUMENT)
        : std::runtime_error(message), status_(status) {}

    [[nodiscard]] ebt_status status() const { return status_; }

private:
    ebt_status status_;
};

// Only inside a catch block. Keeps the exception's message for ebt_error_message.
ebt_status status_of_exception(const char* function) noexcept;

template <class Work>
ebt_status at_boundary(const char* function, Work work) noexcept {
    try {
        work();
        return EBT_OK;
    } catch (...) {
        return status_of_exception(function);
    }
}

template <class Value>
Value& required(Value* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Misuse(std::string(name) + " is null");
    }
    return *pointer;
}

// A null pointer stands for none, and so contradicts a count above 0.
void require_items(const void* items, size_t count, const char* name);
void require_size(uint32_t size, const char* name);
void require_index(uint32_t index, size_t count, const char* name);

// Gives the value back, if it is a number in the range.
float within(float value, float least, float most, const char* name);

// Null gives the defaults.
template <class Struct>
Struct options_from(const Struct* theirs, const char* name) {
    if (theirs != nullptr) {
        require_size(theirs->size, name);
    }
    return read_growable(theirs);
}

template <class Struct>
void answer(const Struct& ours, Struct* theirs, const char* name) {
    require_size(required(theirs, name).size, name);
    write_growable(ours, theirs, theirs->size);
}

} // namespace ebertan::core
