#include "services/request_services.hpp"

#include "perception/post.hpp"
#include "services/request_check.hpp"

namespace ebertan::core {

template <class Make>
const char* RequestServices::requesting(const ebt_senses* npc, Make make) const {
    Outbox& outbox = minds_.outbox(index_in(npc->self));
    return refusal_of(outbox.refusal, [&] { outbox.add(index_in(npc->self), make()); });
}

const char* RequestServices::send(const ebt_senses* npc, const ebt_message* message) const {
    return requesting(npc, [&] {
        constexpr uint64_t most_under_way = uint64_t{64} << 20U;
        Message checked = checked_message(scene_, message, npc->self);
        if (checked.record.delay > 0 && post_.is_hoarding(npc->self, most_under_way)) {
            throw Nonsensical("too many of its messages are under way: all delayed messages may take 64 MiB");
        }
        return checked;
    });
}

const char* RequestServices::stimulate(const ebt_senses* npc, const ebt_stimulus* stimulus) const {
    return requesting(npc, [&] { return checked_stimulus(scene_, stimulus, npc->self); });
}

const char* RequestServices::push_task(const ebt_senses* npc, const ebt_task* task) const {
    return requesting(npc, [&] {
        check_room_for_task(scene_.roster, tasks_, index_in(npc->self));
        return SubGoal{checked_task(scene_, task)};
    });
}

const char* RequestServices::finish_task(const ebt_senses* npc) const {
    return requesting(npc, [] { return TaskDone(); });
}

void RequestServices::remark(const ebt_senses* npc, uint32_t event, const char* text) const {
    minds_.outbox(index_in(npc->self)).add(index_in(npc->self), Remark{event, text == nullptr ? "" : text});
}

void RequestServices::because(const ebt_senses* npc, const char* reason) const {
    minds_.outbox(index_in(npc->self)).add(index_in(npc->self), Reason(reason == nullptr ? "" : reason));
}

void RequestServices::sleep(const ebt_senses* npc, uint32_t until) const {
    minds_.sleep(index_in(npc->self), until);
}

void RequestServices::wake(ebt_npc npc) const {
    if (const NpcIndex index = scene_.roster.find(npc); index != nobody) {
        minds_.wake(index);
    }
}

void RequestServices::fault(const ebt_senses* npc, const char* message) const {
    minds_.fault(index_in(npc->self), message == nullptr ? "it gave no reason" : message);
}

} // namespace ebertan::core
