#pragma once

#include "foundation/archive.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ebertan::core {

// What the game and its code answer when a world asks, on its way into a recording or out of one. Any thread
// may ask. A question is a hash of all that tells it from others, so the order of threads does not matter; the
// answers to one that is asked again follow each other.
class Answers {
public:
    using Given = std::map<uint64_t, std::vector<std::string>>;

    // Since the last `lay_out`.
    Given& noted() { return given_; }

    // Has these be recalled, and no others.
    void lay_out(Given given);

    template <class Answer>
    void note(uint64_t question, Answer& answer) {
        if (is_recording) {
            Archive archive;
            archive(answer);
            keep(question, std::move(archive.written()));
        }
    }

    // Returns whether there was one. One that is damaged is none, as plugins may be in the middle of a call.
    template <class Answer>
    bool recall(uint64_t question, Answer& answer) {
        const std::optional<std::string> bytes = is_replaying() ? next(question) : std::nullopt;
        try {
            if (bytes) {
                Archive{*bytes}(answer);
            }
        } catch (const Unreadable&) {
            return false;
        }
        return bytes.has_value();
    }

    [[nodiscard]] bool is_replaying() const { return !is_recording && !given_.empty(); }

    bool is_recording = false;

private:
    void keep(uint64_t question, std::string answer);
    std::optional<std::string> next(uint64_t question);

    std::mutex mutex_;
    Given given_; // in a replay, each question's last answer comes first
};

} // namespace ebertan::core
