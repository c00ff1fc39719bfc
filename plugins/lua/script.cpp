#include "script.hpp"

#include "engine.hpp"
#include "memento.hpp"

#include <ebertan/plugin.hpp>

#include <algorithm>
#include <deque>
#include <utility>

namespace ebertan::lua {
namespace {

// What `settings` point at. An interpreter keeps the parameters' values under its number, which comes first.
struct ParameterSet {
    uint32_t number;
    ParameterSet* next_free;
};

// The behaviour's instance.
struct Lanes {
    const ebt_host* host;
    Sources* sources;
    const std::string* signature;
    std::vector<std::unique_ptr<Interpreter>> interpreters; // each made for its lane's first NPC
    std::deque<ParameterSet> parameter_sets;
    ParameterSet* free_set = nullptr;
    std::string saved_signature; // of the script that made the save that is being restored
    bool times_lines = false;
    LineTimes line_times;                  // of all lanes, as they were last added up
    std::vector<ebt_line_cost> line_costs; // which point into those
};

Lanes& lanes_of(void* instance) {
    return *static_cast<Lanes*>(instance);
}

void destroy(void* instance) {
    delete &lanes_of(instance);
}

ebt_status configure(void* instance, const ebt_value* /*parameters*/, const void** settings) {
    Lanes& lanes = lanes_of(instance);
    return detail::reporting(lanes.host, [&] {
        if (lanes.free_set == nullptr) {
            lanes.parameter_sets.push_back({static_cast<uint32_t>(lanes.parameter_sets.size()) + 1, nullptr});
            lanes.free_set = &lanes.parameter_sets.back();
        }
        *settings = std::exchange(lanes.free_set, lanes.free_set->next_free);
    });
}

void release(void* instance, const void* settings) {
    Lanes& lanes = lanes_of(instance);
    ParameterSet& set = lanes.parameter_sets[static_cast<const ParameterSet*>(settings)->number - 1];
    for (const auto& interpreter : lanes.interpreters) {
        if (interpreter) {
            interpreter->release(set.number);
        }
    }
    set.next_free = std::exchange(lanes.free_set, &set);
}

ebt_status add(void* instance, const ebt_batch* batch) {
    Lanes& lanes = lanes_of(instance);
    std::unique_ptr<Interpreter>& interpreter = lanes.interpreters[batch->lane];
    if (!interpreter) {
        const ebt_status status = detail::reporting(lanes.host, [&] {
            auto fresh = std::make_unique<Interpreter>(lanes.host);
            if (fresh->open(*lanes.sources)) {
                fresh->time_lines(lanes.times_lines);
                interpreter = std::move(fresh);
            }
        });
        if (!interpreter) {
            return status == EBT_OK ? ebt_status{EBT_FAILED} : status;
        }
    }
    return interpreter->add(*batch);
}

void remove(void* instance, uint32_t lane, uint32_t slot) {
    if (const auto& interpreter = lanes_of(instance).interpreters[lane]) {
        interpreter->remove(slot);
    }
}

ebt_status prepare(void* instance, uint32_t /*tick*/) {
    for (const auto& interpreter : lanes_of(instance).interpreters) {
        if (interpreter) {
            interpreter->prepare();
        }
    }
    return EBT_OK;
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

ebt_status save(void* instance, ebt_memento* memento) {
    const Lanes& lanes = lanes_of(instance);
    if (memento->npc != 0) {
        return lanes.interpreters[memento->lane]->save(*memento);
    }
    if (memento->in_place == 0) {
        memento->write(memento, lanes.signature->data(), lanes.signature->size());
    }
    return EBT_OK;
}

ebt_status restore(void* instance, ebt_memento* memento) {
    Lanes& lanes = lanes_of(instance);
    if (memento->in_place != 0) {
        return memento->npc == 0 ? ebt_status{EBT_OK}
                                 : lanes.interpreters[memento->lane]->restore(*memento, nullptr);
    }
    if (memento->version != memento_version) {
        memento->failure = "its variables were saved by another version of the Lua plugin";
        return EBT_BAD_INPUT;
    }
    if (memento->npc != 0) {
        const bool is_edited = lanes.saved_signature != *lanes.signature;
        return lanes.interpreters[memento->lane]->restore(*memento,
                                                          is_edited ? &lanes.saved_signature : nullptr);
    }
    return detail::reporting(lanes.host, [&] {
        lanes.saved_signature.assign(static_cast<const char*>(memento->bytes), memento->byte_count);
    });
}

void time_lines(void* instance, uint32_t on) {
    Lanes& lanes = lanes_of(instance);
    lanes.times_lines = on != 0;
    detail::reporting(lanes.host, [&] {
        for (const auto& interpreter : lanes.interpreters) {
            if (interpreter) {
                interpreter->time_lines(lanes.times_lines);
            }
        }
    });
}

void add_up_lines(Lanes& lanes) {
    lanes.line_costs.clear();
    lanes.line_times.clear();
    for (const auto& interpreter : lanes.interpreters) {
        if (interpreter) {
            interpreter->add_line_times(lanes.line_times);
        }
    }
    for (const auto& [place, time] : lanes.line_times) {
        const auto nanoseconds = static_cast<uint64_t>(std::max(time.count(), 1.0));
        lanes.line_costs.push_back({sizeof(ebt_line_cost), place.second, place.first.c_str(), nanoseconds});
    }
}

const ebt_line_cost* line_cost(void* instance, uint32_t index) {
    Lanes& lanes = lanes_of(instance);
    if (index == 0) {
        detail::reporting(lanes.host, [&] { add_up_lines(lanes); });
    }
    return index < lanes.line_costs.size() ? &lanes.line_costs[index] : nullptr;
}

const void* find_extension(void* /*instance*/, const char* id) {
    static constexpr ebt_line_timer timer{sizeof(ebt_line_timer), time_lines, line_cost};
    return std::string_view(id) == EBT_EXTENSION_LINES ? &timer : nullptr;
}

} // namespace

Script::Script(const ebt_host* host, std::unique_ptr<Sources> sources, Declaration declaration,
               std::unique_ptr<Interpreter> loaded)
    : ebt_library{.size = sizeof(ebt_library), .id = engine_name, .version = EBERTAN_VERSION},
      sources_(std::move(sources)), declaration_(std::move(declaration)) {
    if (declaration_.thinks) {
        offer_behaviour();
    }
    if (declaration_.prices || declaration_.travels) {
        offer_hooks();
    }
    if (declaration_.directs) {
        offer_task_script();
    }
    if (mover_hook_count + task_script_count != 0) {
        hook_interpreter_ = std::move(loaded);
    } else if (!declaration_.actions.empty()) {
        const Actions& actions = actions_.emplace(host, *sources_, declaration_.actions, std::move(loaded));
        functions = actions.functions().data();
        function_count = static_cast<uint32_t>(actions.functions().size());
    }
}

void Script::offer_behaviour() {
    for (const std::string& state : declaration_.states) {
        states_.push_back(state.c_str());
    }
    for (const std::optional<std::string>& animation : declaration_.animations) {
        animations_.push_back(animation ? animation->c_str() : nullptr);
    }
    parameters_ = described(declaration_.parameters);
    behaviour_ = {.size = sizeof(ebt_behaviour),
                  .state_count = static_cast<uint32_t>(states_.size()),
                  .name = sources_->path().c_str(),
                  .help = declaration_.help.c_str(),
                  .states = states_.data(),
                  .parameters = parameters_.data(),
                  .parameter_count = static_cast<uint32_t>(parameters_.size()),
                  .parameter_stride = sizeof(ebt_parameter),
                  .memory_version = memento_version,
                  .data = this,
                  .create = create,
                  .destroy = destroy,
                  .configure = configure,
                  .add = add,
                  .remove = remove,
                  .prepare = prepare,
                  .think = think,
                  .bytes_held = bytes_held,
                  .extension = find_extension,
                  .animations = animations_.data(),
                  .save = save,
                  .restore = restore,
                  .release = release,
                  .flags = EBT_BEHAVIOUR_RESTORES_IN_PLACE};
    behaviours = &offered_;
    behaviour_count = 1;
}

void Script::offer_hooks() {
    hooks_ = {.size = sizeof(ebt_mover_hooks),
              .name = sources_->path().c_str(),
              .help = declaration_.help.c_str(),
              .data = this,
              .cost = declaration_.prices ? cost : nullptr,
              .travel = declaration_.travels ? travel : nullptr};
    mover_hooks = &offered_hooks_;
    mover_hook_count = 1;
}

void Script::offer_task_script() {
    task_script_ = {.size = sizeof(ebt_task_script),
                    .name = sources_->path().c_str(),
                    .help = declaration_.help.c_str(),
                    .data = this,
                    .enter = enter};
    task_scripts = &offered_task_script_;
    task_script_count = 1;
}

ebt_status Script::create(void* script, const ebt_host* host, void** instance) {
    const Script& self = *static_cast<Script*>(script);
    return detail::reporting(host, [&] {
        *instance = new Lanes{host, self.sources_.get(), &self.declaration_.signature,
                              std::vector<std::unique_ptr<Interpreter>>(host->lane_count)};
    });
}

ebt_status Script::cost(void* script, const ebt_host* host, ebt_ground* cells, uint32_t count,
                        uint32_t stride) {
    const Script& self = *static_cast<Script*>(script);
    ebt_status status = EBT_OK;
    const ebt_status thrown = detail::reporting(host, [&] {
        for (uint32_t index = 0; index < count && status == EBT_OK; ++index) {
            status =
                self.hook_interpreter_->price(*EBT_AT(ebt_ground, cells, stride, index), self.sources_->path());
        }
    });
    return thrown != EBT_OK ? thrown : status;
}

ebt_status Script::travel(void* script, const ebt_host* /*host*/, ebt_step* step) {
    return static_cast<Script*>(script)->hook_interpreter_->travel(*step);
}

ebt_status Script::enter(void* script, ebt_story_turn* turn) {
    return static_cast<Script*>(script)->hook_interpreter_->direct(*turn);
}

} // namespace ebertan::lua
