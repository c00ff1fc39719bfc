#include "functions.hpp"

#include "methods.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::godot {

Functions::Functions(const Array& declarations, const Space& space) : space_(&space) {
    const auto call = [](void* instance, ebt_call* made) -> ebt_status {
        const Offered& offered = *static_cast<const Offered*>(instance);
        Functions& owner = *offered.owner;
        try {
            owner.run(offered, *made);
        } catch (const std::exception& failure) {
            owner.text_ = failure.what();
            made->failure = owner.text_.c_str();
        }
        owner.thinking_ = nullptr;
        return made->failure == nullptr ? EBT_OK : EBT_FAILED;
    };
    for (const Variant& declared : declarations.items()) {
        Offered& offered = offered_.emplace_back(Offered{this, declared["callable"]});
        for (const Variant& parameter : declared["parameters"].items()) {
            offered.parameters.push_back(
                {sizeof(ebt_parameter), narrowed(parameter["type"].whole()), kept(parameter["name"])});
        }
        const uint32_t kind = narrowed(declared["kind"].whole());
        offered.function = {.size = sizeof(ebt_function),
                            .kind = kind,
                            .flags = kind == EBT_FUNCTION_COMMAND ? 0U : uint32_t{EBT_FUNCTION_TICKING_THREAD},
                            .result_type = narrowed(declared["result"].whole()),
                            .name = kept(declared["name"]),
                            .help = "Written in GDScript",
                            .parameters = offered.parameters.data(),
                            .parameter_count = static_cast<uint32_t>(offered.parameters.size()),
                            .parameter_stride = sizeof(ebt_parameter),
                            .data = &offered,
                            .call = call,
                            .memory_size = kind == EBT_FUNCTION_LASTING ? uint32_t{sizeof(uint32_t)} : 0U};
        functions_.push_back(&offered.function);
    }
    library_ = {.size = sizeof(ebt_library),
                .id = "gdscript",
                .version = ebt_version(),
                .functions = functions_.data(),
                .function_count = static_cast<uint32_t>(functions_.size())};
}

// A lasting action's memory is the tick at which it started.
void Functions::run(const Offered& offered, ebt_call& call) {
    thinking_ = call.senses == nullptr ? nullptr : &call;
    Array arguments;
    for (size_t index = 0; call.arguments != nullptr && index < offered.parameters.size(); ++index) {
        arguments.append(space_->variant_of(call.arguments[index], call.host->cell_size(call.host)));
    }
    ebt_performance* performance = call.performance;
    if (performance == nullptr) {
        keep_result(offered.callable.call("call", call.caller, arguments), call.result);
        return;
    }
    uint32_t& started = *static_cast<uint32_t*>(performance->memory);
    started = performance->step == EBT_LASTING_START ? call.tick : started;
    const double seconds = static_cast<double>(call.tick - started) / call.host->tick_rate;
    const Variant outcome = offered.callable.call("call", call.caller, arguments, performance->step, seconds);
    if (performance->step != EBT_LASTING_HALT) {
        performance->outcome = narrowed(outcome.whole());
    }
}

void Functions::keep_result(const Variant& answer, ebt_value& result) {
    switch (result.type) {
    case EBT_TYPE_NUMBER:
    case EBT_TYPE_BOOLEAN:
        result.as.number = answer.number();
        break;
    case EBT_TYPE_NAME:
        text_ = answer.text();
        result.as.name = text_.c_str();
        break;
    case EBT_TYPE_POINT:
        point_ = space_->point(answer);
        result.as.point = &point_;
        break;
    case EBT_TYPE_NPC:
        result.as.npc = narrowed(answer.whole());
        break;
    default:
        break;
    }
}

} // namespace ebertan::godot
