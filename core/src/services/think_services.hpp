#pragma once

#include "combat/rating.hpp"
#include "minds/minds.hpp"

namespace ebertan::core {

// The functions of ebt_host by which a thinker reads the world.
class ThinkServices {
public:
    ThinkServices(const ebt_host& host, const Scene& scene, const Perception& perception, const Post& post,
                  const Walkers& walkers, const Combat& combat, const Forecaster& forecaster,
                  const RatingSelector& rating, const Tasks& tasks, Minds& minds)
        : host_(host), scene_(scene), perception_(perception), post_(post), walkers_(walkers), combat_(combat),
          forecaster_(forecaster), rating_(rating), tasks_(tasks), minds_(minds) {}

    [[nodiscard]] double random(const ebt_senses* npc, uint32_t draw) const;
    [[nodiscard]] uint32_t seen(const ebt_senses* npc, uint32_t relations, ebt_sighting* out, uint32_t stride,
                                uint32_t capacity, uint32_t* more) const;
    [[nodiscard]] uint32_t count_seen(const ebt_senses* npc, uint32_t relations, ebt_npc target) const;
    [[nodiscard]] uint32_t inspect(const ebt_senses* npc, ebt_npc other, ebt_sighting* out) const;
    [[nodiscard]] float variable_of(const ebt_senses* npc, ebt_npc other, ebt_variable variable) const;
    [[nodiscard]] uint32_t fighter(const ebt_senses* /*npc*/, ebt_npc other, ebt_fighter* out) const;
    [[nodiscard]] uint32_t ground(const ebt_senses* npc, ebt_cell cell, ebt_ground* out) const;
    [[nodiscard]] uint32_t can_step(const ebt_senses* npc, ebt_cell from, ebt_cell to) const;
    [[nodiscard]] uint32_t can_stand(const ebt_senses* npc, ebt_cell cell) const;
    [[nodiscard]] ebt_cell nearest_reachable(const ebt_senses* npc, ebt_cell goal) const;
    [[nodiscard]] uint32_t can_see(const ebt_senses* npc, ebt_cell cell) const;
    [[nodiscard]] uint32_t can_see_point(const ebt_senses* npc, ebt_point point) const;
    [[nodiscard]] ebt_point point_at(const ebt_senses* npc, ebt_cell cell) const;
    [[nodiscard]] float cell_size() const { return scene_.space.cell_size(); }
    [[nodiscard]] uint32_t can_cast(const ebt_senses* npc, ebt_action action, ebt_npc target) const;
    [[nodiscard]] ebt_action choose_action(const ebt_senses* npc, const ebt_intent* intent,
                                           const ebt_action* allowed, uint32_t count) const;
    [[nodiscard]] const ebt_message* message(const ebt_senses* npc, uint32_t index) const;
    [[nodiscard]] const ebt_stimulus* stimulus(const ebt_senses* npc, uint32_t index) const;
    [[nodiscard]] const ebt_task* task(const ebt_senses* npc) const;
    [[nodiscard]] uint32_t status(const ebt_senses* /*npc*/, ebt_npc other, uint32_t index,
                                  ebt_status_info* out) const;
    [[nodiscard]] float cooldown(const ebt_senses* /*npc*/, ebt_npc other, ebt_action action) const;
    [[nodiscard]] uint32_t forecast(const ebt_senses* npc, const ebt_intent* intent, ebt_action action,
                                    ebt_forecast* out) const;

private:
    [[nodiscard]] ebt_action ask_selector(const ebt_senses* npc, const ebt_intent& intent,
                                          std::optional<std::span<const ebt_action>> allowed) const;

    const ebt_host& host_;
    const Scene& scene_;
    const Perception& perception_;
    const Post& post_;
    const Walkers& walkers_;
    const Combat& combat_;
    const Forecaster& forecaster_;
    const RatingSelector& rating_;
    const Tasks& tasks_;
    Minds& minds_;
};

} // namespace ebertan::core
