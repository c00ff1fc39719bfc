#include "check/library.hpp"

#include "check/child_process.hpp"
#include "check/examiner.hpp"
#include "check/transcript.hpp"
#include "output/progress.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <thread>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
public:
    ScratchFolder() {
        do {
            path_ = fs::temp_directory_path() / fmt::format("ebertan-check-{:08x}", std::random_device()());
        } while (!fs::create_directory(path_));
        fs::permissions(path_, fs::perms::owner_all);
    }

    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

Transcript examine_in_child(const Examination& examination) {
    fs::remove(utf8_path(examination.transcript));
    const ChildEnd end = run_child(examination.arguments(), examination.limit);
    Transcript transcript = read_transcript(utf8_path(examination.transcript));
    if (end.way == ChildEnd::Way::OutOfTime) {
        transcript.problems.push_back(
            {"hang", fmt::format("hangs {}: stopped after {} s", transcript.stage, examination.limit.count())});
    } else if (end.way == ChildEnd::Way::Failure || !transcript.is_complete) {
        transcript.problems.push_back({"crash", fmt::format("crashes {}: {}", transcript.stage, end.cause)});
    }
    return transcript;
}

// `runs` names the two, and `suspects` what could set them apart.
void compare_runs(const std::vector<Footprint>& one, const std::vector<Footprint>& other, const char* runs,
                  const char* suspects, std::vector<Problem>& problems) {
    const auto first_difference = [&](uint64_t Footprint::* part) {
        return static_cast<size_t>(std::ranges::mismatch(one, other, {}, part, part).in1 - one.begin());
    };
    const size_t in_world = first_difference(&Footprint::world);
    const size_t in_memory = first_difference(&Footprint::memory);
    if (!problems.empty() || std::min(in_world, in_memory) == one.size()) {
        return;
    }
    const bool shows = in_world < one.size();
    problems.push_back(
        {"nondeterminism", fmt::format("is not repeatable: {} differs between {}, from tick {}. Look for {}{}",
                                       shows ? "the result" : "its memory", runs, shows ? in_world : in_memory,
                                       suspects, shows ? "" : ", or for uninitialised bytes")});
}

// Adds to the problems of the first process, if that had none, those that a second one shows.
void examine_again(const Examination& examination, Transcript& first) {
    std::vector<Problem>& problems = first.problems;
    if (!problems.empty()) {
        return;
    }
    compare_runs(first.runs.at(0), first.runs.at(1), "two runs in one process",
                 "global state, rand(), a clock or an address", problems);
    if (!problems.empty()) {
        return;
    }
    const Transcript second = examine_in_child(examination);
    problems = second.problems;
    if (problems.empty()) {
        compare_runs(first.runs.at(0), second.runs.at(0), "two runs in two processes",
                     "a clock, an address or a read outside the NPC's memory", problems);
        compare_runs(second.runs.at(0), second.runs.at(1), "two runs with batches of other sizes",
                     "something that a think changes and NPCs share", problems);
    }
}

void exercise_each(Examination examination, Findings& findings) {
    const auto count = static_cast<uint32_t>(findings.behaviours.size());
    Progress progress(2 * uint64_t{count});
    std::vector<Transcript> transcripts;
    for (uint32_t index = 0; index < count; ++index) {
        examination.behaviour = index;
        transcripts.push_back(examine_in_child(examination));
        progress.step();
    }
    // Even a clock of whole seconds must have moved on. time() may lag by a few milliseconds.
    std::this_thread::sleep_until(std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now()) +
                                  std::chrono::milliseconds(20));
    examination.is_second = true;
    for (uint32_t index = 0; index < count; ++index) {
        examination.behaviour = index;
        examine_again(examination, transcripts[index]);
        for (const Problem& problem : transcripts[index].problems) {
            findings.problems.push_back({problem.kind, problem.message, findings.behaviours[index]});
        }
        progress.step();
    }
}

} // namespace

Findings check_library(const fs::path& file, const std::vector<std::string>& plugin_folders,
                       std::chrono::seconds limit) {
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        return {"library", {}, {{"refused", "cannot be read: there is no such file"}}};
    }
    const ScratchFolder scratch;
    Examination examination{.transcript = (scratch.path() / "transcript").string(),
                            .limit = limit,
                            .home = fs::absolute(file).parent_path().string(),
                            .plugin_folders = plugin_folders};
    examination.plugin_folders.insert(examination.plugin_folders.begin(), file.string());

    const Transcript loading = examine_in_child(examination);
    Findings findings{"library", loading.behaviours, loading.problems};
    if (findings.problems.empty() && !findings.behaviours.empty()) {
        exercise_each(examination, findings);
    }
    return findings;
}

} // namespace ebertan::cli
