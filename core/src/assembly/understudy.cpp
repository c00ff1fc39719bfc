#include "assembly/understudy.hpp"

#include "definitions/deeds.hpp"

#include <algorithm>
#include <cfloat>
#include <deque>

namespace ebertan::core {
namespace {

using Of = Deeds::Of;

std::vector<Outline::Parameter> outline_of(const ebt_parameter* parameters, uint32_t count) {
    std::vector<Outline::Parameter> outline;
    outline.reserve(count);
    for (const ebt_parameter& parameter : std::span(parameters, count)) {
        outline.push_back(
            {parameter.type, parameter.name,
             parameter.fallback == nullptr ? std::nullopt : std::optional<std::string>(parameter.fallback),
             parameter.min, parameter.max, parameter.names == nullptr ? "" : parameter.names});
    }
    return outline;
}

Outline outline_of(const Offers& offers) {
    Outline outline{offers.id, offers.version};
    for (const ebt_behaviour& one : offers.behaviours) {
        std::vector<std::string> animations(one.state_count);
        for (uint32_t state = 0; one.animations != nullptr && state < one.state_count; ++state) {
            animations[state] = one.animations[state] == nullptr ? "" : one.animations[state];
        }
        outline.behaviours.push_back({one.name,
                                      {one.states, one.states + one.state_count},
                                      animations,
                                      outline_of(one.parameters, one.parameter_count),
                                      one.memory_size,
                                      one.memory_version});
    }
    for (const ebt_function& one : offers.functions) {
        outline.functions.push_back({one.name, one.kind, one.flags, one.result_type,
                                     outline_of(one.parameters, one.parameter_count), one.memory_size,
                                     one.memory_version});
    }
    for (const ebt_selector& one : offers.selectors) {
        outline.selectors.emplace_back(one.name);
    }
    for (const ebt_task_script& one : offers.task_scripts) {
        outline.task_scripts.emplace_back(one.name);
    }
    for (const ebt_mover_hooks& one : offers.mover_hooks) {
        if (one.cost == nullptr) {
            outline.mover_hooks.emplace_back(one.name);
        }
    }
    return outline;
}

// The `data` of one offer. What a call gives must last until the next, so the last deeds are kept.
struct Part {
    static Part& of(void* data) { return *static_cast<Part*>(data); }

    // Gives what the call is to return.
    ebt_status recall(Of kind, ebt_npc npc, const char*& failure) {
        last = {};
        answers.recall(Deeds::question(kind, npc, name), last);
        failure = last.failure ? last.failure->c_str() : nullptr;
        return last.failure ? EBT_FAILED : EBT_OK;
    }

    Answers& answers;
    const std::string& name;
    Deeds last = {};
};

// It may have called any function, and some must be named beforehand.
ebt_status create(void* data, const ebt_host* host, void** instance) {
    for (ebt_function_id id = 1; host->function(host, id) != nullptr; ++id) {
        host->function_id(host, host->function(host, id)->name);
    }
    *instance = data;
    return EBT_OK;
}

template <Of kind>
ebt_status think(void* data, const ebt_batch* batch) {
    for (uint32_t index = 0; index < batch->count; ++index) {
        const ebt_senses& npc = batch->senses[index];
        if (Deeds deeds; Part::of(data).answers.recall(Deeds::question(kind, npc.self), deeds)) {
            deeds.do_again(*batch->host, npc, batch->intents[index]);
            if (deeds.failure) {
                batch->host->fault(batch->host, &npc, deeds.failure->c_str());
            }
        }
    }
    return EBT_OK;
}

ebt_status prepare(void* data, uint32_t /*tick*/) {
    const char* failure = nullptr;
    return Part::of(data).recall(Of::Prepare, 0, failure);
}

// The host itself recalls whatever answers at once, and the steps of lasting actions.
ebt_status command(void* data, ebt_call* call) {
    if (call->director == nullptr) {
        return EBT_OK;
    }
    const ebt_status status = Part::of(data).recall(Of::Command, call->caller, call->failure);
    Part::of(data).last.do_again(*call->host, *call->director);
    return status;
}

ebt_action choose(void* data, const ebt_choice* choice) {
    Deeds deeds;
    Part::of(data).answers.recall(Deeds::question(Of::Choice, choice->senses->self), deeds);
    ebt_intent unchanged = *choice->intent;
    deeds.do_again(*choice->host, *choice->senses, unchanged);
    return choice->host->action_id(choice->host, deeds.name.c_str());
}

ebt_status enter(void* data, ebt_story_turn* turn) {
    const ebt_status status = Part::of(data).recall(Of::Story, turn->hero, turn->failure);
    Part::of(data).last.do_again(*turn->host, *turn->director);
    return status;
}

ebt_status travel(void* data, const ebt_host* /*host*/, ebt_step* step) {
    const ebt_status status = Part::of(data).recall(Of::Step, step->npc, step->failure);
    Deeds& deeds = Part::of(data).last;
    if (const ebt_value speed = deeds.result.view();
        speed.type == EBT_TYPE_NUMBER && speed.as.number <= FLT_MAX) {
        step->speed = static_cast<float>(std::max(speed.as.number, 0.0));
    }
    step->animation = deeds.name.empty() ? nullptr : deeds.name.c_str();
    return status;
}

class Understudy {
public:
    Understudy(Outline outline, std::shared_ptr<Game> game)
        : outline_(std::move(outline)), game_(std::move(game)) {
        for (Outline::Behaviour& one : outline_.behaviours) {
            one.animations.resize(one.states.size());
            behaviours_.add({.size = sizeof(ebt_behaviour),
                             .state_count = static_cast<uint32_t>(one.states.size()),
                             .name = one.name.c_str(),
                             .states = texts(one.states),
                             .parameters = described(one.parameters),
                             .parameter_count = static_cast<uint32_t>(one.parameters.size()),
                             .parameter_stride = sizeof(ebt_parameter),
                             .memory_size = one.memory_size,
                             .memory_version = one.memory_version,
                             .data = part(one.name),
                             .create = create,
                             .add = think<Of::Add>,
                             .prepare = prepare,
                             .think = think<Of::Think>,
                             .animations = texts(one.animations)});
        }
        for (const Outline::Function& one : outline_.functions) {
            functions_.add({.size = sizeof(ebt_function),
                            .kind = one.kind,
                            .flags = one.flags,
                            .result_type = one.result_type,
                            .name = one.name.c_str(),
                            .parameters = described(one.parameters),
                            .parameter_count = static_cast<uint32_t>(one.parameters.size()),
                            .parameter_stride = sizeof(ebt_parameter),
                            .data = part(one.name),
                            .call = command,
                            .memory_size = one.memory_size,
                            .memory_version = one.memory_version});
        }
        for (const std::string& name : outline_.selectors) {
            selectors_.add(
                {.size = sizeof(ebt_selector), .name = name.c_str(), .data = part(name), .choose = choose});
        }
        for (const std::string& name : outline_.task_scripts) {
            task_scripts_.add(
                {.size = sizeof(ebt_task_script), .name = name.c_str(), .data = part(name), .enter = enter});
        }
        for (const std::string& name : outline_.mover_hooks) {
            mover_hooks_.add(
                {.size = sizeof(ebt_mover_hooks), .name = name.c_str(), .data = part(name), .travel = travel});
        }
        library = {.size = sizeof(ebt_library),
                   .id = outline_.id.c_str(),
                   .version = outline_.version.c_str(),
                   .behaviours = behaviours_.listed.data(),
                   .behaviour_count = behaviours_.count(),
                   .mover_hooks = mover_hooks_.listed.data(),
                   .functions = functions_.listed.data(),
                   .selectors = selectors_.listed.data(),
                   .task_scripts = task_scripts_.listed.data(),
                   .mover_hook_count = mover_hooks_.count(),
                   .function_count = functions_.count(),
                   .selector_count = selectors_.count(),
                   .task_script_count = task_scripts_.count()};
    }

    ebt_library library{};

private:
    template <class Descriptor>
    struct List {
        void add(const Descriptor& descriptor) { listed.push_back(&kept.emplace_back(descriptor)); }
        [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(listed.size()); }

        std::deque<Descriptor> kept;
        std::vector<const Descriptor*> listed;
    };

    Part* part(const std::string& name) { return &parts_.emplace_back(Part{game_->answers, name}); }

    const char* const* texts(const std::vector<std::string>& names) {
        std::vector<const char*>& list = texts_.emplace_back(names.size());
        std::ranges::transform(names, list.begin(), [](const std::string& name) { return name.c_str(); });
        return list.data();
    }

    const ebt_parameter* described(const std::vector<Outline::Parameter>& parameters) {
        std::vector<ebt_parameter>& list = parameters_.emplace_back(parameters.size());
        std::ranges::transform(parameters, list.begin(), [](const Outline::Parameter& one) {
            return ebt_parameter{sizeof(ebt_parameter),
                                 one.type,
                                 one.name.c_str(),
                                 one.fallback ? one.fallback->c_str() : nullptr,
                                 "",
                                 one.min,
                                 one.max,
                                 one.names.empty() ? nullptr : one.names.c_str()};
        });
        return list.data();
    }

    Outline outline_;
    std::shared_ptr<Game> game_;
    std::deque<Part> parts_;
    std::deque<std::vector<const char*>> texts_;
    std::deque<std::vector<ebt_parameter>> parameters_;
    List<ebt_behaviour> behaviours_;
    List<ebt_function> functions_;
    List<ebt_selector> selectors_;
    List<ebt_task_script> task_scripts_;
    List<ebt_mover_hooks> mover_hooks_;
};

} // namespace

std::vector<Outline> outlines_of_the_game(const Catalog& catalog) {
    std::vector<Outline> outlines;
    for (const auto& library : catalog.libraries()) {
        if (library->offers && is_the_games(library->origin)) {
            outlines.push_back(outline_of(*library->offers));
        }
    }
    return outlines;
}

// A game may have linked one of the shipped plugins into itself, which is then installed here.
void add_understudies(std::span<const Outline> outlines, const std::shared_ptr<Game>& game, Catalog& catalog) {
    for (const Outline& outline : outlines) {
        if (std::ranges::any_of(catalog.libraries(),
                                [&](const auto& library) { return Catalog::id_of(*library) == outline.id; })) {
            continue;
        }
        const auto understudy = std::make_shared<Understudy>(outline, game);
        try {
            catalog.add({understudy, &understudy->library}, Origin::Understudy);
        } catch (const Refusal&) {
            require_sense(false);
        }
    }
}

} // namespace ebertan::core
