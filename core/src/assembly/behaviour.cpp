#include "assembly/behaviour.hpp"

#include "foundation/growable.hpp"
#include "foundation/stopwatch.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace ebertan::core {

bool Behaviour::Surroundings::agree_with(const Settings& settings) const {
    return std::ranges::all_of(settings.npcs,
                               [&](const auto& named) { return npc_named(named.first) == named.second; });
}

Behaviour::Behaviour(Identity identity, const ebt_behaviour& descriptor)
    : identity_(std::move(identity)), descriptor_(descriptor), layout_(descriptor),
      states_(descriptor.states, descriptor.states + descriptor.state_count),
      footprint_(identity_.script ? identity_.script->footprint : Footprint()) {
    for (uint32_t state = 0; descriptor.animations != nullptr && state < descriptor.state_count; ++state) {
        animations_.emplace_back(descriptor.animations[state] == nullptr ? "" : descriptor.animations[state]);
    }
}

bool Behaviour::create(const Source& asker, Setup& setup, Diagnostics& diagnostics) {
    asker_ = asker;
    instance_ = std::make_unique<Instance<ebt_behaviour>>(descriptor_);
    return setup.run(name(), asker, footprint_, diagnostics, [&] { return instance_->create(setup.host); });
}

std::shared_ptr<const Settings> Behaviour::settings_for(const BehaviourDefinition& definition,
                                                        const Surroundings& surroundings, Setup& setup,
                                                        Diagnostics& diagnostics) {
    ParameterTexts texts;
    for (const ParameterText& parameter : definition.parameters) {
        texts.emplace_back(parameter.name, parameter.text);
    }
    for (auto [known, end] = settings_.equal_range(texts); known != end; ++known) {
        if (surroundings.agree_with(*known->second)) {
            return known->second;
        }
    }

    const auto settings = std::make_shared<Settings>(Settings{.asker = definition.source});
    ParameterScope scope = surroundings.scope;
    scope.find_npc = [&](std::string_view name, const Source& asker) {
        return settings->npcs[std::string(name)] = surroundings.scope.find_npc(name, asker);
    };
    if (!diagnostics.attempt([&] {
            settings->values = std::make_unique<ParameterValues>(
                std::span(descriptor_.parameters, descriptor_.parameter_count), definition, scope, diagnostics);
        })) {
        return nullptr;
    }
    settings->parameters = settings->values->data();
    if (!settings->npcs.empty()) {
        settings->texts = definition.parameters;
    }
    const auto kept = settings_.emplace(std::move(texts), settings); // first, as it may run out of memory
    if (!configure(*instance_, *settings, settings->made, setup, diagnostics)) {
        if (settings->made != nullptr) { // it reported an error, and went on
            release(*settings);
        }
        settings_.erase(kept);
        return nullptr;
    }
    return settings;
}

void Behaviour::release(const Settings& settings) {
    if (descriptor_.configure != nullptr && descriptor_.release != nullptr) {
        guarded_call("release", [&] { descriptor_.release(instance_->get(), settings.made); });
    }
}

bool Behaviour::configure(const Instance<ebt_behaviour>& instance, const Settings& settings, const void*& made,
                          Setup& setup, Diagnostics& diagnostics) {
    return descriptor_.configure == nullptr || setup.run(name(), settings.asker, footprint_, diagnostics, [&] {
        const Failure failure = guarded_call(
            "configure", [&] { return descriptor_.configure(instance.get(), settings.parameters, &made); });
        made = failure ? nullptr : made;
        return failure;
    });
}

void Behaviour::release_unused_settings() {
    if (descriptor_.configure != nullptr && descriptor_.release == nullptr) {
        return;
    }
    std::erase_if(settings_, [&](const auto& entry) {
        const bool is_unused = entry.second.use_count() == 1;
        if (is_unused) {
            release(*entry.second);
        }
        return is_unused;
    });
}

Behaviour::Incarnation Behaviour::incarnate_again(Setup& setup) {
    Diagnostics diagnostics;
    Incarnation next{std::make_unique<Instance<ebt_behaviour>>(descriptor_), {}};
    setup.run(name(), asker_, footprint_, diagnostics, [&] { return next.instance->create(setup.host); });
    for (const auto& [texts, settings] : settings_) {
        diagnostics.throw_if_failed();
        configure(*next.instance, *settings, next.settings[settings.get()], setup, diagnostics);
    }
    diagnostics.throw_if_failed();
    return next;
}

void Behaviour::exchange(Incarnation& other) {
    std::swap(instance_, other.instance);
    for (auto& [settings, made] : other.settings) {
        std::swap(settings->made, made);
    }
}

Failure Behaviour::prepare(uint32_t tick) {
    if (descriptor_.prepare == nullptr) {
        return std::nullopt;
    }
    const Stopwatch stopwatch(prepare_nanoseconds_);
    return guarded_call("prepare", [&] { return descriptor_.prepare(instance_->get(), tick); });
}

Failure Behaviour::add(const ebt_batch& batch) {
    costs_[batch.lane].resize(states_.size() + 1);
    if (descriptor_.add == nullptr) {
        return std::nullopt;
    }
    return guarded_call("add", [&] { return descriptor_.add(instance_->get(), &batch); });
}

Failure Behaviour::think(const ebt_batch& batch, std::optional<uint32_t> common_state) {
    ThinkCost& cost = costs_[batch.lane][common_state.value_or(descriptor_.state_count)];
    cost.thinks += batch.count;
    const Stopwatch stopwatch(cost.nanoseconds);
    return guarded_call("think", [&] { return descriptor_.think(instance_->get(), &batch); });
}

void Behaviour::remove(Seat seat) {
    if (descriptor_.remove != nullptr) {
        guarded_call("remove", [&] { descriptor_.remove(instance_->get(), seat.lane, seat.slot); });
    }
}

Failure Behaviour::save(ebt_npc npc, Seat seat, bool in_place, std::string& bytes) {
    struct Writer : ebt_memento {
        std::string* written;
        bool out_of_memory;
        bool was_given_null;
    };
    if (descriptor_.save == nullptr) {
        return std::nullopt;
    }
    Writer writer{{sizeof(ebt_memento), npc, seat.lane, seat.slot}, &bytes, false, false};
    writer.in_place = in_place ? 1 : 0;
    writer.write = [](ebt_memento* memento, const void* more, size_t count) {
        auto& self = *static_cast<Writer*>(memento);
        if (more == nullptr) {
            self.was_given_null |= count > 0;
            return;
        }
        try {
            self.written->append(static_cast<const char*>(more), count);
        } catch (const std::exception&) {
            self.out_of_memory = true;
        }
    };
    const Failure failure = guarded_call("save", [&] { return descriptor_.save(instance_->get(), &writer); });
    if (writer.out_of_memory) {
        throw std::bad_alloc();
    }
    if (writer.was_given_null) {
        return "save wrote a null pointer with a count above 0";
    }
    return failure && writer.failure != nullptr ? writer.failure : failure;
}

Failure Behaviour::restore(ebt_npc npc, Seat seat, bool in_place, std::string_view bytes, uint32_t version) {
    if ((bytes.empty() && !in_place) || descriptor_.restore == nullptr) {
        return std::nullopt;
    }
    ebt_memento memento{sizeof(ebt_memento), npc, seat.lane, seat.slot};
    memento.bytes = bytes.data();
    memento.byte_count = bytes.size();
    memento.version = version;
    memento.in_place = in_place ? 1 : 0;
    const Failure failure =
        guarded_call("restore", [&] { return descriptor_.restore(instance_->get(), &memento); });
    return failure && memento.failure != nullptr ? memento.failure : failure;
}

// A `migrate` tells layouts apart by their version and size, so it is not asked about one that it would
// mistake.
std::optional<std::vector<std::string>> Behaviour::take_memory(const LayoutMatch& match, std::string_view bytes,
                                                               std::span<char> memory) {
    const MemoryLayout& saved = match.saved();
    const bool both_list_fields = !saved.fields.empty() && !layout_.fields.empty();
    if (match.is_same()) {
        std::ranges::copy(bytes, memory.begin());
    } else if (descriptor_.migrate != nullptr &&
               (saved.version != layout_.version || (saved.size != layout_.size && !both_list_fields))) {
        return migrate(saved.version, bytes, memory) ? std::optional(std::vector<std::string>()) : std::nullopt;
    } else if (both_list_fields) {
        return match.carry_over(bytes, memory);
    } else {
        return std::nullopt;
    }
    return std::vector<std::string>();
}

bool Behaviour::migrate(uint32_t version, std::string_view bytes, std::span<char> memory) {
    const std::string as_added(memory.begin(), memory.end());
    std::vector<std::max_align_t> aligned(bytes.size() / sizeof(std::max_align_t) + 1);
    std::memcpy(aligned.data(), bytes.data(), bytes.size());
    const Failure failure = guarded_call("migrate", [&] {
        return descriptor_.migrate(instance_->get(), version, aligned.data(),
                                   static_cast<uint32_t>(bytes.size()), memory.data());
    });
    if (failure) {
        std::ranges::copy(as_added, memory.begin());
    }
    return !failure;
}

uint32_t Behaviour::changed_at(std::span<const char> memory) const {
    return descriptor_.changed_at == nullptr ? 0 : descriptor_.changed_at(instance_->get(), memory.data());
}

Failure Behaviour::explain(const ebt_host& host, const Explanation::Question& question,
                           Explanation& explanation) {
    if (explains_itself()) {
        return explanation.ask(descriptor_, instance_->get(), host, question);
    }
    explanation.add({.name = states_[question.state].text.c_str(),
                     .kind = "state",
                     .file = identity_.file.empty() ? nullptr : identity_.file.c_str()});
    return std::nullopt;
}

ebt_behaviour_cost Behaviour::cost(uint32_t npc_count) const {
    ebt_behaviour_cost cost{
        .npc_count = npc_count,
        .name = identity_.name.c_str(),
        .library = Catalog::id_of(identity_.library).c_str(),
        .engine = identity_.engine.empty() ? nullptr : identity_.engine.c_str(),
        .nanoseconds = prepare_nanoseconds_,
        .bytes = uint64_t{npc_count} * descriptor_.memory_size,
        .state_count = descriptor_.state_count,
        .file = identity_.file.empty() ? nullptr : identity_.file.c_str(),
        .whole_nanoseconds =
            std::reduce(whole_nanoseconds_.begin(), whole_nanoseconds_.end(), prepare_nanoseconds_),
    };
    for (const std::vector<ThinkCost>& lane : costs_) {
        for (const ThinkCost& part : lane) {
            cost.thinks += part.thinks;
            cost.nanoseconds += part.nanoseconds;
        }
    }
    if (descriptor_.bytes_held != nullptr) {
        guarded_call("bytes_held", [&] { cost.bytes += descriptor_.bytes_held(instance_->get()); });
    }
    return cost;
}

std::optional<ebt_line_timer> Behaviour::line_timer() const {
    const void* table = nullptr;
    if (descriptor_.extension != nullptr) {
        guarded_call("extension",
                     [&] { table = descriptor_.extension(instance_->get(), EBT_EXTENSION_LINES); });
    }
    const auto timer =
        table == nullptr ? ebt_line_timer{} : read_growable(static_cast<const ebt_line_timer*>(table));
    return timer.time != nullptr && timer.line != nullptr ? std::optional(timer) : std::nullopt;
}

void Behaviour::time_lines(bool on) {
    if (const std::optional<ebt_line_timer> timer = line_timer()) {
        guarded_call("time", [&] { timer->time(instance_->get(), on ? 1 : 0); });
    }
}

std::vector<ebt_line_cost> Behaviour::line_costs(std::set<std::string>& files) const {
    std::vector<ebt_line_cost> lines;
    const std::optional<ebt_line_timer> timer = line_timer();
    for (uint32_t index = 0; timer; ++index) {
        const ebt_line_cost* theirs = nullptr;
        guarded_call("line", [&] { theirs = timer->line(instance_->get(), index); });
        if (theirs == nullptr) {
            break;
        }
        const ebt_line_cost line = read_growable(theirs);
        const char* file = files.emplace(line.file == nullptr ? "" : line.file).first->c_str();
        lines.push_back({sizeof(ebt_line_cost), line.line, file, line.nanoseconds});
    }
    std::ranges::stable_sort(lines, std::greater(), &ebt_line_cost::nanoseconds);
    return lines;
}

ebt_state_cost Behaviour::state_cost(uint32_t state) const {
    ebt_state_cost cost{.name = states_[state].text.c_str()};
    for (const std::vector<ThinkCost>& lane : costs_) {
        if (!lane.empty()) {
            cost.thinks += lane[state].thinks;
            cost.nanoseconds += lane[state].nanoseconds;
        }
    }
    return cost;
}

} // namespace ebertan::core
