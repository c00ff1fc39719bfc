#pragma once

#include "persistence/recorder.hpp"

#include <fstream>

namespace ebertan::core {

// Its functions throw std::runtime_error if the file cannot be written.
class RecordingFile : public Recorder {
public:
    RecordingFile(std::filesystem::path path, World& world, std::string scenario);
    ~RecordingFile() override;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    void write_first_edition(RecordedFile file) override;
    void write_tick(World& world, std::string block) override;

    std::filesystem::path path_;
    std::ofstream file_;
    std::string end_; // made beforehand, as a destructor must not run out of memory
};

} // namespace ebertan::core
