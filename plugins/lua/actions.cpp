#include "actions.hpp"

#include <new>

namespace ebertan::lua {

Actions::Actions(const ebt_host* host, Sources& sources, const std::vector<Declaration::Action>& declared,
                 std::unique_ptr<Interpreter> loaded)
    : host_(host), sources_(sources) {
    idle_.push_back(std::move(loaded));
    offered_.reserve(declared.size());
    for (const Declaration::Action& one : declared) {
        Action& action = actions_.emplace_back(Action{this, &one, described(one.parameters), {}});
        action.function = {.size = sizeof(ebt_function),
                           .kind = EBT_FUNCTION_LASTING,
                           .name = one.name.c_str(),
                           .help = one.help.c_str(),
                           .parameters = action.parameters.data(),
                           .parameter_count = static_cast<uint32_t>(action.parameters.size()),
                           .parameter_stride = sizeof(ebt_parameter),
                           .data = &action,
                           .call = call,
                           .memory_size = size_of(one.memory),
                           .memory_version = version_of(one.memory)};
        offered_.push_back(&action.function);
    }
}

ebt_status Actions::call(void* action, ebt_call* call) {
    const Action& self = *static_cast<Action*>(action);
    try {
        return self.owner->perform(*self.declared, *call);
    } catch (const std::bad_alloc&) {
        return EBT_OUT_OF_MEMORY;
    }
}

ebt_status Actions::perform(const Declaration::Action& action, ebt_call& call) {
    std::unique_ptr<Interpreter> interpreter = take_interpreter();
    if (!interpreter) {
        call.failure = "its script cannot be started on another thread";
        return EBT_FAILED;
    }
    const ebt_status status = interpreter->perform(action, call);
    const std::scoped_lock lock(mutex_);
    if (status != EBT_OK) { // the interpreter's own text lasts only until another thread takes it
        call.failure = (failures_[std::this_thread::get_id()] = call.failure).c_str();
    }
    idle_.push_back(std::move(interpreter));
    return status;
}

// A new one finds all its files in `sources_`, and so only reads that.
std::unique_ptr<Interpreter> Actions::take_interpreter() {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<Interpreter> interpreter = std::move(idle_.back());
        idle_.pop_back();
        return interpreter;
    }
    auto fresh = std::make_unique<Interpreter>(host_);
    return fresh->open(sources_) ? std::move(fresh) : nullptr;
}

} // namespace ebertan::lua
