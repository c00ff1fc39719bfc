#pragma once

#include "check/transcript.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// A library that offers another's behaviour, and lends it memory in which all but the thinkers' own bytes are
// watched. The behaviour's instance is its own, which leaves no room for a pointer: there is one proxy at a
// time.
class Proxy {
public:
    static constexpr const char* id = "ebertan_check";

    struct Manner {
        bool one_by_one;     // or else in whole batches, where a write into a fellow's memory goes unseen
        unsigned char paint; // of the watched bytes
    };

    Proxy(const ebt_behaviour& subject, Scribe& scribe);
    Proxy(const Proxy&) = delete;
    Proxy& operator=(const Proxy&) = delete;

    [[nodiscard]] const ebt_library* library() const { return &library_; }
    [[nodiscard]] const ebt_behaviour& subject() const { return subject_; }

    void begin_run(Manner manner);

    // Of each NPC's memory after each call of this run, in any order.
    [[nodiscard]] uint64_t memory_digest() const { return digest_; }

    [[nodiscard]] bool has_strayed() const { return has_strayed_; }

private:
    using Callback = ebt_status (*)(void* instance, const ebt_batch* batch);

    ebt_status serve(const char* name, Callback callback, void* instance, const ebt_batch& batch);
    ebt_status serve_guarded(Callback callback, void* instance, ebt_batch batch);
    void look_for_strays(const ebt_batch& batch);
    [[nodiscard]] size_t offset_of(const ebt_batch& batch, uint32_t index) const;

    static inline Proxy* current = nullptr;

    ebt_behaviour subject_;
    ebt_behaviour behaviour_;
    const ebt_behaviour* offered_ = &behaviour_;
    ebt_library library_;
    Scribe* scribe_;
    Manner manner_{};
    size_t margin_;
    std::vector<unsigned char> arena_; // a margin, the slots, and a margin
    uint64_t digest_ = 0;
    bool has_strayed_ = false;
};

} // namespace ebertan::cli
