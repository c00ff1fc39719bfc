#include "check/proxy.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace ebertan::cli {
namespace {

const ebt_senses& senses_at(const ebt_batch& batch, uint32_t index) {
    return *EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, index);
}

// Leaves room for a write that is several whole NPCs out, and keeps the slots aligned.
size_t margin_for(size_t memory_size) {
    constexpr size_t page = 4096;
    return (4 + 4 * memory_size / page) * page;
}

} // namespace

Proxy::Proxy(const ebt_behaviour& subject, Scribe& scribe)
    : subject_(subject), behaviour_(subject), library_(defaults<ebt_library>()), scribe_(&scribe),
      margin_(margin_for(subject.memory_size)) {
    current = this;
    behaviour_.think = [](void* instance, const ebt_batch* batch) {
        return current->serve("think", current->subject_.think, instance, *batch);
    };
    if (subject.add != nullptr) {
        behaviour_.add = [](void* instance, const ebt_batch* batch) {
            return current->serve("add", current->subject_.add, instance, *batch);
        };
    }
    library_.id = id;
    library_.version = ebt_version();
    library_.behaviours = &offered_;
    library_.behaviour_count = 1;
}

void Proxy::begin_run(Manner manner) {
    manner_ = manner;
    arena_.clear();
    digest_ = 0;
}

ebt_status Proxy::serve(const char* name, Callback callback, void* instance, const ebt_batch& batch) {
    const std::string outer_stage = scribe_->stage();
    scribe_->enter(fmt::format("in {} at tick {}", name, batch.tick));
    ebt_batch part = batch;
    part.count = manner_.one_by_one ? 1 : batch.count;
    ebt_status status = EBT_OK;
    for (uint32_t first = 0; first < batch.count && status == EBT_OK; first += part.count) {
        part.senses = &senses_at(batch, first);
        part.intents = EBT_AT(ebt_intent, batch.intents, batch.intent_stride, first);
        status = serve_guarded(callback, instance, part);
    }
    scribe_->enter(outer_stage);
    return status;
}

size_t Proxy::offset_of(const ebt_batch& batch, uint32_t index) const {
    return margin_ + size_t{senses_at(batch, index).slot} * batch.memory_stride;
}

ebt_status Proxy::serve_guarded(Callback callback, void* instance, ebt_batch batch) {
    const size_t size = subject_.memory_size;
    auto* const hosts = static_cast<unsigned char*>(batch.memory);
    for (uint32_t index = 0; index < batch.count; ++index) {
        const size_t offset = offset_of(batch, index);
        arena_.resize(std::max(arena_.size(), offset + size + margin_), manner_.paint);
        std::copy_n(hosts + (offset - margin_), size, &arena_[offset]);
    }
    batch.memory = &arena_[margin_];
    const ebt_status status = callback(instance, &batch);
    for (uint32_t index = 0; index < batch.count; ++index) {
        const size_t offset = offset_of(batch, index);
        digest_ += std::hash<std::string_view>()({reinterpret_cast<const char*>(&arena_[offset]), size});
        std::copy_n(&arena_[offset], size, hosts + (offset - margin_));
        std::fill_n(&arena_[offset], size, manner_.paint);
    }
    look_for_strays(batch);
    return status;
}

void Proxy::look_for_strays(const ebt_batch& batch) {
    const bool is_uniform = std::memcmp(arena_.data(), arena_.data() + 1, arena_.size() - 1) == 0;
    if (has_strayed_ || (is_uniform && arena_.front() == manner_.paint)) {
        return;
    }
    has_strayed_ = true;
    const auto is_stray = [this](unsigned char byte) { return byte != manner_.paint; };
    const auto stray = static_cast<size_t>(std::ranges::find_if(arena_, is_stray) - arena_.begin());
    const size_t own = offset_of(batch, 0);
    std::string place = "to bytes that belong to no NPC of the batch";
    if (batch.count == 1 && stray < own) {
        place = counted(own - stray, "byte") + " before its start";
    } else if (batch.count == 1) {
        place = fmt::format("at offset {}, though memory_size is {}", stray - own, subject_.memory_size);
    }
    if (batch.count == 1 && stray >= margin_ && stray < arena_.size() - margin_) {
        place += ", where a neighbour's lies";
    }
    scribe_->problem("memory", fmt::format("writes outside the NPC's memory {}: {}", scribe_->stage(), place));
}

} // namespace ebertan::cli
