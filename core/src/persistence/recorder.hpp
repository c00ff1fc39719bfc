#pragma once

#include "persistence/recording.hpp"
#include "simulation/inputs.hpp"

#include <fstream>

namespace ebertan::core {

// Its functions throw std::runtime_error if the file cannot be written.
class Recorder {
public:
    // How far it has got, to go back to with a snapshot.
    struct Mark {
        std::shared_ptr<const void> recording;
        uint32_t block = 0;                        // the last tick's, counted from the start's
        std::string entries{};                     // since that tick
        std::vector<RecordedFile> earlier_files{}; // likewise
        CopyOnWrite<std::map<std::filesystem::path, uint64_t>>
            supplied_files{}; // that it holds, with their checksums
    };

    Recorder(std::filesystem::path path, World& world, std::string scenario);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    // Each after the world has taken it. `before` are the files of the world before the reload.
    void add(const Content& content, Input& input);
    void add_reload(const Content& content, const Readings& before);
    void end_tick(const World& world);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Mark& mark() const { return mark_; }
    // Returns false for a mark of another recording.
    bool go_back_to(const Mark& mark);

private:
    std::vector<RecordedFile> newly_supplied_files(const Content& content);
    void add(RecordedFile file);

    std::filesystem::path path_;
    std::ofstream file_;
    Mark mark_{std::make_shared<char>()};
    uint32_t last_block_ = 0;
    std::optional<uint64_t> readings_seen_; // their count, when they were last gone through
    std::string end_;                       // made beforehand, as a destructor must not run out of memory
};

} // namespace ebertan::core
