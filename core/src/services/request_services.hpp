#pragma once

#include "minds/minds.hpp"

namespace ebertan::core {

class Post;

// The functions of ebt_host by which a thinker asks for things. Each is checked now, and done in the act phase.
class RequestServices {
public:
    RequestServices(const Scene& scene, const Post& post, const Tasks& tasks, Minds& minds)
        : scene_(scene), post_(post), tasks_(tasks), minds_(minds) {}

    [[nodiscard]] const char* send(const ebt_senses* npc, const ebt_message* message) const;
    [[nodiscard]] const char* stimulate(const ebt_senses* npc, const ebt_stimulus* stimulus) const;
    [[nodiscard]] const char* push_task(const ebt_senses* npc, const ebt_task* task) const;
    [[nodiscard]] const char* finish_task(const ebt_senses* npc) const;
    void say(const ebt_senses* npc, const char* text) const { remark(npc, EBT_EVENT_SAY, text); }
    void log(const ebt_senses* npc, const char* text) const { remark(npc, EBT_EVENT_LOG, text); }
    void sleep(const ebt_senses* npc, uint32_t until) const;
    void wake(ebt_npc npc) const;
    void because(const ebt_senses* npc, const char* reason) const;
    void fault(const ebt_senses* npc, const char* message) const;

private:
    template <class Make>
    const char* requesting(const ebt_senses* npc, Make make) const;
    void remark(const ebt_senses* npc, uint32_t event, const char* text) const;

    const Scene& scene_;
    const Post& post_;
    const Tasks& tasks_;
    Minds& minds_;
};

} // namespace ebertan::core
