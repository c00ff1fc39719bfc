#pragma once

#include <memory>

namespace ebertan::core {

// A value that takes only the room of a pointer until it is first made. A copy has a value of its own.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    Boxed(Boxed&&) = default;
    Boxed& operator=(Boxed&&) = default;
    Boxed(const Boxed& other) { *this = other; }

    Boxed& operator=(const Boxed& other) {
        if (!other.value_) {
            value_.reset();
        } else if (this != &other) {
            made() = *other.value_;
        }
        return *this;
    }

    explicit operator bool() const { return value_ != nullptr; }
    Value& operator*() const { return *value_; }
    Value* operator->() const { return value_.get(); }

    Value& made() {
        if (!value_) {
            value_ = std::make_unique<Value>();
        }
        return *value_;
    }

private:
    std::unique_ptr<Value> value_;
};

} // namespace ebertan::core
