#pragma once

#include "combat/action.hpp"
#include "combat/countdown.hpp"
#include "perception/perception.hpp"

#include <map>
#include <tuple>

namespace ebertan::core {

// Who has which status. Only those who have one take any memory or time; what each is blocked from is in its
// Body.
class Statuses {
public:
    struct Borne {
        std::shared_ptr<const Status> status;
        Countdown time;
        ebt_npc by = 0;
    };

    Statuses(Scene& scene, Perception& perception) : scene_(scene), perception_(perception) {}

    // To one who lives. Of two with one name, the one that ends later stays; or the new one, if they end
    // together.
    void give(NpcIndex npc, const Dose& dose, ebt_npc by);

    // The one of that name, or else all.
    void clear(NpcIndex npc, std::optional<std::string_view> name = std::nullopt);

    // At the end of each tick.
    void run_down();

    // Oldest first.
    [[nodiscard]] std::span<const Borne> of(NpcIndex npc) const;
    [[nodiscard]] ebt_status_info describe(const Borne& borne) const;

    // How long it will be kept from any of these EBT_BLOCKS_*; and how long it will have that status.
    [[nodiscard]] float seconds_blocked(NpcIndex npc, uint32_t any_of) const;
    [[nodiscard]] float seconds_left(NpcIndex npc, std::string_view name) const;

    [[nodiscard]] bool is_empty() const { return bearers_.empty(); }
    void add_to(Hash& hash) const;

    auto state() { return std::tie(bearers_); }
    void transfer(Archive& archive);

private:
    // A variable that statuses change. Its value is worked out from `own` each time, so that neither rounding
    // nor its bounds leave a trace.
    struct Altered {
        ebt_variable variable = 0;
        float own = 0;
        float shown = 0; // as they last left it. Whatever it differs by now, something else has done
    };

    struct Bearer {
        std::vector<Borne> statuses;
        std::vector<Altered> altered;
    };

    template <class Predicate>
    void end_if(NpcIndex npc, Bearer& bearer, const Label& how, Predicate ends);
    void announce(NpcIndex npc, const Borne& borne, const Label& how, float seconds);
    void take_account_of(const Status& status, NpcIndex npc, Bearer& bearer);
    void calculate(ebt_variable variable, NpcIndex npc, Bearer& bearer);
    void transfer(Archive& archive, Borne& borne) const;
    static uint32_t blocks_of(const Bearer& bearer);

    Scene& scene_;
    Perception& perception_;
    std::map<NpcIndex, Bearer> bearers_;
    Label begun_{"begun"};
    Label renewed_{"renewed"};
    Label ended_{"ended"};
    Label cleared_{"cleared"};
};

} // namespace ebertan::core
