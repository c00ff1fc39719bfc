// Write a behaviour in C++17, as a class that decides for one NPC. This header supplies the loop over a batch,
// and stops exceptions from crossing the ABI. See docs/plugins.md.
//
//     struct Sentry {
//         static constexpr auto name = "Sentry";
//         static constexpr std::array states{"Wait", "Fight"};
//         enum class State { Wait, Fight };
//
//         static State think(ebertan::Npc npc, State state);
//     };
//     EBERTAN_PLUGIN("sentry", "1.0", Sentry);
//
// The class may also have:
//   help             a one-line description for `ebertan plugins`
//   animations       an array with an animation's name, or null, for each state
//   a constructor    from ebertan::Setup, to look up variables and actions. Many threads share the world's one
//                    object, so `think` must be const or static
//   parameters       an array of ebertan::parameter(…)
//   struct Settings  constructed from (ebertan::Setup, ebertan::Parameters), and optionally a reference to your
//                    class. `think` then takes `const Settings&`
//   struct Memory    plain data for each NPC. `think` then takes `Memory&` as its last argument. Fields listed
//                    in EBERTAN_FIELDS(…) keep their values when the layout changes
//   memory_version   increase it when the meaning of Memory's contents changes
//   migrate          static bool (uint32_t old_version, const void* old, uint32_t old_size, Memory&): converts
//                    the Memory of another version, after a reload or from a save
//   start            runs when an NPC joins or respawns. It takes the arguments of `think`, without the state
#pragma once

#include <ebertan/plugin.h>
#include <ebertan/plugin/exceptions.hpp>
#include <ebertan/plugin/fields.hpp>
#include <ebertan/plugin/function.hpp>
#include <ebertan/plugin/lasting.hpp>
#include <ebertan/plugin/npc.hpp>
#include <ebertan/plugin/order.hpp>
#include <ebertan/plugin/setup.hpp>

#include <array>
#include <map>
#include <new>
#include <type_traits>

namespace ebertan {
namespace detail {

// clang-format off
template <class Behaviour> using Help = decltype(Behaviour::help);
template <class Behaviour> using Animations = decltype(Behaviour::animations);
template <class Behaviour> using DeclaredParameters = decltype(Behaviour::parameters);
template <class Behaviour> using Settings = typename Behaviour::Settings;
template <class Behaviour> using Memory = typename Behaviour::Memory;
template <class Behaviour> using MemoryVersion = decltype(Behaviour::memory_version);
template <class Behaviour> using Start = decltype(&Behaviour::start);
template <class Behaviour> using Migrate = decltype(&Behaviour::migrate);

template <class Behaviour, bool = has<Settings, Behaviour>> struct SettingsStore {};
template <class Behaviour> struct SettingsStore<Behaviour, true> { std::map<const void*, Settings<Behaviour>> all; };
// clang-format on

// A behaviour's instance, and the C functions that forward to it.
template <class Behaviour>
class Adapter {
public:
    static const ebt_behaviour* descriptor() {
        static const ebt_behaviour described = describe();
        return &described;
    }

private:
    explicit Adapter(const ebt_host* host) : host_(host), behaviour_(construct(host)) {}

    static Behaviour construct([[maybe_unused]] const ebt_host* host) {
        if constexpr (std::is_constructible_v<Behaviour, Setup>) {
            return Behaviour(Setup(host));
        } else {
            return Behaviour();
        }
    }

    static ebt_behaviour describe() {
        ebt_behaviour described{};
        described.size = sizeof(described);
        described.name = Behaviour::name;
        described.states = Behaviour::states.data();
        described.state_count = static_cast<uint32_t>(Behaviour::states.size());
        described.create = create;
        described.destroy = destroy;
        described.add = add;
        described.think = think;
        if constexpr (has<Help, Behaviour>) {
            described.help = Behaviour::help;
        }
        if constexpr (has<Animations, Behaviour>) {
            static_assert(Behaviour::animations.size() == Behaviour::states.size());
            described.animations = Behaviour::animations.data();
        }
        if constexpr (has<DeclaredParameters, Behaviour>) {
            described.parameters = Behaviour::parameters.data();
            described.parameter_count = static_cast<uint32_t>(Behaviour::parameters.size());
            described.parameter_stride = sizeof(ebt_parameter);
        }
        if constexpr (has<Settings, Behaviour>) {
            described.configure = configure;
            described.release = release;
        }
        if constexpr (has<Memory, Behaviour>) {
            static_assert(std::is_trivially_copyable_v<Memory<Behaviour>> && alignof(Memory<Behaviour>) <= 16,
                          "the host copies Memory as plain bytes");
            described.memory_size = sizeof(Memory<Behaviour>);
            described.memory_layout = layout_of<Memory<Behaviour>>();
            static const auto list = FieldList::of<Memory<Behaviour>>();
            described.fields = list.fields().data();
            described.field_count = static_cast<uint32_t>(list.fields().size());
            described.field_stride = sizeof(ebt_field);
        }
        if constexpr (has<MemoryVersion, Behaviour>) {
            described.memory_version = Behaviour::memory_version;
        }
        if constexpr (has<Migrate, Behaviour>) {
            described.migrate = migrate;
        }
        return described;
    }

    static ebt_status create(void* /*data*/, const ebt_host* host, void** instance) {
        return reporting(host, [&] { *instance = new Adapter(host); });
    }

    static void destroy(void* instance) { delete static_cast<Adapter*>(instance); }

    static ebt_status configure(void* instance, const ebt_value* values, const void** settings) {
        auto& self = *static_cast<Adapter*>(instance);
        return reporting(self.host_, [&] {
            // The settings are keyed by their own address, which is known only after construction.
            auto& all = self.settings_.all;
            const auto make = [&](auto&... more) {
                auto made = all.extract(
                    all.try_emplace(nullptr, Setup(self.host_), Parameters(*descriptor(), values), more...)
                        .first);
                *settings = made.key() = &made.mapped();
                all.insert(std::move(made));
            };
            if constexpr (std::is_constructible_v<Settings<Behaviour>, Setup, Parameters>) {
                make();
            } else {
                make(self.behaviour_);
            }
        });
    }

    static void release(void* instance, const void* settings) {
        static_cast<Adapter*>(instance)->settings_.all.erase(settings);
    }

    static ebt_status migrate(void* instance, uint32_t version, const void* old, uint32_t size, void* memory) {
        try {
            const Behaviour& behaviour = static_cast<Adapter*>(instance)->behaviour_;
            return behaviour.migrate(version, old, size, *static_cast<Memory<Behaviour>*>(memory)) ? EBT_OK
                                                                                                   : EBT_FAILED;
        } catch (const std::bad_alloc&) {
            return EBT_OUT_OF_MEMORY;
        } catch (...) {
            return EBT_FAILED;
        }
    }

    static ebt_status add([[maybe_unused]] void* instance, [[maybe_unused]] const ebt_batch* batch) {
        if constexpr (has<Memory, Behaviour>) {
            for (uint32_t index = 0; index < batch->count; ++index) {
                const uint32_t slot =
                    EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index)->slot;
                new (EBT_AT(void, batch->memory, batch->memory_stride, slot)) Memory<Behaviour>();
            }
        }
        if constexpr (has<Start, Behaviour>) {
            const Behaviour& behaviour = static_cast<Adapter*>(instance)->behaviour_;
            return for_each_npc(*batch, [&](Npc npc, auto&... own) { behaviour.start(npc, own...); });
        } else {
            return EBT_OK;
        }
    }

    static ebt_status think(void* instance, const ebt_batch* batch) {
        const Behaviour& behaviour = static_cast<Adapter*>(instance)->behaviour_;
        return for_each_npc(*batch, [&](Npc npc, auto&... own) {
            const auto state = static_cast<typename Behaviour::State>(npc.intent().state);
            npc.intent().state = static_cast<uint32_t>(behaviour.think(npc, state, own...));
        });
    }

    template <class Visit>
    static ebt_status for_each_npc(const ebt_batch& batch, Visit visit) noexcept {
        // Local copies, as the compiler must otherwise assume that writing an intent changes the batch.
        const uint32_t senses_stride = batch.senses_stride;
        const uint32_t intent_stride = batch.intent_stride;
        const ebt_senses* all_senses = batch.senses;
        ebt_intent* intents = batch.intents;
        for (uint32_t first = 0; first < batch.count; first += StateOrder::most) {
            StateOrder order(batch, first);
            for (uint32_t left = order.count(); left != 0; --left) {
                const uint32_t index = order.take();
                const ebt_senses* senses = EBT_AT(const ebt_senses, all_senses, senses_stride, index);
                ebt_intent* intent = EBT_AT(ebt_intent, intents, intent_stride, index);
                try {
                    visit_with_own_data(batch, Npc(batch, *senses, *intent), visit);
                } catch (const std::bad_alloc&) {
                    return EBT_OUT_OF_MEMORY;
                } catch (...) {
                    batch.host->fault(batch.host, senses, exception_message());
                }
            }
        }
        return EBT_OK;
    }

    template <class Visit>
    static void visit_with_own_data([[maybe_unused]] const ebt_batch& batch, Npc npc, Visit& visit) {
        const auto with_memory = [&](const auto&... settings) {
            if constexpr (has<Memory, Behaviour>) {
                visit(npc, settings...,
                      *EBT_AT(Memory<Behaviour>, batch.memory, batch.memory_stride, npc.senses().slot));
            } else {
                visit(npc, settings...);
            }
        };
        if constexpr (has<Settings, Behaviour>) {
            with_memory(*static_cast<const Settings<Behaviour>*>(npc.senses().settings));
        } else {
            with_memory();
        }
    }

    const ebt_host* host_;
    Behaviour behaviour_;
    SettingsStore<Behaviour> settings_;
};

} // namespace detail

// Returns a library that provides these classes. A game can pass it to ebt_world_register, and must then keep
// it alive.
template <class... Behaviours>
ebt_library library_of(const char* id, const char* version) {
    static const std::array<const ebt_behaviour*, sizeof...(Behaviours)> behaviours{
        detail::Adapter<Behaviours>::descriptor()...};
    ebt_library library{};
    library.size = sizeof(library);
    library.id = id;
    library.version = version;
    library.behaviours = behaviours.data();
    library.behaviour_count = static_cast<uint32_t>(behaviours.size());
    return library;
}

} // namespace ebertan

// Exports a plugin with this id and version, which provides the behaviour classes that follow.
#define EBERTAN_PLUGIN(id, version, ...)                                                  \
    namespace {                                                                           \
    const ebt_library* ebertan_plugin_library() {                                         \
        static const ebt_library library = ebertan::library_of<__VA_ARGS__>(id, version); \
        return &library;                                                                  \
    }                                                                                     \
    }                                                                                     \
    EBT_PLUGIN(ebertan_plugin_library)
