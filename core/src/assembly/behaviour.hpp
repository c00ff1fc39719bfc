#pragma once

#include "assembly/explanation.hpp"
#include "assembly/instance.hpp"
#include "assembly/memory_layout.hpp"
#include "assembly/parameter_values.hpp"
#include "assembly/script.hpp"
#include "foundation/hash.hpp"

#include <array>

#include <ebertan/ebertan.h>

namespace ebertan::core {

inline constexpr uint32_t lane_count = 32;

// Where in its behaviour an NPC is kept.
struct Seat {
    uint32_t lane = 0;
    uint32_t slot = 0;
};

// One set of parameters, and what the behaviour has made of it.
struct Settings {
    const void* made = nullptr;
    const ebt_value* parameters = nullptr;
    std::unique_ptr<ParameterValues> values;
    NamedNpcs npcs;
    Source asker;
    std::vector<ParameterText> texts; // if they name any NPC
};

// A behaviour at work in one world: its instance, its settings, and what it has cost. Each call that can fail
// gives the reason, and no exception from the plugin gets past it.
class Behaviour {
public:
    struct Identity {
        std::string name;
        std::string asked_as; // as a game would ask for it
        Library library;      // which keeps its code there
        std::string engine{}; // these three are empty for native code
        std::string file{};
        std::unique_ptr<Script> script = nullptr;
    };

    // An instance, with all that only it can use.
    struct Incarnation {
        std::unique_ptr<Instance<ebt_behaviour>> instance;
        std::map<Settings*, const void*> settings;
    };

    // How parameters find the map and the NPCs. The second gives 0 for a name that nobody has.
    struct Surroundings {
        ParameterScope scope;
        std::function<ebt_npc(const std::string&)> npc_named;

        // Whether the names in them still mean the same NPCs.
        [[nodiscard]] bool agree_with(const Settings& settings) const;
    };

    Behaviour(Identity identity, const ebt_behaviour& descriptor);

    [[nodiscard]] const Identity& identity() const { return identity_; }
    [[nodiscard]] const std::string& name() const { return identity_.name; }
    [[nodiscard]] const ebt_behaviour& descriptor() const { return descriptor_; }
    [[nodiscard]] const MemoryLayout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<Label>& states() const { return states_; }
    [[nodiscard]] const Label* animation(uint32_t state) const {
        return state < animations_.size() && !animations_[state].text.empty() ? &animations_[state] : nullptr;
    }

    [[nodiscard]] bool is_the_games() const {
        return !identity_.script && core::is_the_games(identity_.library.origin);
    }

    // Of its script too.
    [[nodiscard]] const Footprint& footprint() const { return footprint_; }
    [[nodiscard]] bool keeps_own_memory() const { return descriptor_.save != nullptr; }
    [[nodiscard]] bool restores_in_place() const {
        return (descriptor_.flags & EBT_BEHAVIOUR_RESTORES_IN_PLACE) != 0;
    }
    [[nodiscard]] bool outlives_states() const {
        return (descriptor_.flags & EBT_BEHAVIOUR_OUTLIVES_STATES) != 0;
    }
    [[nodiscard]] bool explains_itself() const { return descriptor_.explain != nullptr; }
    [[nodiscard]] uint32_t notes_size() const {
        return descriptor_.notes_size <= 65'536 ? descriptor_.notes_size : 0;
    }

    // Returns whether all went well.
    bool create(const Source& asker, Setup& setup, Diagnostics& diagnostics);

    // Equal parameters share their settings. Null, with the reasons in `diagnostics`, if they cannot be had.
    std::shared_ptr<const Settings> settings_for(const BehaviourDefinition& definition,
                                                 const Surroundings& surroundings, Setup& setup,
                                                 Diagnostics& diagnostics);
    // Those that nobody else holds, if the plugin allows it.
    void release_unused_settings();

    // A new instance, configured as this one is. Throws InputError.
    Incarnation incarnate_again(Setup& setup);
    // Exchanges that with the one at work.
    void exchange(Incarnation& other);

    Failure prepare(uint32_t tick);
    Failure add(const ebt_batch& batch);
    Failure think(const ebt_batch& batch, std::optional<uint32_t> common_state);
    void remove(Seat seat);

    // With an `npc` of 0 these concern what its NPCs share. The first appends.
    Failure save(ebt_npc npc, Seat seat, bool in_place, std::string& bytes);
    Failure restore(ebt_npc npc, Seat seat, bool in_place, std::string_view bytes, uint32_t version);

    // Brings saved memory into `memory`, which is as `add` left it. Gives nothing if it cannot, or else the
    // fields whose values are lost.
    std::optional<std::vector<std::string>> take_memory(const LayoutMatch& match, std::string_view bytes,
                                                        std::span<char> memory);

    // Adds what an NPC is doing.
    Failure explain(const ebt_host& host, const Explanation::Question& question, Explanation& explanation);

    // The tick of the cause that it would give, or 0.
    [[nodiscard]] uint32_t changed_at(std::span<const char> memory) const;

    [[nodiscard]] ebt_behaviour_cost cost(uint32_t npc_count) const;
    [[nodiscard]] ebt_state_cost state_cost(uint32_t state) const;
    // Where a lane's job adds all its time.
    [[nodiscard]] uint64_t& whole_nanoseconds(uint32_t lane) { return whole_nanoseconds_[lane]; }

    void time_lines(bool on);
    // The slowest first. They point into `files`.
    [[nodiscard]] std::vector<ebt_line_cost> line_costs(std::set<std::string>& files) const;

private:
    struct ThinkCost {
        uint64_t thinks = 0;
        uint64_t nanoseconds = 0;
    };

    using ParameterTexts = std::vector<std::pair<std::string, std::string>>;

    bool configure(const Instance<ebt_behaviour>& instance, const Settings& settings, const void*& made,
                   Setup& setup, Diagnostics& diagnostics);
    void release(const Settings& settings);
    [[nodiscard]] std::optional<ebt_line_timer> line_timer() const;
    bool migrate(uint32_t version, std::string_view bytes, std::span<char> memory);

    Identity identity_;
    const ebt_behaviour& descriptor_;
    MemoryLayout layout_;
    std::vector<Label> states_;
    std::vector<Label> animations_;
    Footprint footprint_;
    Source asker_;
    std::multimap<ParameterTexts, std::shared_ptr<Settings>> settings_;
    std::unique_ptr<Instance<ebt_behaviour>> instance_;
    std::array<std::vector<ThinkCost>, lane_count> costs_; // by state, and last for the batches that mix states
    std::array<uint64_t, lane_count> whole_nanoseconds_{};
    uint64_t prepare_nanoseconds_ = 0;
};

} // namespace ebertan::core
