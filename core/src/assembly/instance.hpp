#pragma once

#include "assembly/guarded_call.hpp"

namespace ebertan::core {

// What a behaviour, a function or a selector makes for one world, from `create` to `destroy`.
template <class Descriptor>
class Instance {
public:
    explicit Instance(const Descriptor& descriptor) : descriptor_(descriptor), pointer_(descriptor.data) {}
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    ~Instance() {
        if (created_ && descriptor_.destroy != nullptr) {
            guarded_call("destroy", [&] { descriptor_.destroy(pointer_); });
        }
    }

    Failure create(const ebt_host& host) {
        Failure failure;
        if (descriptor_.create != nullptr) {
            failure =
                guarded_call("create", [&] { return descriptor_.create(descriptor_.data, &host, &pointer_); });
        }
        created_ = !failure;
        return failure;
    }

    [[nodiscard]] const Descriptor& descriptor() const { return descriptor_; }
    [[nodiscard]] void* get() const { return pointer_; }

private:
    const Descriptor& descriptor_;
    void* pointer_;
    bool created_ = false;
};

} // namespace ebertan::core
