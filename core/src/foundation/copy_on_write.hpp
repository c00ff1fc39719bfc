#pragma once

#include <memory>

namespace ebertan::core {

// A value whose copies cost nothing until one of them is edited: for what is large, and seldom changes between
// two snapshots.
template <class Value>
class CopyOnWrite {
public:
    const Value& operator*() const { return value_ ? *value_ : blank(); }
    const Value* operator->() const { return &**this; }

    Value& edit() {
        if (value_.use_count() != 1) {
            value_ = std::make_shared<Value>(**this);
        }
        return *value_;
    }

    // Whether neither has been edited since one was copied from the other.
    [[nodiscard]] bool is_copy_of(const CopyOnWrite& other) const { return value_ == other.value_; }

private:
    static const Value& blank() {
        static const Value value{};
        return value;
    }

    std::shared_ptr<Value> value_;
};

} // namespace ebertan::core
