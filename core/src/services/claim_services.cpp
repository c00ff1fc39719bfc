#include "services/claim_services.hpp"

#include "foundation/growable.hpp"

namespace ebertan::core {

const char* ClaimServices::claim(const ebt_senses* npc, const char* tag) const {
    const NpcIndex asker = index_in(npc->self);
    if (tag == nullptr) {
        return "the tag is null";
    }
    if (std::optional<std::string> objection = scene_.known_names.objection_to(name_kinds::tag, tag)) {
        return (minds_.outbox(asker).refusal = *std::move(objection)).c_str();
    }
    request(asker, {tag});
    return nullptr;
}

const char* ClaimServices::release(const ebt_senses* npc) const {
    request(index_in(npc->self), {});
    return nullptr;
}

void ClaimServices::request(NpcIndex npc, ClaimRequest request) const {
    Outbox& outbox = minds_.outbox(npc);
    if (claims_.held_by(npc) && !has_given_notice(npc)) {
        claims_.notice_of(npc) = static_cast<uint32_t>(outbox.requests.size());
    }
    outbox.add(npc, std::move(request));
}

// Whether a request that it has made in this think gives up the slot that it holds.
bool ClaimServices::has_given_notice(NpcIndex npc) const {
    const std::vector<Request>& requests = minds_.outbox(npc).requests;
    const uint32_t index = claims_.notice_of(npc);
    const auto* request = index < requests.size() && requests[index].npc == npc
                              ? std::get_if<ClaimRequest>(&requests[index].what)
                              : nullptr;
    const std::optional<SlotId> held = claims_.held_by(npc);
    return request != nullptr && held && !claims_.slots().has_tag(*held, claims_.tag_named(request->tag));
}

uint32_t ClaimServices::claimed(const ebt_senses* npc, ebt_claim* out) const {
    const NpcIndex holder = index_in(npc->self);
    const std::optional<ebt_claim> held = claims_.describe(holder);
    if (!held || has_given_notice(holder)) {
        return 0;
    }
    if (out != nullptr) {
        write_growable(*held, out, out->size);
    }
    return 1;
}

uint32_t ClaimServices::free_slots(const char* tag) const {
    return tag == nullptr ? 0 : claims_.slots().count_free(claims_.tag_named(tag));
}

} // namespace ebertan::core
