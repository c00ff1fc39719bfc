#include "script.hpp"

#include "engine.hpp"

#include <ebertan/plugin.hpp>

#include <deque>

namespace ebertan::lua {
namespace {

// The behaviour's instance.
struct Lanes {
    const ebt_host* host;
    const Source* source;
    std::vector<std::unique_ptr<Interpreter>> interpreters; // each made for its lane's first NPC
    std::deque<uint32_t> parameter_sets;                    // 1, 2, 3…: what `settings` point at
};

Lanes& lanes_of(void* instance) {
    return *static_cast<Lanes*>(instance);
}

ebt_status create(void* source, const ebt_host* host, void** instance) {
    return detail::reporting(host, [&] {
        *instance = new Lanes{host, static_cast<const Source*>(source),
                              std::vector<std::unique_ptr<Interpreter>>(host->lane_count)};
    });
}

void destroy(void* instance) {
    delete &lanes_of(instance);
}

ebt_status configure(void* instance, const ebt_value* /*parameters*/, const void** settings) {
    Lanes& lanes = lanes_of(instance);
    return detail::reporting(lanes.host, [&] {
        *settings = &lanes.parameter_sets.emplace_back(static_cast<uint32_t>(lanes.parameter_sets.size()) + 1);
    });
}

ebt_status add(void* instance, const ebt_batch* batch) {
    Lanes& lanes = lanes_of(instance);
    std::unique_ptr<Interpreter>& interpreter = lanes.interpreters[batch->lane];
    if (!interpreter) {
        detail::reporting(lanes.host, [&] {
            auto fresh = std::make_unique<Interpreter>(lanes.host);
            if (fresh->open(*lanes.source)) {
                interpreter = std::move(fresh);
            }
        });
    }
    return interpreter ? interpreter->add(*batch) : ebt_status{EBT_FAILED};
}

void remove(void* instance, uint32_t lane, uint32_t slot) {
    if (const auto& interpreter = lanes_of(instance).interpreters[lane]) {
        interpreter->remove(slot);
    }
}

ebt_status think(void* instance, const ebt_batch* batch) {
    return lanes_of(instance).interpreters[batch->lane]->think(*batch);
}

uint64_t bytes_held(void* instance) {
    uint64_t bytes = 0;
    for (const auto& interpreter : lanes_of(instance).interpreters) {
        bytes += interpreter ? interpreter->bytes_held() : 0;
    }
    return bytes;
}

} // namespace

Script::Script(Source source, Declaration declaration)
    : ebt_library{.size = sizeof(ebt_library), .id = engine_name, .version = EBERTAN_VERSION},
      source_(std::move(source)), declaration_(std::move(declaration)) {
    for (const std::string& state : declaration_.states) {
        states_.push_back(state.c_str());
    }
    for (const Declaration::Parameter& declared : declaration_.parameters) {
        parameters_.push_back({.size = sizeof(ebt_parameter),
                               .type = declared.type,
                               .name = declared.name.c_str(),
                               .fallback = declared.fallback ? declared.fallback->c_str() : nullptr,
                               .help = declared.help.c_str(),
                               .min = declared.min,
                               .max = declared.max});
    }
    behaviour_ = {.size = sizeof(ebt_behaviour),
                  .state_count = static_cast<uint32_t>(states_.size()),
                  .name = source_.path.c_str(),
                  .help = declaration_.help.c_str(),
                  .states = states_.data(),
                  .parameters = parameters_.data(),
                  .parameter_count = static_cast<uint32_t>(parameters_.size()),
                  .parameter_stride = sizeof(ebt_parameter),
                  .data = &source_,
                  .create = create,
                  .destroy = destroy,
                  .configure = configure,
                  .add = add,
                  .remove = remove,
                  .think = think,
                  .bytes_held = bytes_held};
    behaviours = &offered_;
    behaviour_count = 1;
}

} // namespace ebertan::lua
