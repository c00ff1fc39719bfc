#pragma once

#include "claims/claims.hpp"
#include "minds/minds.hpp"

namespace ebertan::core {

// The functions of ebt_host by which a thinker claims a slot, and gives it up.
class ClaimServices {
public:
    ClaimServices(const Scene& scene, const Claims& claims, Minds& minds)
        : scene_(scene), claims_(claims), minds_(minds) {}

    [[nodiscard]] const char* claim(const ebt_senses* npc, const char* tag) const;
    [[nodiscard]] const char* release(const ebt_senses* npc) const;
    [[nodiscard]] uint32_t claimed(const ebt_senses* npc, ebt_claim* out) const;
    [[nodiscard]] uint32_t free_slots(const char* tag) const;

private:
    void request(NpcIndex npc, ClaimRequest request) const;
    [[nodiscard]] bool has_given_notice(NpcIndex npc) const;

    const Scene& scene_;
    const Claims& claims_;
    Minds& minds_;
};

} // namespace ebertan::core
